// WebKitGTK's MiniBrowser, driven through WebDriver (https://w3c.github.io/webdriver/).
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { clickActions, windowSize } from "./common.js";

export class WebKit {
  /** The address that commands go to: first the driver's, then the session's. */
  #address;

  /** Starts the driver on a desktop. It finds and starts the browser. */
  static async start(desktop, driver) {
    const webkit = new WebKit();
    const port = await freePort();
    desktop.run(driver, [`--port=${port}`]);
    webkit.#address = `http://127.0.0.1:${port}`;
    await expect(() => webkit.#send("GET", "status")).toPass({ timeout: 60_000 });
    const { sessionId } = await webkit.#send("POST", "session", { capabilities: {} });
    webkit.#address += `/session/${sessionId}`;
    await webkit.#send("POST", "timeouts", { script: 120_000 });
    await webkit.#send("POST", "window/rect", windowSize);
    return webkit;
  }

  async #send(method, command, parameters) {
    const response = await fetch(`${this.#address}/${command}`, { method, body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  async goto(url) {
    await this.#send("POST", "url", { url });
  }

  async reload() {
    await this.#send("POST", "refresh", {});
  }

  /** Calls a function in the page. Its argument and its result must be JSON values. */
  evaluate(pageFunction, argument) {
    return this.#send("POST", "execute/sync", { script: `return (${pageFunction})(arguments[0]);`, args: [argument ?? null] });
  }

  async click(x, y) {
    await this.#send("POST", "actions", { actions: clickActions(x, y) });
  }

  /** Returns a PNG of the visible part of the page. */
  async screenshot() {
    return Buffer.from(await this.#send("GET", "screenshot"), "base64");
  }

  /**
   * Runs action, and returns the file that it offers as { name, content }. MiniBrowser asks where to save in a
   * dialog that WebDriver cannot answer, so the file is taken from the page's download link instead.
   */
  async download(action) {
    await this.evaluate(interceptDownload);
    await action();
    const { name, dataURL } = await this.evaluate(() => window.interceptedDownload);
    return { name, content: Buffer.from(dataURL.split(",").at(-1), "base64") };
  }
}

/** Runs in the page, and makes window.interceptedDownload a promise of the next file that it offers. */
function interceptDownload() {
  const blobs = new Map();
  for (const { URL } of [window, window.frames[0]]) {
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      const url = createObjectURL.call(URL, blob);
      blobs.set(url, blob);
      return url;
    };
  }
  window.interceptedDownload = new Promise((resolve) => {
    addEventListener("click", function take(event) {
      const link = event.target;
      if (!link.download) return;
      event.preventDefault();
      removeEventListener("click", take);
      const reader = new FileReader();
      reader.addEventListener("load", () => resolve({ name: link.download, dataURL: reader.result }));
      reader.readAsDataURL(blobs.get(link.href));
    });
  });
}

/** The driver cannot pick a port itself. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

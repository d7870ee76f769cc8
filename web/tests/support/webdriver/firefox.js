// Firefox, driven through WebDriver BiDi (https://w3c.github.io/webdriver-bidi/), which it speaks itself.
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { clickActions, windowSize } from "./common.js";

export class Firefox {
  #socket;
  #lastID = 0;
  /** Command id → what takes its answer. */
  #waiting = new Map();
  #tab;
  #downloads;

  /** Starts the program on a desktop, with a new profile that has the given about:config preferences. */
  static async start(desktop, program, preferences) {
    const firefox = new Firefox();
    firefox.#downloads = path.join(desktop.folder, "downloads");
    const profile = writeProfile(path.join(desktop.folder, "profile"), {
      "browser.download.dir": firefox.#downloads,
      "browser.download.folderList": 2, // Downloads go to the folder above.
      "browser.download.alwaysOpenPanel": false,
      "intl.accept_languages": "en-US",
      "webgl.force-enabled": true, // Firefox may otherwise refuse a software renderer.
      ...preferences,
    });
    const child = desktop.run(program, ["--profile", profile, "--no-remote", "--remote-debugging-port=0", "about:blank"]);
    await firefox.#connect(await readAddress(child.stderr));
    return firefox;
  }

  async #connect(address) {
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.on("message", (text) => {
      const answer = JSON.parse(text);
      this.#waiting.get(answer.id)?.(answer);
    });
    await once(this.#socket, "open");
    await this.#send("session.new", { capabilities: {} });
    const { context } = await this.#send("browsingContext.create", { type: "tab" });
    this.#tab = context;
    await this.#send("browsingContext.setViewport", { context, viewport: windowSize });
  }

  async #send(method, params) {
    this.#lastID++;
    const id = this.#lastID;
    this.#socket.send(JSON.stringify({ id, method, params }));
    const answer = await new Promise((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (answer.type === "error") throw new Error(`${method}: ${answer.error}: ${answer.message}`);
    return answer.result;
  }

  async goto(url) {
    await this.#send("browsingContext.navigate", { context: this.#tab, url, wait: "complete" });
  }

  async reload() {
    await this.#send("browsingContext.reload", { context: this.#tab, wait: "complete" });
  }

  /** Calls a function in the page. Its argument and its result travel as JSON. */
  async evaluate(pageFunction, argument) {
    const expression = `(async () => JSON.stringify((await (${pageFunction})(${JSON.stringify(argument)})) ?? null))()`;
    const outcome = await this.#send("script.evaluate", { expression, target: { context: this.#tab }, awaitPromise: true });
    if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
    return JSON.parse(outcome.result.value);
  }

  async click(x, y) {
    await this.#send("input.performActions", { context: this.#tab, actions: clickActions(x, y) });
  }

  /** Returns a PNG of the visible part of the page. */
  async screenshot() {
    const { data } = await this.#send("browsingContext.captureScreenshot", { context: this.#tab });
    return Buffer.from(data, "base64");
  }

  /** Runs action, and returns the file that it saves as { name, content }. */
  async download(action) {
    rmSync(this.#downloads, { recursive: true, force: true });
    mkdirSync(this.#downloads);
    await action();
    await expect.poll(() => finishedDownload(this.#downloads), "a saved file").toBeDefined();
    const name = finishedDownload(this.#downloads);
    return { name, content: readFileSync(path.join(this.#downloads, name)) };
  }
}

function writeProfile(folder, preferences) {
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "user.js"), lines.join(""));
  return folder;
}

/** Resolves to the address that Firefox prints once it listens. */
function readAddress(stderr) {
  return new Promise((resolve, reject) => {
    const lines = createInterface({ input: stderr });
    lines.on("line", (line) => {
      const match = line.match(/WebDriver BiDi listening on (ws:\S+)/);
      if (match) resolve(match[1]);
    });
    lines.on("close", () => reject(new Error("Firefox ended without printing its address.")));
  });
}

/** Firefox writes to a .part file beside an empty one, and renames it when it is complete. */
function finishedDownload(folder) {
  const hasContent = (name) => statSync(path.join(folder, name), { throwIfNoEntry: false })?.size > 0;
  return readdirSync(folder).find((name) => !name.endsWith(".part") && hasContent(name));
}

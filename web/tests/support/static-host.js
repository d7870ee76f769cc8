import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const contentTypes = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain static host that knows nothing about the site, and whose network can be cut. */
class StaticHost {
  /** Playwright's own offline mode does not reliably reach service workers. */
  reachable = true;
  /** Path → content, served in place of a file; null answers 404. */
  overrides = new Map([["/favicon.ico", ""]]);
  /** Like GitHub Pages by default. With "no-store", only the service worker can keep a file. */
  cacheControl = "max-age=600";

  #folders = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Serves folder under prefix, in place of what was there, and returns its address. */
  publish(prefix, folder) {
    this.#folders.set(prefix, folder);
    return this.origin + prefix;
  }

  /** Serves another site's page, such as a course's, and returns its address. */
  publishPage(html) {
    this.overrides.set("/course.html", `<!doctype html><meta charset="utf-8">${html}`);
    return `${this.origin}/course.html`;
  }

  async #answer(request, response) {
    if (!this.reachable) return request.socket.destroy();
    const name = new URL(request.url, this.origin).pathname.replace(/\/$/, "/index.html");
    const content = this.overrides.has(name) ? this.overrides.get(name) : await this.#read(name);
    if (content === null) return response.writeHead(404).end();
    const type = contentTypes[path.extname(name)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": this.cacheControl }).end(content);
  }

  async #read(name) {
    const longestFirst = [...this.#folders.keys()].sort((a, b) => b.length - a.length);
    const prefix = longestFirst.find((candidate) => name.startsWith(candidate));
    if (!prefix) return null;
    return readFile(path.join(this.#folders.get(prefix), name.slice(prefix.length))).catch(() => null);
  }
}

/** The fixture `host`: a StaticHost that runs for the length of a test. */
// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
export async function hostFixture({}, use) {
  const host = new StaticHost();
  await host.start();
  await use(host);
  host.stop();
}

// Starts the Go server for the tests and the benchmark, on a free port so that runs never clash.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the built site. */
export const dist = path.resolve(repository, process.env.DIST || "web/dist");

/** Serves the built site, or another folder, and resolves to { url, stop }. */
export async function serveSite(site = dist) {
  // Stopping `go run` would leave its child running, so the server is built first.
  const folder = mkdtempSync(path.join(tmpdir(), "plaviz-server-"));
  const binary = path.join(folder, "serve");
  execFileSync("go", ["build", "-o", binary, "./web/cmd/serve"], { cwd: repository, stdio: "inherit" });
  const server = await startServer(binary, ["-dir", site]);
  return { url: server.url, stop: () => server.stop().then(() => rmSync(folder, { recursive: true })) };
}

/** Runs a server binary in its own folder, and resolves to { url, stop } once it listens. */
export async function startServer(binary, args = []) {
  const child = spawn(binary, ["-port", "0", ...args], {
    cwd: path.dirname(binary),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  async function stop() {
    child.kill();
    await exited;
  }
  for await (const line of createInterface({ input: child.stdout })) {
    const url = line.match(/http:\/\/\S+/)?.[0];
    if (url) return { url, stop };
  }
  throw new Error(`${binary} ended without printing its address.`);
}

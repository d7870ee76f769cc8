// A site with an empty Ebiten program, which shows what any such page costs in this browser.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { repository, serveSite } from "../tools/server.js";

// Like the plot, it runs in an iframe of the plot's size. The server lets a browser keep the files of an assets folder.
const files = {
  "index.html": '<!doctype html><iframe src="assets-empty/frame.html" width="860" height="610"></iframe>',
  "assets-empty/frame.html": '<!doctype html><script src="wasm_exec.js"></script><script type="module" src="run.js"></script><body></body>',
  "assets-empty/run.js": `const go = new Go();
    const program = await WebAssembly.compileStreaming(fetch("empty.wasm"));
    go.run(await WebAssembly.instantiate(program, go.importObject));`,
};

/** Builds and serves it, and resolves to { url, stop }. */
export async function serveEmptyProgram() {
  const folder = mkdtempSync(path.join(tmpdir(), "plaviz-empty-"));
  const assets = path.join(folder, "assets-empty");
  const go = (...args) => execFileSync("go", args, { cwd: repository, env: { ...process.env, GOOS: "js", GOARCH: "wasm" }, encoding: "utf8" });
  mkdirSync(assets);
  go("build", "-ldflags=-s -w", "-o", path.join(assets, "empty.wasm"), "./wasm/empty");
  copyFileSync(path.join(go("env", "GOROOT").trim(), "lib/wasm/wasm_exec.js"), path.join(assets, "wasm_exec.js"));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const server = await serveSite(folder);
  return { url: server.url, stop: () => server.stop().then(() => rmSync(folder, { recursive: true })) };
}

// What it costs and saves that the build turns off inlining in some packages.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { dist, repository } from "../tools/server.js";
import { cloud } from "./data.js";
import { alternate, count, ms, noted, ratio } from "./figures.js";
import { runToEnd, typicalSeed } from "./speed.js";
import { Tab } from "./tab.js";

function builtWasm() {
  const file = readdirSync(dist, { recursive: true }).find((name) => name.endsWith(".wasm"));
  return readFileSync(path.join(dist, file));
}

function wasmInlinedEverywhere() {
  const folder = mkdtempSync(path.join(tmpdir(), "plaviz-inlining-"));
  const file = path.join(folder, "plaviz.wasm");
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["build", "-trimpath", "-ldflags=-s -w", "-o", file, "./wasm"], { cwd: repository, env });
  const wasm = readFileSync(file);
  rmSync(folder, { recursive: true });
  return wasm;
}

function showSteps(tab) {
  return tab.page.evaluate(async () => {
    for (let t = 1; t <= 30; t++) {
      await pla.seek(t);
      await window.probe.rendered();
    }
  });
}

/** Each acts on the points that the first opens. */
const tasks = {
  "opening 100,000 points": (tab) => tab.load("points"),
  "running them to the end": (tab) => runToEnd(tab, { order: "cycle" }),
  "showing 30 steps": showSteps,
};

/** Returns the processor time of the page's main thread in ms, which other programs disturb less than the clock. */
async function threadTime(tab, task) {
  const before = await tab.metrics();
  await task(tab);
  await tab.rest();
  const after = await tab.metrics();
  return 1000 * (after.ThreadTime - before.ThreadTime);
}

export async function* inlining(site) {
  const programs = [builtWasm(), wasmInlinedEverywhere()];
  const [builtSize, inlinedSize] = programs.map((wasm) => gzipSync(wasm).length);
  yield noted("Saved by not inlining everywhere, gzipped", `${count((inlinedSize - builtSize) / 1000)} kB`);

  const tabs = [];
  for (const body of programs) {
    const serveProgram = (page) => page.route("**/*.wasm", (route) => route.fulfill({ body }));
    const tab = await Tab.open(site, undefined, undefined, serveProgram);
    await tab.sendFile("points", cloud(100_000, { seed: typicalSeed }));
    tabs.push(tab);
  }
  for (const [name, task] of Object.entries(tasks)) {
    const trials = tabs.map((tab) => () => threadTime(tab, task));
    await alternate(1, ...trials); // lets the browser optimise both sides
    const [built, inlined] = await alternate(site.rounds, ...trials);
    yield noted(`As built ÷ inlined everywhere: ${name}`, `${ratio(built / inlined)} (${ms(built)} ÷ ${ms(inlined)})`);
  }
}

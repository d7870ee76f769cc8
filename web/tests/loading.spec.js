import { readFileSync } from "node:fs";
import path from "node:path";
import { dist } from "../tools/server.js";
import { expect, freshTest, holdProgram, sixPoints, table, test } from "./helpers.js";
import { assetsOf } from "./support/builds.js";

const wasm = () => readFileSync(path.join(dist, assetsOf(dist), "plaviz.wasm"));

async function expectFailure({ page }, message) {
  await expect(page.getByRole("status").filter({ hasText: message })).toBeVisible();
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await page.evaluate(() => pla.state().catch((error) => error.message))).toContain(message);
}

freshTest("the progress bar counts the program's bytes, and controls wait for it", async ({ unopened: plaviz, page }) => {
  const release = await holdProgram(page);
  await page.goto("./");
  await expect(plaviz.role("progressbar", "Loading…")).toBeVisible();
  expect(await page.locator("#play").evaluate((play) => Boolean(play.closest("[inert]")))).toBe(true);
  release();
  await plaviz.ready();
  const bar = page.locator("#loading-progress");
  await expect(bar).toBeHidden();
  expect(await bar.evaluate(({ value, max }) => [value, max])).toEqual([wasm().length, wasm().length]);
});

test("without WebGL a message says what to do", async ({ unopened: plaviz, page, tolerated }) => {
  tolerated.push(/Go program has already exited/); // the browser still calls its listeners
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto("./");
  await expectFailure(plaviz, "needs WebGL 2");
  await expect(plaviz.ready()).rejects.toThrow("needs WebGL 2");
});

test("without WebAssembly a message says what to do", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expectFailure(plaviz, "needs WebAssembly");
});

freshTest("a failed download of any part is told, and Reload tries again", async ({ unopened: plaviz, page, tolerated }) => {
  tolerated.push(/Failed to load resource/);
  const abort = (route) => route.abort();
  await page.route("**/loader.js", abort, { times: 1 });
  await page.goto("./");
  await expect(page.getByText("could not be downloaded")).toBeVisible();

  const missing = (route) => route.fulfill({ status: 404, contentType: "text/html", body: "Not found" });
  const cutShort = (route) => route.fulfill({ body: wasm().subarray(0, 100_000) });
  for (const [file, fault] of [
    ["plaviz.wasm", abort], ["plaviz.wasm", missing], ["plaviz.wasm", cutShort], ["en.json", abort],
    ["wasm_exec.js", abort], ["plot.js", abort], ["plot.html", abort], ["plot.html", missing],
  ]) {
    await test.step(`${file}: ${fault.name}`, async () => {
      await page.route(`**/${file}`, fault);
      await page.goto("./");
      await expectFailure(plaviz, "could not be downloaded");
      await page.unrouteAll();
    });
  }
  await Promise.all([page.waitForEvent("load"), plaviz.press("Reload")]);
  await plaviz.press("Step");
  await plaviz.expectState({ t: 2 });
});

freshTest("that the Chinese texts did not arrive is told in Chinese", async ({ page, tolerated }) => {
  tolerated.push(/Failed to load resource/);
  await page.route("**/zh-Hant.json", (route) => route.abort());
  await page.goto("./?lang=zh-Hant");
  await expect(page.locator("#loading-text")).toContainText("下載");
  await expect(page.getByRole("button", { name: "重新載入" })).toBeVisible();
});

test("a program that dies says so, and Reload offers the work that it died on", async ({ plaviz, page, tolerated }) => {
  tolerated.push(/out of order/, /already exited/);
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", 2);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toMatch(/"t\\?":2\b/);
  await page.evaluate(() => {
    window.plavizHost.sizeOf = () => {
      throw new Error("out of order"); // Go panics on an exception
    };
  });
  await expect(plaviz.call("load", "1,2,1")).rejects.toThrow("stopped unexpectedly");
  await expectFailure(plaviz, "stopped unexpectedly");
  await Promise.all([page.waitForEvent("load"), plaviz.press("Reload")]);
  await expect(plaviz.notice).toContainText("opened without your work");
  expect(await plaviz.points()).not.toEqual(sixPoints);
  await plaviz.press("Open it anyway");
  await plaviz.expectState({ n: 6, t: 2 });
});

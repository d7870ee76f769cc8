// The page under unusual policies and in unusual frames, and with files that come in quick succession.
import { readFileSync } from "node:fs";
import path from "node:path";
import { dist, repository } from "../tools/server.js";
import { expect, pixels, sixPoints, table, test } from "./helpers.js";
import { Picture } from "./support/picture.js";

/** Adds more headers to the answers that match a pattern. */
function addHeaders(page, pattern, headers) {
  return page.route(pattern, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...headers } });
  });
}

test("the page runs where gamepads are forbidden", async ({ unopened: plaviz, page }) => {
  await addHeaders(page, /\/$|\.html$/, { "Permissions-Policy": "gamepad=()" });
  await plaviz.open();
  expect(await page.evaluate(() => document.featurePolicy.allowsFeature("gamepad"))).toBe(false);
  await plaviz.press("Step");
  await plaviz.rest();
  await plaviz.expectState({ t: 2 });
});

test("downloads have their types, and a picture needs no OffscreenCanvas", pixels, async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    delete window.OffscreenCanvas;
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      top.lastType = blob.type;
      return create(blob);
    };
  });
  await plaviz.open();
  await plaviz.call("load", "1,1,1\n-1,-1,-1");
  const csv = "text/csv;charset=utf-8";
  const types = { png: "image/png", points: csv, run: csv, work: "application/x-plaviz", gif: "image/gif" };
  for (const [kind, type] of Object.entries(types)) {
    await plaviz.press("More", "Export…");
    const button = page.locator(`#dialog-export [data-do=download][data-arg=${kind}]`);
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    expect(await page.evaluate(() => window.lastType)).toBe(type);
    if (kind === "png") expect(Picture.fromPNG(readFileSync(await download.path())).width).toBeGreaterThan(500);
  }
});

test("Copy works without navigator.clipboard, as over plain HTTP, and a refusal is not called a copy", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await plaviz.open();
  const told = page.locator("#share-text");
  await plaviz.press("Share");
  await expect(told).toContainText("Copied");
  const link = page.locator("#link");
  await page.evaluate(() => addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text/plain"))));
  await link.press("ControlOrMeta+V");
  await expect.poll(() => page.evaluate(() => window.pasted)).toBe(await link.inputValue());
  await plaviz.keys("Escape");

  await page.evaluate(() => (document.execCommand = () => false));
  await plaviz.press("Share");
  await expect(link).toBeVisible();
  await expect(told).not.toContainText("Copied");
});

test("a sandboxed embed says what it lacks, in each language", async ({ page, host, tolerated }) => {
  tolerated.push(/CORS|ERR_FAILED|cross-origin/);
  const languages = ["en", "zh-Hans", "zh-Hant"];
  const frames = languages.map((language) => `<iframe id="${language}" sandbox="allow-scripts" src="plaviz/?embed=1&lang=${language}"></iframe>`);
  host.publish("/plaviz/", dist);
  const url = host.publishPage(frames.join(""));
  // Some hosts, such as GitHub Pages, let any origin load their files. The modules then run.
  for (const headers of [{}, { "Access-Control-Allow-Origin": "*" }]) {
    await addHeaders(page, /\.js(on)?$/, headers);
    await page.goto(url);
    for (const language of languages) {
      const texts = JSON.parse(readFileSync(path.join(repository, `web/site/assets/texts/${language}.json`), "utf8"));
      await expect(page.frameLocator(`#${language}`).locator("body")).toHaveText(texts["load.sandbox"], { useInnerText: true });
    }
  }
});

test("of two files dropped in quick succession the later wins", async ({ plaviz, page }) => {
  await page.evaluate((small) => {
    const readAsText = FileReader.prototype.readAsText;
    window.bothRead = new Promise((resolve) => {
      FileReader.prototype.readAsText = function (file) {
        if (file.name === "large.csv") this.addEventListener("loadend", resolve);
        readAsText.call(this, file);
      };
    });
    for (const file of [new File(["0.123456,0.654321,1\n0.654321,0.123456,0\n".repeat(350_000)], "large.csv"), new File([small], "small.csv")]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }
    return window.bothRead.then(() => {});
  }, table(sixPoints));
  await plaviz.expectState({ n: 6 });
});

test("a newer pla.load cancels the older, and other calls wait for it", async ({ plaviz, page }) => {
  const outcomes = await page.evaluate(async () => {
    const older = pla.load(new File(["1,2,1\n3,4,0\n".repeat(100_000)], "large.csv"));
    const newer = pla.load(new File(["3,4,1\n-3,-4,-1"], "small.csv"));
    const calls = [older, newer, pla.set({ picks: [2] }), pla.seek(1), pla.predict([2, 0]), pla.predict([2, NaN])];
    return Promise.all(calls.map((call) => call.then((value) => value ?? "done", (error) => error.message)));
  });
  expect(outcomes).toEqual(["Canceled.", "done", "done", "done", { score: 5, label: 1, distance: 1 }, expect.stringContaining("2 numbers")]);
  await plaviz.expectState({ n: 2, w: [-1, 3, 4] });
});

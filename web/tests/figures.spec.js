// Figures as the browser previews and saves them.
import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

async function save(plaviz, page) {
  const download = page.waitForEvent("download");
  await plaviz.press("Save as SVG");
  const file = await download;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Returns the width of an SVG file and its texts, as the browser's own parser reads them. */
function read(page, text) {
  return page.evaluate((file) => {
    const root = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
    return { width: root.getAttribute("width"), texts: [...root.querySelectorAll("text, parsererror")].map((e) => e.textContent) };
  }, text);
}

test("the plot, a strip and a chart are previewed and saved", async ({ plaviz, page }) => {
  await plaviz.call("load", "a<b,x&y,class\n1,2,yes\n2,-1,no\n-1,1,yes\n3,1,no");
  await page.locator("#open-more").click();
  await plaviz.press("Export…", "Figure (SVG)…");
  await expect(page.locator("#figure-preview")).toContainText("a<b");
  const plot = await save(plaviz, page);
  expect(plot).toEqual({ name: "plot.svg", text: await plaviz.call("svg") });
  expect(await read(page, plot.text)).toMatchObject({ width: "8cm", texts: expect.arrayContaining(["a<b", "x&y"]) });

  await plaviz.role("combobox", "Show").selectOption("strip");
  await plaviz.role("textbox", "Steps").fill("0, 99");
  await expect(page.locator("#figure-error")).toContainText("Type up to 12 steps");
  await expect(page.locator("#figure-save")).toHaveAttribute("aria-disabled", "true");
  await plaviz.role("textbox", "Steps").fill("0, 2");
  await plaviz.role("textbox", "Width in cm").fill("12,5");
  await plaviz.role("checkbox", "With a key").check();
  const strip = await read(page, (await save(plaviz, page)).text);
  expect(strip).toMatchObject({ width: "12.5cm", texts: expect.arrayContaining(["yes", expect.stringMatching(/^t\s=\s2$/)]) });

  await plaviz.role("combobox", "Show").selectOption("square");
  await expect(page.locator("#figure-preview")).toContainText("at most");
  expect((await save(plaviz, page)).name).toBe("square.svg");
});

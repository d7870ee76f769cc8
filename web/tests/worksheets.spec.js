// Worksheets as the browser prints them.
import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

/** Opens the dialog with every kind ticked. The browser's print dialog only counts its calls. */
async function openWorksheets(page) {
  await page.evaluate(() => {
    window.printed = 0;
    window.print = () => window.printed++;
  });
  await page.locator("#open-more").click();
  await page.locator("#menu-worksheets").click();
  for (const box of await page.locator("#sheets-kinds input").all()) await box.check();
}

async function print(page, button) {
  const before = await page.evaluate(() => window.printed);
  await page.locator(button).click();
  await page.waitForFunction((count) => window.printed > count, before);
}

async function pageCount(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a pasted class list gives sheets, solutions and answers, and no page is split", async ({ plaviz, page }) => {
  // The longest tasks and numbers, under the longest names.
  await page.evaluate(() => pla.set({ zero: "positive", update: "bipolar", bias: "threshold", order: "first", repeat: true, eta: 9.75 }));
  await openWorksheets(page);
  const names = Array.from({ length: 8 }, (_, i) => `00${i}\t${"王".repeat(96)}`);
  await plaviz.role("textbox", "Or paste a list of names").fill(["ID\tName", "=1+1\t<b>Ann</b>", "", ...names].join("\n"));
  await plaviz.role("textbox", "Seed").fill("week 3");
  await expect(page.locator("#sheets-status")).toContainText("9 sheets of two pages");

  await print(page, "#sheets-print");
  await expect(page.locator("#printout .head").first()).toHaveText("=1+1 <b>Ann</b>Sheet 1");
  await expect(page.locator("#printout")).not.toContainText("week 3");
  expect([await pageCount(page, "A4"), await pageCount(page, "Letter")]).toEqual([18, 18]);
  await print(page, "#sheets-solutions");
  expect(await pageCount(page, "Letter")).toBe(18);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body > :visible")).toHaveId("printout");
  await page.emulateMedia({ media: null });

  const download = page.waitForEvent("download");
  await plaviz.press("Save answers as CSV");
  const lines = readFileSync(await (await download).path(), "utf8").trim().split("\n");
  expect(lines).toHaveLength(10);
  expect(lines[1]).toMatch(/^1,"'=1\+1","'<b>Ann<\/b>",/);
});

test("too many versions are refused, and Stop stops a thousand", async ({ plaviz, page }) => {
  await openWorksheets(page);
  await plaviz.role("textbox", "Number of versions").fill("1001");
  await expect(page.locator("#sheets-status")).toContainText("from 1 to 1,000");
  await expect(page.locator("#sheets-print")).toHaveAttribute("aria-disabled", "true");
  await plaviz.role("textbox", "Number of versions").fill("1000");
  await plaviz.press("Print solutions");
  await page.locator("#sheets-job button").click();
  await expect(page.locator("#sheets-progress")).toBeHidden();
  await expect(page.locator("#sheets-print")).toBeFocused();
  expect(await page.evaluate(() => window.printed)).toBe(0);
});

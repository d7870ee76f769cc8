// The page for everyone: no accessibility violation, and a layout that fits a desk and a phone.
import { createRequire } from "node:module";
import { expect, freshTest, test } from "./helpers.js";

const axePath = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const table = "id,height,weight,age,kind\n1,1.5,2,3,cat\n2,2.5,1,4,dog\n3,0.5,3,2,cat\n4,3.5,0.5,6,fox\n";

async function open(page, query = "") {
  await page.goto(`./${query}`);
  await page.evaluate(() => pla.ready);
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Opens every panel, dialog and mode in turn, and calls look with its name. */
async function tour(page, look) {
  await look("first sight");
  await page.evaluate(() => pla.seek(4));
  for (const summary of await page.locator("#proof-steps summary, #conventions summary").all()) await summary.click();
  await look("proof and conventions");

  await page.getByLabel("Example").selectOption("noisy");
  await page.getByRole("tab", { name: "Mistakes" }).click();
  await page.getByText("Precision and recall").click();
  await page.evaluate(() => pla.seek(Infinity));
  await look("mistakes");

  await page.getByRole("tab", { name: "Points" }).click();
  await press(page, "Select point 2");
  await look("points");

  await page.getByRole("tab", { name: "Lab" }).click();
  await page.evaluate(async () => {
    await pla.set({ order: "random" });
    await pla.lab({ runs: 20 });
    await pla.lab({ runs: 30 });
  });
  await look("lab");

  await page.evaluate((text) => pla.load(text), table);
  await page.evaluate(() => pla.load("1,2,1\n3,?,-1\n5,6,1\n7,8,-1").catch(() => {}));
  await expect(page.getByRole("alert")).toContainText("line 2");
  await look("a file's summary and a refusal");

  for (const name of ["Columns and classes…", "Share", "Export", "Help"]) {
    await press(page, name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await press(page, "Lesson");
  await page.getByRole("link", { name: "3" }).click();
  await expect(page.locator("#option-1")).toBeVisible();
  await look("a question");
  await page.locator("#option-1").click();
  await expect(page.locator("#lesson-feedback")).not.toBeEmpty();
  await look("its answer");
  await press(page, "Leave");

  await press(page, "Present");
  await expect(page.getByRole("button", { name: "Exit" })).toBeVisible();
  await look("present");
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`${colorScheme} theme`, () => {
    test.use({ colorScheme, bypassCSP: true });

    freshTest("axe finds no WCAG 2.2 AA violation with any panel open", async ({ page }) => {
      await page.addInitScript({ path: axePath });
      await open(page);
      await tour(page, async (name) => {
        const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const { violations, passes } = await page.evaluate((options) => window.axe.run(options), { runOnly });
        expect(passes.length).toBeGreaterThan(10);
        expect.soft(violations.flatMap((v) => v.nodes.map((n) => `${v.id} ${n.target}: ${n.failureSummary}`)), name).toEqual([]);
      });
    });
  });
}

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    const sideways = [...document.querySelectorAll("#controls, #lesson, [role=tabpanel], dialog, .card")];
    return {
      across: scrollWidth - clientWidth,
      down: scrollHeight - clientHeight,
      tooWide: sideways.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id),
    };
  });

test("at 1366×768 the page never scrolls", async ({ page }) => {
  await open(page);
  await tour(page, async (name) => expect.soft(await overflow(page), name).toEqual({ across: 0, down: 0, tooWide: [] }));
});

test.describe("at 390×844", () => {
  test.use(phone);

  for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
    test(`the plot and Step are on the first screen in ${lang}`, async ({ page }) => {
      await open(page, `?lang=${lang}`);
      await expect(page.locator("iframe")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#step")).toBeInViewport({ ratio: 1 });
      expect((await page.locator("iframe").boundingBox()).height).toBeGreaterThan(320);
    });
  }

  test("nothing scrolls sideways, and targets fit a finger", async ({ page }) => {
    await open(page);
    await tour(page, async (name) => {
      expect.soft(await overflow(page), name).toMatchObject({ across: 0, tooWide: [] });
      const small = await page.evaluate(() =>
        [...document.querySelectorAll("button, select, summary, .switch, input:not([type=checkbox])")]
          .filter((target) => {
            const { width, height } = target.getBoundingClientRect();
            const least = target.closest("header, .bar, #zoom") ? 44 : 34;
            return target.checkVisibility() && Math.min(width, height) < least;
          })
          .map((target) => target.outerHTML.slice(0, 80)),
      );
      expect.soft(small, name).toEqual([]);
    });
  });
});

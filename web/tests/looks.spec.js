// The page for everyone: no accessibility violation, and a layout that fits a desk and a phone.
import { createRequire } from "node:module";
import { expect, freshTest, phone, Plaviz, test } from "./helpers.js";

const axePath = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const table = "id,height,weight,age,kind\n1,1.5,2,3,cat\n2,2.5,1,4,dog\n3,0.5,3,2,cat\n4,3.5,0.5,6,fox\n";

const open = (page, query = "") => new Plaviz(page).open(`./${query}`);

/** Opens every drawer, menu, tab, dialog and mode in turn, and calls look with its name. It works in any language. */
async function tour(page, look) {
  const plaviz = new Plaviz(page);
  const click = async (...selectors) => {
    for (const selector of selectors) await page.locator(selector).filter({ visible: true }).click();
    await plaviz.state();
  };
  /** Clicks a button of the header, which a phone has in the menu. */
  const command = async (selector) => {
    const inHeader = await page.locator(`header ${selector}:visible`).count();
    if (!inHeader) await click("#open-more");
    await click(`header ${selector}`);
  };
  await look("first sight");
  for (const menu of ["view", "more"]) {
    await click(`#open-${menu}`);
    await expect(page.locator(`#menu-${menu}`)).toBeVisible();
    await look(`the menu ${menu}`);
    await plaviz.keys("Escape");
  }

  await plaviz.call("seek", 4);
  await click("#do-why");
  for (const summary of await page.locator("#proof-steps summary").all()) await summary.click();
  await look("proof");

  await command("[data-arg=algorithm]");
  await click("#conventions summary");
  await look("algorithm and conventions");

  await click("#open-data", "#show-text");
  await look("data and its text");
  await click("#show-text", "#example-noisy", ".drawer .close", "#tab-steps");
  await plaviz.call("seek", Infinity);
  await look("steps");
  await click("#tab-bar [data-do=widen]", "#steps-visits", "#more-rates summary", "#show-forms");
  await look("the widened steps, and the rule's forms");
  await click("#tab-proof");
  await look("the widened proof");
  await click("#tab-bar [data-do=widen]");

  await click("#tab-steps", "#steps-check");
  await look("an empty check");
  await plaviz.call("set", { limit: 20 });
  await plaviz.call("seek", Infinity);
  const halfSteps = (await plaviz.call("steps")).map(({ w }) => `w = [${w.map((v) => v / 2).join(", ")}]`);
  await page.locator("#check-text").fill(halfSteps.join("\n"));
  await expect(page.locator("#check-adopt")).toBeVisible();
  await look("a checked run");
  await click("#check .close");

  await click("#tab-points", "#pick-1");
  await look("points");

  await click("#tab-lab");
  await page.evaluate(async () => {
    await pla.set({ order: "random" });
    await pla.lab({ runs: 20 });
    await pla.lab({ runs: 30 });
  });
  await look("lab");
  await page.locator("#vary").selectOption("gap");
  await page.locator("#runs").fill("3");
  await click("#lab-run");
  await expect(page.locator("#typical-6")).toBeVisible();
  await look("a sweep");

  await plaviz.call("load", "1,2,1\n3,1,-1");
  await plaviz.call("load", table);
  await page.evaluate(() => pla.load("1,2,1\n3,?,-1\n5,6,1\n7,8,-1").catch(() => {}));
  await expect(plaviz.notice).toBeVisible();
  await click("#open-data", "#show-recent");
  await expect(page.locator("#recent-0")).toBeVisible();
  await look("a file's summary, recent work and a refusal");
  await click("[data-do=dismiss]");

  const dialogs = {
    choose: () => click("#choose"),
    share: () => command("[data-do=share]"),
    export: () => command("[data-arg=export]"),
    figure: async () => {
      await command("[data-arg=export]");
      await click("[data-do=figure]");
    },
    sheets: () => command("#menu-worksheets"),
    help: () => command("[data-arg=help]"),
  };
  for (const [name, openDialog] of Object.entries(dialogs)) {
    await openDialog();
    await expect(page.locator(`#dialog-${name}`)).toBeVisible();
    await look(name);
    await plaviz.keys("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await click(".drawer .close", "#lesson-toggle");
  await click("#open-stops");
  await look("the lesson's contents");
  await click("#menu-stops [data-arg=score]");
  await expect(page.locator("#option-1")).toBeVisible();
  await look("a question");
  await click("#option-1");
  await expect(page.locator("#lesson-feedback")).not.toBeEmpty();
  await look("its answer");
  await click("#lesson [data-do=lesson]");

  await command("[data-do=practice]");
  await plaviz.call("practice", { kind: "run", seed: 1 });
  await click("#practice-show", "#practice-halted");
  await look("a run in Practice");
  await plaviz.call("practice", { kind: "separate", seed: 1 });
  await click("#practice-no-line", "#practice-pick-0", "#practice-show");
  await look("a finished problem");
  await plaviz.call("practice", { kind: "pocket", seed: 1 });
  await page.locator("#practice-cell-0").fill("9");
  await click("#practice-check");
  await look("a wrong count");
  await click("#practice-leave");

  await command("[data-do=present]");
  await expect(page.locator("#leave-present")).toBeVisible();
  await look("present");
  await click("#show-panel-mistakes");
  await look("a panel");
}

/** Returns how far the page can scroll each way, and which panels can scroll sideways. */
function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    const panels = [...document.querySelectorAll("[role=tabpanel], dialog, .card")];
    return {
      across: scrollWidth - clientWidth,
      down: scrollHeight - clientHeight,
      tooWide: panels.filter((panel) => panel.scrollWidth > panel.clientWidth + 1).map((panel) => panel.id),
    };
  });
}

/** Runs in the page. Returns how many of axe's rules pass, and a line for each violation. */
async function runAxe(runOnly) {
  // Describing every element that passes would take longer than the checks.
  const { passes, violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  const lines = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`));
  return { passed: passes.length, violations: lines };
}

test.describe("at 1366×768", () => {
  test.use({ bypassCSP: true });

  freshTest("the page never scrolls, and axe finds no WCAG 2.2 AA violation in either theme", async ({ page }) => {
    test.slow();
    const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // The dark theme changes only colours, and these are the rules that depend on them.
    const colourRules = ["color-contrast", "link-in-text-block"];
    await page.addInitScript({ path: axePath });
    await open(page);
    await tour(page, async (name) => {
      expect.soft(await overflow(page), name).toEqual({ across: 0, down: 0, tooWide: [] });
      const light = await page.evaluate(runAxe, wcag);
      expect(light.passed).toBeGreaterThan(10);
      expect.soft(light.violations, name).toEqual([]);

      await page.emulateMedia({ colorScheme: "dark" });
      const dark = await page.evaluate(runAxe, colourRules);
      expect(dark.passed).toBeGreaterThan(0);
      expect.soft(dark.violations, `${name}, dark`).toEqual([]);
      await page.emulateMedia({ colorScheme: "light" });
    });
  });
});

/** The narrowest screen, and both sides of each width at which the layout changes. */
const widths = [320, 390, 580, 640, 641, 800, 801, 900, 1180, 1181];

for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
  test(`nothing scrolls sideways from 320 px up in ${lang}`, async ({ page }) => {
    const plaviz = await open(page, `?lang=${lang}`);
    const expectFit = async (name) => expect.soft(await overflow(page), name).toMatchObject({ across: 0, tooWide: [] });
    const expectFitAtEachWidth = async (name) => {
      for (const width of widths.toReversed()) {
        await page.setViewportSize({ width, height: 700 });
        await expectFit(`${name} at ${width} px`);
      }
    };
    await expectFitAtEachWidth("first sight");
    await page.locator("#open-data").click();
    await expectFitAtEachWidth("data");
    await plaviz.keys("Escape");
    await tour(page, (name) => expectFit(`${name} at 320 px`));
  });
}

test.describe("at 390×844", () => {
  test.use(phone);

  for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
    test(`the plot and Step are on the first screen in ${lang}`, async ({ page }) => {
      await open(page, `?lang=${lang}`);
      await expect(page.locator("iframe")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#step")).toBeInViewport({ ratio: 1 });
      const plot = await page.locator("iframe").boundingBox();
      expect(plot.y).toBeLessThanOrEqual(120);
      expect(plot.height).toBeGreaterThan(320);
    });
  }

  test("nothing scrolls sideways, targets fit a finger, and no field makes iOS zoom in", async ({ page }) => {
    await open(page);
    await tour(page, async (name) => {
      expect.soft(await overflow(page), name).toMatchObject({ across: 0, tooWide: [] });
      const small = await page.evaluate(() =>
        [...document.querySelectorAll("button, select, summary, .switch, input:not([type=checkbox])")]
          .filter((target) => {
            const { width, height } = target.getBoundingClientRect();
            const least = target.closest("header, #tools, #transport") ? 44 : 34;
            return target.checkVisibility() && Math.min(width, height) < least;
          })
          .map((target) => target.outerHTML.slice(0, 80)),
      );
      expect.soft(small, name).toEqual([]);
      const smallType = await page.evaluate(() =>
        [...document.querySelectorAll("select, textarea, input:not([type=checkbox], [type=range])")]
          .filter((field) => field.checkVisibility() && parseFloat(getComputedStyle(field).fontSize) < 16)
          .map((field) => field.id),
      );
      expect.soft(smallType, name).toEqual([]);
    });
  });
});

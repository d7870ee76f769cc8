// On a narrow screen, what matters is where the user is looking.
import { expect, phone, test } from "./helpers.js";

/** Expects all of an element on the screen, with nothing over its middle. */
async function expectInSight(element) {
  await expect(element).toBeInViewport({ ratio: 1 });
  const uncovered = await element.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(uncovered, `${element} is uncovered`).toBe(true);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("the transport stays at the bottom, and hints say “tap”", async ({ plaviz, page }) => {
    const expectTransportAtBottom = async () => {
      for (const name of ["Reset", "Back", "Step", "Play", "To end"]) {
        await expectInSight(plaviz.button(name));
        expect((await plaviz.button(name).boundingBox()).y).toBeGreaterThan(phone.viewport.height - 70);
      }
    };
    await expectTransportAtBottom();
    await plaviz.button("To end").tap();
    await expect(page.locator("#hint")).toContainText("Now tap");
    await plaviz.role("tab", "Points").tap();
    await plaviz.button("Delete point 10").scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);
    await expectTransportAtBottom();
    await plaviz.openDrawer("Algorithm");
    await expectTransportAtBottom();
    await plaviz.closeDrawer();
    await plaviz.button("Clear").tap();
    await expect(plaviz.card).toContainText("Tap in the plot");
  });

  for (const lang of ["en", "zh-Hant"]) {
    test(`at 390×720 the plot, the whole sum, Step and Algorithm are in sight, in ${lang}`, async ({ unopened: plaviz, page }) => {
      await page.setViewportSize({ width: 390, height: 720 });
      await plaviz.open(`./?lang=${lang}`);
      await plaviz.call("seek", 3);
      for (const part of ["iframe", "#card-sum tbody tr:last-child", "#step", "#open-algorithm"]) await expectInSight(page.locator(part));
    });
  }

  test("a lesson's question is in sight when its stop opens, and an embed keeps a readable plot", async ({ unopened: plaviz, page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await plaviz.open("./?lesson=score");
    await expectInSight(page.locator("#option-1"));
    await page.setViewportSize({ width: 390, height: 560 });
    await plaviz.open("./?embed=1&panel=proof");
    expect((await plaviz.plot.boundingBox()).height).toBeGreaterThanOrEqual(250);
  });
});

for (const options of [phone, { viewport: { width: 900, height: 700 } }]) {
  test.describe(`at ${options.viewport.width} px`, () => {
    test.use(options);

    test("the run's end, a file's error and a refused cell are within the screen", async ({ plaviz }) => {
      await plaviz.press("To end");
      await expect(plaviz.verdict).toContainText("Halted after");
      await expectInSight(plaviz.verdict);

      await plaviz.openFile({ name: "bad.csv", text: "1,2,1\n3,4,-1\n5,oops,1\n7,8,-1\n" });
      await expect(plaviz.notice).toContainText("“oops”");
      await expectInSight(plaviz.notice);
      await plaviz.press("Dismiss");
      await plaviz.closeDrawer();

      await plaviz.role("tab", "Points").click();
      await plaviz.type("Point 10, feature 2", "abc");
      await expect(plaviz.notice).toContainText("“abc” is not a number");
      await expectInSight(plaviz.notice);
      await expect(plaviz.role("textbox", "Point 10, feature 2")).toBeInViewport();
    });
  });
}

// Feature transforms.
import { expect, pixels, test } from "./helpers.js";

test("XOR's verdict offers a product, with which PLA halts on a curve that a link keeps", pixels, async ({ plaviz, page }) => {
  await plaviz.openExample("XOR");
  await plaviz.verdict.getByRole("button", { name: /^Add the product/ }).dblclick();
  await expect(plaviz.verdict).toContainText("a boundary separates");
  await plaviz.press("To end");
  const halted = { t: 29, status: "halted", w: [-1, 2, 2, -5], d: 2 };
  await plaviz.expectState(halted);
  expect(await plaviz.call("predict", [2, 3])).toEqual({ score: -21, label: -1, distance: null });
  const before = await plaviz.stillPicture();
  const link = await plaviz.call("link");
  await page.goto("about:blank");
  await plaviz.open(link);
  await plaviz.expectState(halted);
  expect((await plaviz.stillPicture()).differences(before)).toBeLessThan(50);
});

test("a bad formula stays in its field with the reason, and points can be clicked under a good one", async ({ plaviz, page }) => {
  await plaviz.press("Clear");
  await plaviz.openDrawer("Algorithm");
  await plaviz.choose("Feature transform", "My own formulas…");
  const field = "Formulas, separated by commas";
  await plaviz.type(field, "x1, <b>x2");
  await expect(page.locator("#formulas-error")).toHaveText("Formula 2, “<b>x2”: < cannot stand at character 1.");
  await expect(plaviz.role("textbox", field)).toHaveValue("x1, <b>x2");
  await plaviz.type(field, "sqrt(x1), x₂²");
  await expect(page.locator("#about-transform")).toHaveText("PLA sees sqrt(x₁), x₂².");
  await plaviz.closeDrawer();
  await plaviz.clickAt([0.25, 0.5]);
  await plaviz.clickAt([-0.5, 0.5]);
  await expect(plaviz.notice).toContainText("At point 2, sqrt(x₁) has no value");
  await plaviz.press("Step");
  await plaviz.expectState({ n: 1, t: 1, w: [1, 0.5, 0.25] });
});

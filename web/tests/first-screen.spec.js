// What a newcomer sees, and the drawers and menus that hold the rest.
import { expect, pixels, Plaviz, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

function visibleControls(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button, select, input, textarea, summary, a[href]")]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => control.id || control.textContent),
  );
}

test("the first screen has a wrong line, the goal, few controls and a large plot, and its run halts soon", pixels, async ({ plaviz, page }) => {
  const { w, mistakes, n, status } = await plaviz.state();
  expect(status).toBe("running");
  expect(mistakes).toBeGreaterThan(1);
  expect(mistakes).toBeLessThan(n / 2);
  const { inPlot, box } = await plaviz.camera();
  const picture = await plaviz.stillPicture();
  expect(lineCover(picture, inPlot, w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
  await expect(page.locator("#hint")).toContainText(`should keep ○ apart from ×, but gets ${mistakes} points wrong`);
  await expect(page.locator("#hint")).toBeInViewport({ ratio: 1 });

  const controls = await visibleControls(page);
  expect(controls).toContain("step");
  expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(34);
  expect(box.width * box.height).toBeGreaterThanOrEqual(0.45 * 1366 * 768);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Steps");
  await expect(plaviz.plot).toHaveCount(1);

  await plaviz.press("To end");
  await expect(page.getByText("This line should keep")).toBeHidden();
  const end = await plaviz.state();
  expect(end.status).toBe("halted");
  expect(end.t).toBeGreaterThanOrEqual(8);
  expect(end.t).toBeLessThanOrEqual(15);
  await expect(plaviz.card).toContainText(`Halted after ${end.t} corrections`);
  expect(lineCover(await plaviz.stillPicture(), inPlot, end.w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
});

test("each hint gives way to the next once it is followed", async ({ plaviz, page }) => {
  const hint = page.locator("#hint-text");
  await plaviz.press("Step");
  await expect(hint).toHaveText(/^Each Step turns the line/);
  await plaviz.press("To end");
  await expect(hint).toHaveText(/^The line has learned\. Now click/);
  await plaviz.clickAt([1.4, 0.65]);
  await expect(hint).toHaveText(/^Each Step turns the line/);
  await plaviz.press("To end");
  await expect(hint).toHaveText(/^Now move the line yourself/);
  await plaviz.type("Constant of the rule", "50");
  await plaviz.expectState({ t: 0, status: "running" });
  await expect(hint).toHaveText(/^Now move the line yourself/);
  await plaviz.press("To end");
  await expect(hint).toHaveText(/Open the Proof tab to see why it halts\.$/);
  await plaviz.role("tab", "Proof").click();
  await expect(hint).toBeHidden();
});

test("hints can be ended", async ({ plaviz, page }) => {
  await plaviz.press("Step", "No more hints", "To end");
  await plaviz.expectState({ status: "halted" });
  await expect(page.locator("#hint")).toBeHidden();
});

test("one drawer opens at a time, pushes the plot aside, and gives the focus back", async ({ plaviz, page }) => {
  const closed = await plaviz.plot.boundingBox();
  const drawers = page.locator(".drawer:visible");
  const dataButton = page.getByRole("button", { name: /^Data / });
  const algorithmButton = page.getByRole("button", { name: /^Algorithm / });
  await expect(drawers).toHaveCount(0);

  await dataButton.click();
  await expect(plaviz.role("heading", "Data")).toBeFocused();
  await expect(dataButton).toHaveAttribute("aria-expanded", "true");
  const drawer = await drawers.boundingBox();
  expect((await plaviz.plot.boundingBox()).x).toBeGreaterThanOrEqual(drawer.x + drawer.width);
  await plaviz.press("XOR");
  await expect(dataButton).toHaveText("Data XOR");
  await expect(plaviz.button("XOR")).toHaveAttribute("aria-pressed", "true");

  await algorithmButton.click();
  await expect(drawers).toHaveAccessibleName("Algorithm");
  await expect(dataButton).toHaveAttribute("aria-expanded", "false");
  await plaviz.keys("Escape");
  await expect(drawers).toHaveCount(0);
  await expect(algorithmButton).toBeFocused();

  await dataButton.click();
  await expect(drawers).toHaveCount(1);
  await dataButton.click();
  await expect(drawers).toHaveCount(0);
  expect(await plaviz.plot.boundingBox()).toMatchObject({ x: closed.x, width: closed.width });
});

test("a menu closes on Escape before a drawer does, on a choice, and on a click that then adds no point", async ({ plaviz, page }) => {
  const menus = page.locator(".menu:visible");
  const { n } = await plaviz.state();
  await plaviz.openDrawer("Data");
  for (const name of ["More", "View"]) {
    await plaviz.press(name);
    await expect(menus).toHaveCount(1);
    await plaviz.keys("Tab", "Escape");
    await expect(menus).toHaveCount(0);
    await expect(plaviz.button(name)).toBeFocused();
    await expect(plaviz.role("region", "Data")).toBeVisible();

    await plaviz.press(name);
    await expect(menus).toHaveCount(1);
    await plaviz.clickAt([-1, -1]);
    await expect(menus).toHaveCount(0);
    await plaviz.expectState({ n });
  }
  await plaviz.press("View", "More");
  await expect(menus).toHaveId("menu-more");
  await plaviz.press("Help");
  await expect(plaviz.role("dialog", "Help")).toBeVisible();
  await plaviz.keys("Escape");
  await expect(menus).toHaveCount(0);
  await expect(plaviz.button("More")).toBeFocused();
});

test("each of View's switches changes the picture, and a link keeps them", pixels, async ({ plaviz, page, context }) => {
  const switches = (reader) => reader.page.locator("#layers input").evaluateAll((boxes) => boxes.map((box) => box.checked));
  await plaviz.call("generate", { n: 30, gap: 0.24, seed: 16651 });
  await plaviz.call("seek", 5);
  await plaviz.openMenu("View");
  await expect(page.getByRole("checkbox", { name: "no line separates" })).toBeDisabled();
  await plaviz.view();

  let picture = await plaviz.stillPicture();
  for (const [name, on] of [["hidden rule", false], ["Arrows", false], ["previous line", false], ["trail", true], ["Point numbers", true]]) {
    const before = picture;
    await plaviz.showLayer(name, on);
    picture = await plaviz.stillPicture();
    expect(picture.differences(before), name).toBeGreaterThan(100);
  }
  await expect(page.locator("#legend")).not.toContainText("hidden rule");
  const link = await plaviz.call("link");
  await plaviz.openMenu("View");
  const chosen = await switches(plaviz);

  await plaviz.showLayer("hidden rule", true);
  await page.goto("about:blank");
  const reader = await new Plaviz(await context.newPage()).open(link);
  expect((await reader.stillPicture()).differences(picture)).toBe(0);
  await reader.openMenu("View");
  await expect.poll(() => switches(reader)).toEqual(chosen);
});

test("a small set shows its numbers unasked, and the witness shows with Why? or its switch", pixels, async ({ plaviz }) => {
  await plaviz.call("load", table([...sixPoints, [0.3, -0.3, 1]]));
  await plaviz.openMenu("View");
  await expect(plaviz.role("checkbox", "Point numbers")).toBeChecked();
  await plaviz.view();
  const plain = await plaviz.stillPicture();
  await expect(plaviz.verdict).toContainText("No line separates these points.");
  await expect(plaviz.reason).toBeHidden();

  await plaviz.press("Why?");
  await expect(plaviz.reason).toContainText(/alone cannot be separated: [\d, ]*7\./);
  const ringed = await plaviz.stillPicture();
  expect(ringed.differences(plain)).toBeGreaterThan(100);
  await plaviz.role("tab", "Steps").click();
  expect((await plaviz.stillPicture()).differences(plain)).toBe(0);
  await plaviz.showLayer("no line separates", true);
  expect((await plaviz.stillPicture()).differences(ringed)).toBe(0);
});

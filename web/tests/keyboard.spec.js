import { expect, test } from "./helpers.js";

/** Node.DOCUMENT_POSITION_FOLLOWING */
const following = 4;

async function tabTo({ page }, target, key = "Tab") {
  for (let presses = 0; presses < 40; presses++) {
    const focused = await target.evaluate((node) => node === document.activeElement);
    if (focused) break;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test("the main job by keyboard alone", async ({ plaviz, page }) => {
  await tabTo(plaviz, plaviz.button("Clear"));
  await plaviz.keys("Enter");
  await tabTo(plaviz, plaviz.role("application", "Plot"));
  await expect(page.getByText("arrows move, Enter clicks, Tab leaves")).toBeVisible();
  await plaviz.keys("Shift+ArrowUp", "Enter", "Shift+ArrowRight", "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+Enter");
  const placed = await plaviz.points();
  expect(placed.map((point) => point.map(Math.sign))).toEqual([[0, 1, 1], [1, 1, 1], [1, -1, -1]]);

  await plaviz.keys("Alt+ArrowDown");
  expect((await plaviz.points())[2][1]).toBeLessThan(placed[2][1]);
  await plaviz.keys("ControlOrMeta+z", "n", "Delete");
  expect(await plaviz.points()).toEqual(placed.slice(1));

  await tabTo(plaviz, plaviz.button("Step"));
  for (let t = 1; (await plaviz.state()).status === "running"; t++) {
    await plaviz.keys("Enter");
    await plaviz.expectState({ t });
  }
  await expect(plaviz.card).toContainText("Halted after");
  await expect(plaviz.button("Step")).toBeFocused();
});

test("Tab reaches every control in both directions, also after a click in the plot", async ({ plaviz, page }) => {
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.keys("Tab");
  await expect(page.locator("#stage :focus")).toHaveRole("button");
  expect(await plaviz.plot.evaluate((plot) => plot.compareDocumentPosition(document.activeElement))).toBe(following);
  await plaviz.openDrawer("Algorithm");

  const count = await page.evaluate(() => {
    const controls = [...document.querySelectorAll("button, select, input, summary, a[href], [tabindex]")];
    const reachable = controls.filter((node) => node.tabIndex >= 0 && !node.disabled && node.checkVisibility({ visibilityProperty: true }));
    window.visits = [];
    addEventListener("focusin", ({ target }) => window.visits.push(reachable.indexOf(target)));
    reachable[0].focus();
    return reachable.length;
  });
  const order = [...Array(count).keys()];
  await plaviz.keys(...Array(count - 1).fill("Tab"), ...Array(count - 1).fill("Shift+Tab"));
  expect(await page.evaluate(() => window.visits)).toEqual([...order, ...order.toReversed().slice(1)]);
});

test("arrows move between the tabs, and the focus survives a deleted row", async ({ plaviz }) => {
  await plaviz.role("tab", "Steps").focus();
  await plaviz.keys("ArrowRight", "ArrowRight");
  await expect(plaviz.role("tab", "Points")).toBeFocused();
  const { n } = await plaviz.state();
  await plaviz.button("Delete point 1").press("Enter");
  await plaviz.expectState({ n: n - 1, t: 0 });
  await plaviz.keys("Enter");
  await plaviz.expectState({ n: n - 2 });
});

test("a button that goes away when pressed leaves the focus nearby", async ({ plaviz, page }) => {
  await plaviz.openExample("XOR");
  await plaviz.switchSetting("Keep the best in a pocket", false);
  await plaviz.button("Use a pocket").press("Enter");
  await expect(plaviz.button("Use a pocket")).toBeHidden();
  await plaviz.keys("Tab");
  await expect(page.locator("#side :focus")).toHaveCount(1);
});

test("Help takes the keys while open, gives the focus back, and opens again at once", async ({ plaviz, page }) => {
  const help = plaviz.role("dialog", "Help");
  await plaviz.button("Step").press("?");
  await expect(help).toBeVisible();
  await expect(plaviz.role("heading", "Help")).toBeFocused();
  await plaviz.keys("s", "ArrowRight");
  await plaviz.expectState({ t: 1 });

  await help.evaluate(async (dialog) => {
    dialog.close();
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
    // Within the same frame, as on a slow machine.
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "?", bubbles: true }));
  });
  await page.getByRole("checkbox", { name: "Use single-character keys" }).uncheck();
  await plaviz.keys("Escape");
  await expect(plaviz.button("Step")).toBeFocused();
  await plaviz.keys("s", "ArrowRight");
  await plaviz.expectState({ t: 2 });
});

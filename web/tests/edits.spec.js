// Edits and fields do what they say, also the second time.
import { expect, sixPoints, table, test } from "./helpers.js";

test("Ctrl+Z undoes a cell's edit, and a double click on a bin or on Clear counts once", async ({ plaviz }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.role("tab", "Points").click();
  await plaviz.type("Point 2, feature 1", "0.9");
  expect(await plaviz.points()).toEqual(sixPoints.with(1, [0.9, 0.3, -1]));
  await plaviz.keys("ControlOrMeta+z");
  expect(await plaviz.points()).toEqual(sixPoints);
  await expect(plaviz.role("textbox", "Point 2, feature 1")).toHaveValue("0.5");

  await plaviz.button("Delete point 1").dblclick({ delay: 50 });
  expect(await plaviz.points()).toEqual(sixPoints.slice(1));
  await plaviz.button("Clear").dblclick({ delay: 50 });
  await plaviz.expectState({ n: 0 });
  await plaviz.press("Undo");
  expect(await plaviz.points()).toEqual(sixPoints.slice(1));
});

test("Enter adds one point of the chosen class, but not when it commits Chinese input", async ({ plaviz, page, context }) => {
  await plaviz.press("Clear", "Add −1");
  await plaviz.role("tab", "Points").click();
  const field = plaviz.role("textbox", "Features of a new point");
  await field.fill("1, 2");
  // Safari sends this Enter after the composition has ended.
  const devtools = await context.newCDPSession(page);
  const pressEnter = (keyCode) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: keyCode });
  await pressEnter(229);
  expect(await plaviz.points()).toEqual([]);
  await expect(field).toHaveValue("1, 2");
  await pressEnter(13);
  expect(await plaviz.points()).toEqual([[1, 2, -1]]);

  await field.fill("3, 4");
  await plaviz.keys("Enter", "Enter");
  expect(await plaviz.points()).toEqual([[1, 2, -1], [3, 4, -1]]);
  await expect(plaviz.notice).toBeHidden();

  // On a busy page, no frame comes between the two.
  await field.fill("5, 6");
  await field.evaluate((input) => {
    for (let i = 0; i < 2; i++) input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  await plaviz.expectState({ n: 3 });
});

test("Go to point refuses what is no point, and a typed limit keeps the step", async ({ plaviz }) => {
  await plaviz.openExample("Noisy labels");
  await plaviz.role("tab", "Points").click();
  await plaviz.type("Go to point", "15");
  await plaviz.type("Go to point", "abc");
  await expect(plaviz.notice).toContainText("There is no such point.");
  await expect(plaviz.button("Select point 15")).toHaveAttribute("aria-pressed", "true");

  await plaviz.press("To end");
  const { t, w, status } = await plaviz.state();
  expect(status).toBe("limit");
  await plaviz.openConventions();
  await plaviz.type("Most corrections", String(t + 50));
  await plaviz.expectState({ t, w, status: "running" });
  await plaviz.press("To end");
  await plaviz.expectState({ t: t + 50, status: "limit" });
});

// The card and the panels: the algorithm's lines, the rule, and being the algorithm.
import { deflateSync } from "node:zlib";
import { expect, pixels, sixPoints, table, test } from "./helpers.js";
import { advanceClock, holdClock } from "./support/clock.js";

/** By hand, the second weights score point 3 at 0.06 − 0.06 = 0, a mistake. In float64 that is 1.39e−17. */
const tiePoints = [[0.4, 0, 1], [-0.2, 0.2, -1], [0.1, 0.3, 1]];

const litLine = ({ page }) => page.locator("#algorithm [aria-current] > b");

/** Returns the rows, counted from 1, that w gets wrong. */
function mistakesOf([w0, w1, w2], points) {
  return points.flatMap(([x1, x2, y], i) => (y * (w0 + w1 * x1 + w2 * x2) <= 0 ? [i + 1] : []));
}

test("the card lights the line that the animation is on, and Pause ends on one step", pixels, async ({ unopened: plaviz, page }) => {
  await holdClock(plaviz);
  await plaviz.open();
  const advanceTo = async (line) => {
    for (let ms = 0; ms < 3000 && (await litLine(plaviz).textContent()) !== line; ms += 100) await advanceClock(plaviz, 100);
    await expect(litLine(plaviz)).toHaveText(line);
  };
  await plaviz.press("Play");
  await advanceTo("Find a mistake.");
  const { t, row, mistakes } = await plaviz.state();
  await expect(page.locator("#line-find")).toContainText(`Point ${row} is`);
  await advanceTo("Correct it:");
  await expect(page.locator("#card-left")).toBeEmpty();

  await expect(page.locator("#scrubber")).toHaveValue(String(t - 1));

  await plaviz.press("Pause");
  await advanceClock(plaviz, 0);
  await expect(litLine(plaviz)).toHaveText("Repeat until none is left.");
  await expect(page.locator("#card-left")).toHaveText(`${mistakes} now.`);
  await expect(page.locator("#scrubber")).toHaveValue(String(t));
  await expect(page.locator("#steps-table [aria-current] th")).toHaveText(String(t));
  const paused = await plaviz.picture();
  for (let i = 0; i < 5; i++) await advanceClock(plaviz, 400);
  expect((await plaviz.picture()).differences(paused)).toBe(0);
  await plaviz.expectState({ t });

  await expect(page.locator("#line-pocket")).toBeHidden();
  await plaviz.call("set", { pocket: true });
  await plaviz.call("seek", 1);
  await expect(litLine(plaviz)).toHaveText("Keep the best.");
});

test("the rule's numbers are typed, dragged and moved by keys, and it has other forms", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.type("Weight of x1", "-2");
  await plaviz.type("Weight of x2", "4");
  await plaviz.type("Constant of the rule", "1");
  await plaviz.expectState({ t: 0, w: [1, -2, 4], mistakes: mistakesOf([1, -2, 4], sixPoints).length });
  await plaviz.press("Widen", "Other forms");
  await expect(page.locator("#rule-forms")).toContainText("x2 = 0.5 · x1 − 0.25");
  await expect(page.locator("#rule-forms")).toContainText("−2 · x1 + 4 · x2 is above the threshold −1");

  await plaviz.type("Weight of x2", "abc");
  await expect(plaviz.notice).toContainText("“abc” is not a number");
  const weight = plaviz.role("textbox", "Weight of x2");
  await expect(weight).toHaveValue("+ 4");
  await weight.press("ArrowUp");
  await plaviz.expectState({ w: [1, -2, 4.1] });
  await plaviz.keys("ArrowDown", "ArrowDown");
  await plaviz.expectState({ w: [1, -2, 3.9] });
  await expect(weight).toHaveValue("+ 3.9");

  const { x, y, width, height } = await plaviz.role("textbox", "Constant of the rule").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 63, y, { steps: 5 });
  await page.mouse.up();
  await plaviz.expectState({ w: [0, -2, 3.9] });
  await plaviz.press("Undo");
  await plaviz.expectState({ w: [1, -2, 3.9] });

  await plaviz.type("Constant of the rule", "-1");
  await plaviz.expectState({ t: 0, mistakes: 0 });
  await expect(plaviz.card).toContainText("You did it");
});

test("a click that spoils the points says so, and offers Undo or Pocket", async ({ plaviz }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.clickAt([0.3, -0.3]);
  await expect(plaviz.notice).toContainText("Now no line can keep ○ apart from ×");
  await plaviz.press("Undo that");
  await expect(plaviz.notice).toBeHidden();
  expect(await plaviz.points()).toEqual(sixPoints);

  await plaviz.clickAt([0.3, -0.3]);
  await plaviz.notice.getByRole("button", { name: "Keep the best in a pocket" }).click();
  await plaviz.expectState({ n: 7, separable: false, pocket: { t: 0 } });
  await expect(plaviz.card).toContainText("The pocket has 7 mistakes");
});

test("with “I choose” the Points tab corrects the chosen mistake, and going back branches", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.chooseOrder("I choose");
  await plaviz.role("tab", "Points").click();
  await expect(plaviz.card).toContainText("Can you break the proof’s bound");
  await plaviz.press("Correct point 3");
  await plaviz.expectState({ t: 1, row: 3, w: [1, 0.1, 0.6] });
  await expect(page.getByRole("button", { name: /^Correct point/ })).toHaveCount(mistakesOf([1, 0.1, 0.6], sixPoints).length);
  await plaviz.press("Correct point 6");
  await plaviz.expectState({ t: 2, row: 6, w: [0, -0.6, 1.1] });
  await plaviz.press("Back", "Correct point 2");
  await plaviz.expectState({ t: 2, row: 2, w: [0, -0.4, 0.3], status: "halted" });
  await expect(plaviz.card).toContainText("No choice can take more than");
});

test("a script's picks come first, a right point is refused, and Reset drops them", async ({ plaviz }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("set", { picks: [3, 6] });
  await plaviz.press("Step", "Step");
  await plaviz.expectState({ t: 2, row: 6, w: [0, -0.6, 1.1] });
  await expect(plaviz.call("set", { picks: [3, 1] })).rejects.toThrow("Correction 2 cannot be on point 1");
  await plaviz.expectState({ t: 2, row: 6 });
  await plaviz.press("Reset", "Step");
  await plaviz.expectState({ t: 1, row: 1 });
});

test("Ask and pla.predict classify a typed point without adding it", async ({ plaviz, page }) => {
  await plaviz.call("load", "1,0,0,1\n0,-1,0,-1");
  await plaviz.call("set", { start: [1, 2, 2, 1] });
  await plaviz.role("tab", "Points").click();
  await plaviz.role("textbox", "Features of a new point").fill("-1, -2, -1");
  await plaviz.press("Ask");
  await expect(page.locator("#answer")).toContainText("At (−1, −2, −1) the rule says ×");
  await expect(page.locator("#answer")).toContainText("Score −6, distance 2 from the boundary");
  expect(await plaviz.call("predict", [-1, -2, -1])).toEqual({ score: -6, label: -1, distance: -2 });

  await plaviz.role("textbox", "Features of a new point").fill("1, 2");
  await plaviz.press("Ask");
  await expect(plaviz.notice).toContainText("needs 3 numbers");
  await plaviz.expectState({ n: 2 });
});

test("a typed tie goes as by hand", async ({ plaviz }) => {
  await plaviz.press("Clear");
  await plaviz.role("tab", "Points").click();
  for (const [x1, x2, y] of tiePoints) {
    await plaviz.role("textbox", "Features of a new point").fill(`${x1}, ${x2}`);
    await plaviz.press(y > 0 ? "Add as ○" : "Add as ×");
  }
  await plaviz.press("Step", "Step", "Step");
  await expect(plaviz.card).toContainText("Point 3 is ○, but scored 0, which counts as a mistake");
  await plaviz.press("To end");
  await plaviz.expectState({ t: 4, w: [0, 0.9, -0.1], status: "halted" });
});

test("a link of format 1 replays its rounded run, and offers exact arithmetic", async ({ unopened: plaviz }) => {
  const settings = {
    eta: 1, limit: 0, order: "cycle", patience: 0, pocket: false, repeat: false,
    seed: 1, standardize: false, start: "zero", x0: 1, zero: "mistake",
  };
  const window = [0, 0, 1.15, 1.15, 1];
  const header = { d: 2, n: 3, settings, t: 2, view: "plane", windows: [window, window] };
  const rows = tiePoints.map(([x1, x2, y]) => `${y > 0 ? "+" : "-"} ${x1} ${x2}`);
  const text = ["plaviz 1", JSON.stringify(header), ...rows, "end\n"].join("\n");
  await plaviz.open(`./#v1.${deflateSync(text).toString("base64url")}`);
  await plaviz.expectState({ n: 3, t: 2, status: "halted" });
  await expect(plaviz.card).toContainText("point 3 scores 0 by hand");
  await plaviz.press("Use exact arithmetic", "To end");
  await plaviz.expectState({ t: 4, w: [0, 0.9, -0.1], status: "halted" });
  await plaviz.press("Round as a program does");
  await plaviz.expectState({ t: 2, status: "halted" });
});

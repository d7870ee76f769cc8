// A lecturer's own scenes: making them, giving them with a clicker, and handing them to students.
import axe from "axe-core";
import { expect, freshTest, phone, Plaviz, sixPoints, table, test } from "./helpers.js";

/** Fails on any violation of WCAG 2.2 AA, in either theme. */
async function expectAccessible(page) {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const options = JSON.stringify({ runOnly, iframes: false, resultTypes: ["violations"] });
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(`${axe.source}; axe.run(${options})`);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
  }
}

const labels = (page) => page.locator("#scenes .label");
const heading = (page) => page.locator("#scene-heading");
const position = (page) => page.locator("#position");

/** Makes a lecture by script, and returns its link. A scene without a link of its own gets the moment on screen. */
function makeLecture(page, scenes, name = "Week 3") {
  return page.evaluate(
    async ([scenes, name]) => {
      const link = await pla.link();
      return pla.lecture(scenes.map((scene) => ({ link, ...scene })), name);
    },
    [scenes, name],
  );
}

const titled = (...titles) => titles.map((title) => ({ title }));

// The opening points halt after 9 corrections, and have 7 mistakes after the first.

freshTest("a lecture is built by clicks, given with a clicker, and read on a phone", async ({ plaviz, page, browser }) => {
  await plaviz.call("seek", 7);
  await plaviz.press("Share", "Add to a lecture");
  await page.keyboard.type("How many more?");
  await plaviz.role("textbox", "Caption").fill("<b>Watch</b> $w_t$.");
  await plaviz.role("checkbox", "Hide the number of corrections").check();
  await plaviz.role("textbox", "Name of the lecture").fill("Week 2");
  await expect(page.locator("#scene-words")).toHaveText("<b>Watch</b> wt.");
  await plaviz.press("Practice", "+ This moment");
  await page.keyboard.type("Your turn");
  await plaviz.press("Leave", "Start the lesson", "+ This moment");
  await page.keyboard.type("Learning");
  await plaviz.press("Move earlier");
  await expect(labels(page)).toHaveText(["1 How many more?", "2 Learning", "3 Your turn"]);
  await expectAccessible(page);
  await plaviz.press("Save or share");
  const link = await plaviz.role("textbox", "Link").inputValue();
  await plaviz.keys("Escape");

  await plaviz.press("Present from the start");
  await expect(position(page)).toHaveText("7 / ?");
  await plaviz.keys("PageDown");
  await expect(position(page)).toHaveText("8 / ?");
  await plaviz.reload();
  await expect(position(page)).toHaveText("8 / ?");
  await expect(plaviz.button("Exit")).toBeVisible();
  await expectAccessible(page);
  await plaviz.keys("PageDown", "PageDown", "PageDown");
  await expect(heading(page)).toHaveText("Learning");
  await expect(plaviz.button("Leave")).toBeHidden();
  await plaviz.keys("PageUp");
  await expect(position(page)).toHaveText("9 / 9");

  const context = await browser.newContext(phone);
  const student = await new Plaviz(await context.newPage()).open(link);
  await expect(position(student.page)).toHaveText("7 / ?");
  await expect(student.page.locator("#scene-words")).toHaveText("<b>Watch</b> wt.");
  await student.button("Show the answer").tap();
  await expect(position(student.page)).toHaveText("7 / 9");
  await expectAccessible(student.page);
  await student.button("Next scene").tap();
  await student.button("Next scene").tap();
  await student.reload();
  await expect(heading(student.page)).toHaveText("Your turn");
  await expect(student.page.locator("#practice")).toBeVisible();
  await context.close();
});

test("a scene is updated, duplicated and deleted by clicks, and Undo takes back each", async ({ plaviz, page }) => {
  await plaviz.more("Your lectures");
  await plaviz.button("+ This moment").dblclick();
  await expect(labels(page)).toHaveText(["1 Two clouds, step 1"]);
  await plaviz.press("Duplicate", "To end", "Update from the plot");
  await expect(labels(page)).toHaveText(["1 Two clouds, step 1", "2 Two clouds, step 9"]);
  await plaviz.press("Delete");
  await expect(labels(page)).toHaveText(["1 Two clouds, step 1"]);
  await plaviz.notice.getByRole("button", { name: "Undo" }).click();
  await expect(position(page)).toHaveText("9 / 9");
  await plaviz.press("Undo");
  await expect(labels(page)).toHaveText(["1 Two clouds, step 1", "2 Two clouds, step 1"]);
  await plaviz.press("Undo");
  await expect(labels(page)).toHaveCount(1);
  await plaviz.press("Redo");
  await plaviz.reload();
  await expect(labels(page)).toHaveCount(2);
});

test("the keyboard rearranges scenes, and a second tab follows", async ({ plaviz, page, context }) => {
  await makeLecture(page, titled("a", "b", "c"));
  const other = await new Plaviz(await context.newPage()).open();
  await other.more("Your lectures");
  await page.bringToFront();
  await plaviz.button("1 a").focus();
  await plaviz.keys("Shift+End", "ArrowLeft", "Control+d", "Home", "Delete");
  await expect(labels(page)).toHaveText(["1 c", "2 c", "3 a"]);
  await plaviz.keys("Control+z");
  await expect(labels(other.page)).toHaveText(["1 b", "2 c", "3 c", "4 a"]);
});

test("what is changed in class leaves the saved scene as it was", async ({ plaviz, page }) => {
  await makeLecture(page, [{ title: "a", straight: true }, { title: "b" }]);
  const saved = await plaviz.points();
  await plaviz.press("Present from the start", "Examples", "XOR");
  await plaviz.expectState({ n: 4 });
  await plaviz.keys("PageDown");
  await expect(heading(page)).toHaveText("b");
  await plaviz.keys("ArrowRight");
  await expect(position(page)).toHaveText("2 / 9");
  await plaviz.keys("ArrowLeft", "ArrowLeft");
  await expect(heading(page)).toHaveText("a");
  expect(await plaviz.points()).toEqual(saved);

  await plaviz.press("Examples", "XOR", "Exit");
  await plaviz.reload();
  await expect(heading(page)).toHaveText("a");
  expect(await plaviz.points()).toEqual(saved);
});

test("someone else's lecture replaces neither the user's lecture nor their points", async ({ plaviz, page }) => {
  const theirs = await makeLecture(page, titled("x", "y"), "Week 1");
  await plaviz.press("Lectures", "Delete this lecture");
  await plaviz.call("load", table(sixPoints));
  await makeLecture(page, titled("mine"), "Week 1");

  await plaviz.open(theirs);
  await expect(labels(page)).toHaveText(["1 x", "2 y"]);
  await plaviz.press("Close the lecture");
  expect(await plaviz.points()).toEqual(sixPoints);
  await plaviz.more("Your lectures");
  await expect(labels(page)).toHaveText(["1 mine"]);

  await plaviz.open(theirs);
  await plaviz.press("Edit a copy", "Lectures");
  await expect(page.locator("#lectures-kept button")).toHaveCount(2);
});

test("a lecture that is too long for a link goes as a file", async ({ plaviz, page }) => {
  await plaviz.call("generate", { n: 10000 });
  const points = await plaviz.points();
  await plaviz.more("Your lectures");
  await plaviz.press("+ This moment", "Save or share");
  await expect(page.locator("#dialog-share")).toContainText("too long for a link");
  const file = await plaviz.download("Save the lecture as a file");
  await plaviz.press("Lectures", "Delete this lecture");
  await plaviz.call("generate", { n: 10 });
  await plaviz.openFile(file);
  await expect(labels(page)).toHaveCount(1);
  expect(await plaviz.points()).toEqual(points);
});

test("a lecture takes 100 scenes, and says so at the next", async ({ plaviz, page }) => {
  const scenes = Array.from({ length: 101 }, (_, i) => ({ title: `Scene ${i + 1}` }));
  await expect(makeLecture(page, scenes)).rejects.toThrow("at most 100 scenes");
  await makeLecture(page, scenes.slice(0, 99));
  await plaviz.press("+ This moment");
  await expect(labels(page).last()).toBeInViewport();
  await plaviz.press("Duplicate");
  await expect(plaviz.notice).toContainText("at most 100 scenes");
  await expect(labels(page)).toHaveCount(100);
});

test("names, titles and captions stay text", async ({ plaviz, page }) => {
  const markup = '<img src="x"> *a* {1} &amp;';
  await makeLecture(page, [{ title: markup, caption: `${markup} $<u>$ for $5 or $6` }], markup);
  await plaviz.press("Lectures");
  await expect(heading(page)).toHaveText(markup);
  await expect(labels(page)).toHaveText([`1 ${markup}`]);
  await expect(page.locator("#scene-words")).toHaveText(`${markup} <u> for $5 or $6`);
  await expect(page.locator("#lectures-kept")).toContainText(markup);
});

test("hidden answers are neither shown, read out nor exported until they are asked for", async ({ plaviz, page }) => {
  const signs = ["/ 9", 'slider "Correction shown"', "hidden rule", "7 mistakes", "7 now", "mistakes: 7", 'columnheader "mistakes"'];
  const found = async () => {
    await plaviz.rest();
    const said = await page.locator("body").ariaSnapshot();
    return signs.filter((sign) => said.includes(sign));
  };
  const painted = async () => {
    const svg = await plaviz.call("svg");
    const count = (paint) => svg.split(paint).length - 1;
    return { greenLines: count('stroke="#0a7350"'), yellowMarks: count('fill="#fbd24e"') };
  };
  await makeLecture(page, [{ title: "Well?", hide: ["count", "target", "mistakes"] }]);
  expect(await found()).toEqual([]);
  expect(await painted()).toEqual({ greenLines: 0, yellowMarks: 0 });
  await page.locator("#plot").focus();
  await plaviz.keys("n");
  await expect(plaviz.tooltip).toContainText("Point");
  await expect(plaviz.tooltip).not.toContainText("Score");
  await plaviz.more("Export…");
  await plaviz.press("Run (CSV)");
  await expect(plaviz.notice).toContainText("give the answer away");

  await plaviz.press("Show the answer");
  expect(await found()).toEqual(signs);
  expect(await painted()).toEqual({ greenLines: 1, yellowMarks: 7 });
});

test("a single link and its embed ask their question without giving the answer", async ({ plaviz, page }) => {
  const question = "How many updates does this take?";
  await plaviz.press("Share");
  await page.getByText("Give it a title, or hide the answer").click();
  await plaviz.role("textbox", "Title").fill(question);
  await plaviz.role("checkbox", "Hide the number of corrections").check();
  await plaviz.state();
  const link = await plaviz.role("textbox", "Link").inputValue();

  await plaviz.open(link.replace("#", "?embed=1#"));
  await expect(plaviz.role("heading", question)).toBeVisible();
  await plaviz.press("Step");
  await expect(position(page)).toHaveText("2 / ?");
  await plaviz.press("Restore");
  await expect(position(page)).toHaveText("1 / ?");

  await plaviz.open(link);
  await expect(plaviz.role("heading", question)).toBeVisible();
  await expect(position(page)).toHaveText("1 / ?");
  await expect(page.locator("#lecture")).toBeHidden();
  await plaviz.press("Close the question");
  await expect(position(page)).toHaveText("1 / 9");
});

test("an embedded lecture pages through a stop and a problem", async ({ plaviz, page }) => {
  const link = await makeLecture(page, [{ link: "?lesson=halt" }, { link: "?practice=run&seed=7" }, { title: "last" }]);
  await plaviz.open(link.replace("#", "?embed=1#"));
  await expect(page.locator("#lesson")).toBeVisible();
  await expect(page.locator("#panel-tabs")).toBeHidden();
  const [plot, stop] = [await plaviz.plot.boundingBox(), await page.locator("#lesson").boundingBox()];
  expect(plot.x + plot.width).toBeLessThanOrEqual(stop.x);
  await plaviz.press("Next scene");
  await expect(page.locator("#practice")).toContainText("Problem 7");
  await plaviz.press("Next scene");
  await expect(heading(page)).toHaveText("last");
  await expect(position(page)).toHaveText("1 / 9");
});

freshTest("a deleted scene comes back while a problem waits for its answer", async ({ plaviz, page }) => {
  await plaviz.press("Share", "Add to a lecture", "Practice", "+ This moment", "Duplicate", "Delete");
  await expect(labels(page)).toHaveCount(2);
  await plaviz.press("Undo that");
  await expect(labels(page)).toHaveCount(3);
});

freshTest("the proof's conclusion is in sight under a scene's heading", async ({ plaviz, page }) => {
  await plaviz.call("seek", Infinity);
  await plaviz.role("tab", "Proof").click();
  await plaviz.press("Share", "Add to a lecture");
  await page.keyboard.type("Why it halts");
  await page.setViewportSize({ width: 1024, height: 768 });
  await plaviz.press("Present from the start");
  await expect(page.locator("#board-end")).toContainText("Hence");
  await expect(page.locator("#board-end")).toBeInViewport({ ratio: 1 });
});

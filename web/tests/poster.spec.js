// What shows while the program downloads.
import { expect, freshTest, holdProgram, pixels } from "./helpers.js";

/** Returns the left, top, right and bottom of some pixels. */
function extent(places) {
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

for (const viewport of [{ width: 1366, height: 768 }, { width: 390, height: 780 }]) {
  freshTest(`a newcomer sees the goal and the points at once, where the plot then has them, ${viewport.width} wide`, pixels, async ({ unopened: plaviz, page }) => {
    await page.setViewportSize(viewport);
    const release = await holdProgram(page);
    await page.goto("./");
    const goal = page.getByText("but gets 7 points wrong");
    await expect(goal).toBeVisible();
    await expect(page.locator("#poster")).toBeVisible();
    await expect(page.locator("#play")).toHaveCSS("opacity", "0.4");
    const before = { picture: await plaviz.picture(), plot: await plaviz.plot.boundingBox(), goal: await goal.boundingBox() };

    release();
    await plaviz.ready();
    await expect(page.locator("#poster")).toBeHidden();
    const picture = await plaviz.stillPicture();
    expect(await plaviz.plot.boundingBox()).toEqual(before.plot);
    expect(await goal.boundingBox()).toEqual(before.goal);
    const ink = await plaviz.ink("negative");
    const [poster, live] = [before.picture, picture].map((each) => extent(each.find(ink, 60)));
    for (const [side, place] of poster.entries()) expect(Math.abs(place - live[side])).toBeLessThan(4);
  });
}

freshTest("Step, pressed while the poster shows, is made once the program is there", async ({ unopened: plaviz, page }) => {
  const release = await holdProgram(page);
  await page.goto("./");
  await plaviz.press("Step", "Step");
  release();
  await plaviz.ready();
  await plaviz.expectState({ t: 2 });
  await plaviz.press("Step");
  await plaviz.expectState({ t: 3 });
});

freshTest("a link, a lesson and saved work never show the newcomer's points", async ({ unopened: plaviz, page }) => {
  const release = await holdProgram(page);
  async function expectNoPoster() {
    await expect(page.locator("#step")).toHaveText("Step");
    await expect(page.locator("#poster")).toBeHidden();
    await expect(page.locator("#hint")).toBeHidden();
  }
  for (const address of ["./#v2.anything", "./?lesson=2"]) {
    await page.goto(address);
    await expectNoPoster();
  }
  release();
  await plaviz.open();
  await plaviz.call("load", "1,2,1");
  await holdProgram(page);
  await page.reload();
  await expectNoPoster();
});

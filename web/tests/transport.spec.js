import { expect, pixels, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

test("Steps in mid-animation all count, and Back then Step replays the correction", async ({ plaviz }) => {
  await plaviz.choose("Speed", "0.5×");
  await plaviz.press("Reset");
  await plaviz.button("Step").click({ clickCount: 5 });
  const fifth = await plaviz.state();
  expect(fifth.t).toBe(5);
  await plaviz.press("Back");
  await plaviz.expectState({ t: 4 });
  await plaviz.press("Step");
  expect(await plaviz.state()).toEqual(fifth);
  await plaviz.press("Reset");
  await plaviz.expectState({ t: 0, w: [0, 0, 0], row: null });
  await expect(plaviz.button("Back")).toBeDisabled();
});

test("the scrubber seeks and follows", async ({ plaviz, page }) => {
  const scrubber = plaviz.role("slider", "Correction shown");
  const { x, y, width, height } = await scrubber.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y, { steps: 4 });
  await page.mouse.up();
  await plaviz.expectState({ status: "halted" });
  const { t } = await plaviz.state();
  await scrubber.press("ArrowLeft");
  await plaviz.expectState({ t: t - 1 });
  await plaviz.press("Back");
  await expect(scrubber).toHaveValue(String(t - 2));
});

test("Play runs at the chosen speed until Pause or the limit", async ({ plaviz }) => {
  await plaviz.openExample("XOR");
  await plaviz.call("set", { limit: 30 });
  await plaviz.press("Play");
  await expect.poll(async () => (await plaviz.state()).t).toBeGreaterThan(1);
  await plaviz.press("Pause");
  const { t } = await plaviz.state();
  await plaviz.rest();
  await plaviz.expectState({ t, status: "running" });

  await plaviz.keys("]", "]", "]", "]", "]", "]", "[");
  await expect(plaviz.role("combobox", "Speed").locator(":checked")).toHaveText("10/s");
  await plaviz.press("Play");
  await plaviz.expectState({ t: 30, status: "limit" });
  await expect(plaviz.button("Play")).toBeVisible();
});

test("a long seek leaves the page live, and can be stopped", async ({ plaviz }) => {
  await plaviz.call("load", Array.from({ length: 5000 }, (_, i) => `${1e5 + i},0,${i < 2500 ? -1 : 1}`).join("\n"));
  await plaviz.call("set", { limit: 10_000_000, pocket: true });
  await plaviz.press("To end", "Stop");
  await expect(plaviz.button("Stop")).toBeHidden();
  const { t, status } = await plaviz.state();
  expect(status).toBe("running");
  expect(t).toBeGreaterThan(0);
});

test("keys work wherever the focus is, but leave a field its own", async ({ plaviz, page }) => {
  await plaviz.call("seek", 0);
  await plaviz.openDrawer("Algorithm");
  const places = {
    nowhere: async () => {},
    "the plot, after a drag": () => plaviz.drag([1.1, 1.1], [1, 1]),
    "a button": () => plaviz.press("Add +1"),
    "a switch": () => plaviz.role("checkbox", "Average the weights").focus(),
    "the plot's own window": () => plaviz.frame.evaluate(() => focus()),
  };
  for (const [name, focus] of Object.entries(places)) {
    await test.step(name, async () => {
      await focus();
      await plaviz.keys("ArrowRight", "s", "PageDown", "ArrowLeft");
      await plaviz.expectState({ t: 2 });
      await plaviz.keys("End");
      await plaviz.expectState({ status: "halted" });
      await plaviz.keys("Home");
      await plaviz.expectState({ t: 0 });
    });
  }
  await plaviz.button("Step").press("Space");
  await plaviz.expectState({ t: 1 });
  await expect(plaviz.button("Play")).toBeVisible();

  await plaviz.role("tab", "Points").click();
  const field = plaviz.role("textbox", "Features of a new point");
  await field.pressSequentially("1e2 -3");
  await expect(field).toHaveValue("1e2 -3");
  await plaviz.expectState({ t: 1 });

  await page.getByRole("heading", { name: "Perceptron" }).click();
  await plaviz.keys("Space");
  await expect(plaviz.button("Pause")).toBeVisible();
  await plaviz.keys("Escape");
  await expect(plaviz.button("Play")).toBeVisible();
});

test("the live region tells each step, but not those of a playing run", async ({ plaviz, page }) => {
  const region = page.locator("#announcer[role=status]");
  for (const t of [2, 3]) {
    await plaviz.press("Step");
    await expect(region).toContainText(`Correction ${t}`);
    await expect(region).toContainText(`Point ${(await plaviz.state()).row} is`);
  }
  await plaviz.choose("Speed", "10/s");
  await region.evaluate((node) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(node.textContent)).observe(node, { childList: true, subtree: true });
  });
  await plaviz.press("Play");
  await expect(region).toContainText("Halted");
  expect(await page.evaluate(() => window.heard)).toEqual(["Playing", expect.stringContaining("Halted")]);
});

test("with reduced motion a step is shown at once", pixels, async ({ plaviz, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await plaviz.choose("Speed", "0.5×");
  await plaviz.call("seek", Infinity);
  const { w } = await plaviz.state();
  await plaviz.press("Back", "Step");
  await plaviz.frame.evaluate(async () => {
    for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
  });
  const { inPlot } = await plaviz.camera();
  expect(lineCover(await plaviz.picture(), inPlot, w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
});

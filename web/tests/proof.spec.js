import { expect, pixels, sixPoints, table, test } from "./helpers.js";

test("the verdict changes during a drag", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  const { bound } = await plaviz.state();
  await plaviz.press("Why?");
  await expect(plaviz.reason).toContainText(`at most ${Math.floor(bound)} corrections`);
  await plaviz.moveTo(sixPoints[0]);
  await page.mouse.down();
  await plaviz.moveTo([0.3, -0.3], { steps: 3 });
  await expect(plaviz.verdict).toContainText("No line separates these points");
  await expect(plaviz.reason).toContainText("ringed");
  await plaviz.moveTo([-0.3, 0.9], { steps: 3 });
  await expect(plaviz.verdict).toContainText("A line separates these points");
  await page.mouse.up();
});

test("pointing at R or ρ rings the point that sets it, and a click keeps the ring", pixels, async ({ plaviz, page }) => {
  const points = [[-0.9, 0.9, 1], [-0.1, 0.2, 1], [0.5, -0.4, -1], [0.7, -0.6, -1]];
  await plaviz.call("load", table(points));
  await plaviz.role("tab", "Proof").click();
  const { inPlot } = await plaviz.camera();
  const target = await plaviz.ink("target");
  const ringed = async () => {
    const picture = await plaviz.stillPicture();
    return points.flatMap(([x1, x2], i) => (picture.countNear(inPlot(x1, x2), 22, target) > 100 ? [i] : []));
  };
  const [R, rho] = [/^R =/, /^ρ =/].map((name) => page.getByRole("button", { name }));
  expect(await ringed()).toEqual([]);
  await R.hover();
  expect(await ringed()).toEqual([0]);
  await rho.hover();
  const nearest = await ringed();
  expect([[1], [2]]).toContainEqual(nearest);
  await plaviz.moveTo([0.9, 0.9]);
  expect(await ringed()).toEqual([]);
  await rho.click();
  await plaviz.moveTo([0.9, 0.9]);
  expect(await ringed()).toEqual(nearest);
});

test("a chart shows values under the pointer, seeks on a click, and unfolds", async ({ plaviz, page }) => {
  await plaviz.call("seek", Infinity);
  const { t: last } = await plaviz.state();
  await plaviz.press("Reset");
  await plaviz.role("tab", "Proof").click();
  const panel = plaviz.role("tabpanel", "Proof");
  const chart = panel.locator("[data-chart]").first();
  await chart.hover();
  const label = chart.locator(".hovered");
  await expect(label).toHaveText(/^t = \d+$/);
  const hovered = Number((await label.textContent()).slice("t = ".length));
  expect(Math.abs(hovered - last / 2)).toBeLessThan(2);
  await plaviz.expectState({ t: 0 });
  await chart.click();
  await plaviz.expectState({ t: hovered });

  await plaviz.call("seek", 1);
  await page.mouse.move(-5, -5);
  await expect(label).toHaveCount(0);
  await panel.locator("summary").first().click();
  await expect(panel.locator("math").first()).toBeVisible();
});

test("a derivation unfolds with this step's numbers at once, and a double click leaves it as it was", async ({ plaviz, page }) => {
  await plaviz.call("seek", 1);
  await plaviz.role("tab", "Proof").click();
  const heading = page.locator("#proof-1 summary");
  const derivation = page.locator("#proof-1-why");
  await heading.click();
  await expect(derivation).toBeVisible();
  const first = await derivation.textContent();
  await heading.click();
  await plaviz.call("seek", 2);
  const beforeAnyFrame = await heading.evaluate((summary) => {
    summary.click();
    return summary.nextElementSibling.textContent;
  });
  expect(beforeAnyFrame).not.toBe(first);

  await plaviz.press("Play");
  for (const delay of [0, 20, 40]) {
    await heading.dblclick({ delay });
    await expect(derivation).toBeVisible();
  }
  await heading.press("Enter");
  await expect(derivation).toBeHidden();
});

test("a slow click on a chart seeks while the run is playing", async ({ plaviz, page }) => {
  await plaviz.openExample("XOR");
  await plaviz.call("set", { limit: 1000 });
  await plaviz.choose("Speed", "10/s");
  await plaviz.press("Play");
  await plaviz.role("tabpanel", "Steps").locator("[data-chart]").hover();
  await page.mouse.down();
  const position = page.locator("#position");
  await expect(position).not.toHaveText(await position.textContent());
  await page.mouse.up();
  await expect(plaviz.button("Play")).toBeVisible();
  expect(Math.abs((await plaviz.state()).t - 500)).toBeLessThan(100);
});

test("the angle view shows the true θ, and takes no edits", pixels, async ({ plaviz }) => {
  await plaviz.call("generate", { n: 30, gap: 0.24, seed: 16651 });
  await plaviz.call("seek", 3);
  const { w, wf, n } = await plaviz.state();
  const plane = await plaviz.stillPicture();
  await plaviz.press("Angle");
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.expectState({ n, t: 3 });

  const picture = await plaviz.stillPicture();
  // The direction that most of an ink's pixels lie along, seen from the centre, in degrees below 180.
  const direction = async (ink) => {
    const votes = Array.from({ length: 180 }, () => 0);
    for (const [x, y] of picture.find(await plaviz.ink(ink))) {
      const dx = x - picture.width / 2;
      const dy = y - picture.height / 2;
      if (Math.hypot(dx, dy) > picture.height * 0.42) votes[Math.round((Math.atan2(dy, dx) * 180) / Math.PI + 180) % 180]++;
    }
    return votes.indexOf(Math.max(...votes));
  };
  const drawn = Math.abs((await direction("strong")) - (await direction("target")));
  const theta = (Math.acos(w.reduce((sum, value, j) => sum + value * wf[j], 0) / Math.hypot(...w)) * 180) / Math.PI;
  expect(Math.min(Math.abs(drawn - theta), Math.abs(180 - drawn - theta))).toBeLessThan(2);

  await plaviz.press("Plane");
  expect((await plaviz.stillPicture()).differences(plane)).toBe(0);
});

test("every example runs to its end in both views, under its caption", async ({ plaviz, page }) => {
  await plaviz.openDrawer("Data");
  const names = await page.locator("#examples").getByRole("button").allTextContents();
  expect(names.length).toBeGreaterThanOrEqual(9);
  for (const name of names) {
    await plaviz.press(name);
    await page.getByRole("heading", { name: "Perceptron" }).click();
    await plaviz.keys("v");
    await plaviz.call("seek", 1);
    await plaviz.call("seek", Infinity);
    await plaviz.keys("v");
    await plaviz.expectState({ status: /XOR|Noisy/.test(name) ? "limit" : "halted" });
    await expect(page.locator("#caption")).toBeVisible();
  }
  await plaviz.openExample("Credit approval");
  await plaviz.press("To end");
  await expect(plaviz.card).toContainText(/approve.* if.*salary.*debt/);
});

test("a huge bound comes with its reason and a cure", async ({ plaviz }) => {
  await plaviz.call("load", "1000,0,-1\n1001,0,1");
  await plaviz.press("Why?");
  await expect(plaviz.reason).toContainText("far from the origin");
  await plaviz.press("Standardize", "To end");
  await plaviz.expectState({ t: 2, status: "halted" });
  await plaviz.openDrawer("Algorithm");
  await expect(plaviz.role("checkbox", "Standardize features")).toBeChecked();
});

import { expect, referenceText, sixPoints, table, test } from "./helpers.js";

const defaults = {
  order: "cycle", zero: "mistake", repeat: false, eta: 1, x0: 1, start: "zero",
  limit: 0, patience: 0, pocket: false, standardize: false, seed: 1,
};
const tolerances = { w: 1e-9, R: 1e-9, rho: 1e-5, bound: 1e-5 };

function expectFields(actual, wanted, name, tolerance = 0) {
  if (typeof wanted === "object" && wanted !== null) {
    for (const [key, value] of Object.entries(wanted)) {
      expectFields(actual?.[key], value, `${name}.${key}`, tolerances[key] ?? tolerance);
    }
  } else if (typeof wanted === "number" && tolerance > 0) {
    expect.soft(Math.abs(actual - wanted), name).toBeLessThanOrEqual(tolerance * Math.abs(wanted));
  } else {
    expect.soft(actual, name).toBe(wanted);
  }
}

test("the runs of expected.json give their answers in the browser too", async ({ plaviz }) => {
  // Sonar's millions of corrections are left to the engine's tests and the benchmark.
  const entries = JSON.parse(referenceText("expected.json")).filter(({ file }) => file !== "sonar.csv");
  expect(entries.length).toBeGreaterThan(0);
  for (const { file, set, state } of entries) {
    await plaviz.call("load", referenceText(file));
    await plaviz.call("set", { ...defaults, ...set });
    await plaviz.call("seek", Infinity);
    expectFields(await plaviz.state(), state, `${file} ${JSON.stringify(set)}`);
  }
});

test("a script that does not wait for ready, or for its own calls, is served in order", async ({ page }) => {
  await page.goto("./");
  const state = await page.evaluate(() => {
    pla.load(new File(["1,0,1\n-1,0,-1"], "two.csv"));
    pla.set({ zero: "negative", eta: 0.5 });
    pla.seek(Infinity);
    return pla.state();
  });
  expect(state).toEqual({
    n: 2, d: 2, t: 1, status: "halted", w: [0.5, 0.5, 0], mistakes: 0, row: 1, separable: true, pocket: null, fewest: null,
    average: null, repeats: null, views: ["plane"],
    wf: [0, 1, 0].map((w) => expect.closeTo(w, 9)), R: expect.closeTo(Math.SQRT2, 9), rho: expect.closeTo(1, 9), bound: expect.closeTo(2, 6),
  });
});

test("bad calls are rejected, and change nothing", async ({ plaviz, page }) => {
  await plaviz.call("seek", 2);
  const before = await plaviz.state();
  const refusals = [
    ["set", { order: "sideways" }, /order must be/],
    ["set", { eta: 0 }, /positive number/],
    ["set", { eta: NaN }, /positive number/],
    ["set", { pocket: true, eta: Infinity }, /positive number/],
    ["set", { pocket: "yes" }, /true or false/],
    ["set", { limit: 1.5 }, /whole number/],
    ["set", { start: [1, 2] }, /3 numbers/],
    ["set", { colour: "red" }, /no setting called “colour”/],
    ["set", null, /object of settings/],
    ["set", [], /object of settings/],
    ...[-1, 1.5, NaN, "3", undefined].map((t) => ["seek", t, /whole number/]),
    ["load", undefined, /string or a File/],
    ["load", 5, /string or a File/],
    ["load", "", /empty/],
    ["lab", { runs: 0 }, /number of runs/],
    ["lab", { runs: 5, test: "1,2,3,1\n3,2,1,-1" }, /3 features/],
    ["lab", null, /./],
    ["load", "1,2,1\n3,4,-1\n5,oops,1\n7,8,-1", /line 3/],
  ];
  let message;
  for (const [method, argument, reason] of refusals) {
    message = await page.evaluate(([name, value]) => pla[name](value).then(() => "", (error) => error.message), [method, argument]);
    expect.soft(message, `${method}(${JSON.stringify(argument)})`).toMatch(reason);
  }
  await expect(plaviz.notice).toContainText(message);
  expect(await plaviz.state()).toEqual(before);
});

test("load keeps the settings, and the controls show what set changes", async ({ plaviz }) => {
  await plaviz.call("set", { order: "random", pocket: true });
  await plaviz.call("load", table(sixPoints));
  expect(await plaviz.points()).toEqual(sixPoints);
  await plaviz.expectState({ t: 0, pocket: { t: 0, w: [0, 0, 0], mistakes: 6 }, fewest: 0 });
  await plaviz.openDrawer("Algorithm");
  await expect(plaviz.role("combobox", "Next mistake")).toHaveValue("random");
  await expect(plaviz.role("checkbox", "Keep the best in a pocket")).toBeChecked();
});

test("lab gives the same summaries for the same seed", async ({ plaviz }) => {
  await plaviz.call("set", { order: "random", pocket: true });
  const request = { runs: 50, test: table(sixPoints) };
  const result = await plaviz.call("lab", request);
  expect(Object.keys(result).toSorted()).toEqual([
    "averageTestError", "corrections", "pocketTestError", "squaredLength", "startTestError", "startTrainError", "testError", "trainError", "weights",
  ]);
  expect(result.trainError).toEqual({ mean: 0, median: 0, sd: 0, min: 0, max: 0 });
  expect(result.corrections.sd).toBeGreaterThan(0);
  expect(await plaviz.call("lab", request)).toEqual(result);
  await plaviz.call("set", { seed: 1000 });
  expect(await plaviz.call("lab", request)).not.toEqual(result);
});

// A figure is one row of the report: { what, measured, target, met }. Without a target, met is undefined.

/** Returns the value below which a share of the values lie. */
function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

export const median = (values) => quantile(values, 0.5);

/** Formats the range of the middle half of some ratios, which shows how well their median repeats. */
export function middleHalf(ratios) {
  return `middle half ${ratio(quantile(ratios, 0.25))} to ${ratio(quantile(ratios, 0.75))}`;
}

/** Runs the trials in turn, so that a slow spell of the machine hits them all, and returns each one's median. */
export async function alternate(rounds, ...trials) {
  const results = trials.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, trial] of trials.entries()) results[i].push(await trial());
  }
  return results.map(median);
}

export const count = (value) => Math.round(value).toLocaleString("en");
export const ms = (value) => `${count(value)} ms`;
export const mb = (value) => `${value.toFixed(1)} MB`;
export const ratio = (value) => value.toFixed(2);

/** Formats a longest task, which the browser reports only from 50 ms. */
export const taskMs = (value) => (value === 0 ? "under 50 ms" : ms(value));

/** Returns a figure that has no target. */
export function noted(what, measured) {
  return { what, measured, target: "" };
}

export function atMost(what, value, most, format, detail) {
  return { what, measured: describe(format(value), detail), target: `≤ ${format(most)}`, met: value <= most };
}

export function atLeast(what, value, least, format, detail) {
  return { what, measured: describe(format(value), detail), target: `≥ ${format(least)}`, met: value >= least };
}

/** Returns a figure that is a yes or a no. */
export function holds(what, met, detail) {
  return { what, measured: describe(met ? "yes" : "no", detail), target: "yes", met };
}

function describe(value, detail) {
  return detail ? `${value} (${detail})` : value;
}

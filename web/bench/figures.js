// A figure is one row of the report: { what, measured, target, met }. Without a target, met is undefined.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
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
export const task = (value) => (value === 0 ? "under 50 ms" : ms(value));

export function noted(what, measured) {
  return { what, measured, target: "" };
}

export function atMost(what, value, most, format, detail) {
  return { what, measured: describe(format(value), detail), target: `≤ ${format(most)}`, met: value <= most };
}

export function atLeast(what, value, least, format, detail) {
  return { what, measured: describe(format(value), detail), target: `≥ ${format(least)}`, met: value >= least };
}

export function holds(what, met, detail) {
  return { what, measured: describe(met ? "yes" : "no", detail), target: "yes", met };
}

function describe(value, detail) {
  return detail ? `${value} (${detail})` : value;
}

// The points that the benchmark opens, as the text of a file.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../tools/server.js";

/** Thrown by a measurement that cannot be made here. */
export class Skip extends Error {}

export function sharedFile(name) {
  const file = path.join(repository, "../shared/data", name);
  if (!existsSync(file)) throw new Skip(`../shared/data/${name} is absent`);
  return readFileSync(file, "utf8");
}

/** Returns a function that draws from [0, 1), by Lehmer's generator. */
export function seededRandom(seed) {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  const draw = () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
  // Small seeds begin with small numbers, so the first few are dropped.
  for (let i = 0; i < 8; i++) draw();
  return draw;
}

/** Returns n uniform points in [−1, 1]², labelled by the line through two more, with a share of labels flipped. */
export function cloud(n, { noise = 0, seed = 1 } = {}) {
  const draw = seededRandom(seed);
  const place = () => [2 * draw() - 1, 2 * draw() - 1];
  const [ax, ay] = place();
  const [bx, by] = place();
  return Array.from({ length: n }, () => {
    const [x, y] = place();
    const label = (bx - ax) * (y - ay) > (by - ay) * (x - ax) ? 1 : -1;
    return `${x},${y},${draw() < noise ? -label : label}\n`;
  }).join("");
}

/**
 * Returns n rows of d features in LIBSVM's format, with about `values` nonzero values in all.
 * Like the news stories of rcv1, they are of unit length, with a few features common and most rare.
 * A random plane labels them.
 */
export function documents(n, d, values) {
  const draw = seededRandom(1);
  const plane = Array.from({ length: d + 1 }, () => draw() - 0.5);
  const rows = [];
  while (rows.length < n) {
    // The first row has the last feature, so that the file tells d.
    const used = new Set(rows.length === 0 ? [d] : []);
    const length = (0.2 + 1.6 * draw()) * (values / n);
    while (used.size < length) used.add(1 + Math.floor(d * draw() ** 4));
    const pairs = [...used].toSorted((a, b) => a - b).map((index) => [index, 0.5 + draw()]);
    const norm = Math.hypot(...pairs.map(([, v]) => v));
    const score = pairs.reduce((sum, [index, v]) => sum + (plane[index] * v) / norm, 0);
    if (Math.abs(score) < 0.03) continue;
    rows.push(`${Math.sign(score)} ${pairs.map(([index, v]) => `${index}:${(v / norm).toPrecision(15)}`).join(" ")}\n`);
  }
  return rows.join("");
}

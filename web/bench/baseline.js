// The JavaScript that the page is compared with: cyclic PLA from w = 0 on z, the rows y·(1, x1 … xd) one after another.
// It keeps no history. Each function is sent to the browser as source, so it stands alone.

export function plane(z) {
  let w0 = 0;
  let w1 = 0;
  let w2 = 0;
  let t = 0;
  for (let before = -1; t > before; ) {
    before = t;
    for (let i = 0; i < z.length; i += 3) {
      if (w0 * z[i] + w1 * z[i + 1] + w2 * z[i + 2] <= 0) {
        w0 += z[i];
        w1 += z[i + 1];
        w2 += z[i + 2];
        t++;
      }
    }
  }
  return { t, w: [w0, w1, w2] };
}

export function anyDimension(z, width) {
  const w = new Float64Array(width);
  let t = 0;
  for (let before = -1; t > before; ) {
    before = t;
    for (let i = 0; i < z.length; i += width) {
      let margin = 0;
      for (let j = 0; j < width; j++) margin += w[j] * z[i + j];
      if (margin <= 0) {
        for (let j = 0; j < width; j++) w[j] += z[i + j];
        t++;
      }
    }
  }
  return { t, w: [...w] };
}

/**
 * The pocket algorithm, for points that no line separates. It counts a step's mistakes without a branch, and stops
 * counting once the step cannot beat the pocket.
 */
export function planePocket(z, _width, limit) {
  let w0 = 0;
  let w1 = 0;
  let w2 = 0;
  let t = 0;
  let pocket = { t, w: [0, 0, 0], mistakes: z.length / 3 };
  for (let i = 0; t < limit; i = i + 3 < z.length ? i + 3 : 0) {
    if (w0 * z[i] + w1 * z[i + 1] + w2 * z[i + 2] > 0) continue;
    w0 += z[i];
    w1 += z[i + 1];
    w2 += z[i + 2];
    t++;
    const fewest = pocket.mistakes;
    let mistakes = 0;
    for (let k = 0; k < z.length && mistakes < fewest; k += 3) {
      mistakes += (w0 * z[k] + w1 * z[k + 1] + w2 * z[k + 2] <= 0) | 0;
    }
    if (mistakes < fewest) pocket = { t, w: [w0, w1, w2], mistakes };
  }
  return { t, w: [w0, w1, w2], pocket };
}

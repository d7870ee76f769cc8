import { inflateSync } from "node:zlib";
import { looksAtPixels } from "./painting.js";

/** The pixels of a screenshot or an export. */
export class Picture {
  constructor(width, height, channels, bytes) {
    Object.assign(this, { width, height, channels, bytes });
  }

  /** Decodes a PNG as browsers write it: 8-bit RGB or RGBA, not interlaced. */
  static fromPNG(png) {
    if (!looksAtPixels()) throw new Error("The plot is blank in this test. Mark it with `pixels` from helpers.js.");
    if (png.toString("latin1", 1, 4) !== "PNG") throw new Error("Not a PNG.");
    const width = png.readUInt32BE(16);
    const height = png.readUInt32BE(20);
    const channels = png[25] === 6 ? 4 : 3;
    const chunks = [];
    for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
      if (png.toString("latin1", at + 4, at + 8) === "IDAT") chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    }
    const filtered = inflateSync(Buffer.concat(chunks));
    const stride = width * channels;
    const bytes = new Uint8Array(stride * height);
    for (let y = 0; y < height; y++) {
      const row = y * (stride + 1);
      const predict = predictors[filtered[row]];
      for (let x = 0; x < stride; x++) {
        const i = y * stride + x;
        const left = x >= channels ? bytes[i - channels] : 0;
        const up = y > 0 ? bytes[i - stride] : 0;
        const corner = x >= channels && y > 0 ? bytes[i - stride - channels] : 0;
        bytes[i] = filtered[row + 1 + x] + predict(left, up, corner);
      }
    }
    return new Picture(width, height, channels, bytes);
  }

  /** Returns the part of the picture in a box, rounded to whole pixels. */
  crop(box) {
    const [left, top, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
    const stride = width * this.channels;
    const bytes = new Uint8Array(stride * height);
    for (let y = 0; y < height; y++) {
      const start = ((top + y) * this.width + left) * this.channels;
      bytes.set(this.bytes.subarray(start, start + stride), y * stride);
    }
    return new Picture(width, height, this.channels, bytes);
  }

  #offset(x, y) {
    return (Math.floor(y) * this.width + Math.floor(x)) * this.channels;
  }

  /** Returns a pixel's colour as [r, g, b]. */
  at(x, y) {
    const i = this.#offset(x, y);
    return [this.bytes[i], this.bytes[i + 1], this.bytes[i + 2]];
  }

  /** Reports whether a pixel has the ink, a colour given as [r, g, b]. */
  is(x, y, ink, tolerance = 40) {
    const start = this.#offset(x, y);
    for (let channel = 0; channel < 3; channel++) {
      const near = Math.abs(this.bytes[start + channel] - ink[channel]) <= tolerance;
      if (!near) return false;
    }
    return true;
  }

  /** Returns the places that have the ink. */
  find(ink, tolerance) {
    const places = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.is(x, y, ink, tolerance)) places.push([x + 0.5, y + 0.5]);
      }
    }
    return places;
  }

  /** Counts the pixels of an ink within reach of a place. */
  countNear([x, y], reach, ink, tolerance) {
    let count = 0;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        if (this.is(x + dx, y + dy, ink, tolerance)) count++;
      }
    }
    return count;
  }

  /** Counts the pixels that differ from another picture's, apart from the slight noise of sampling the sprites. */
  differences(other) {
    if (other.width !== this.width || other.height !== this.height) return Infinity;
    let count = 0;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!this.is(x, y, other.at(x, y), 4)) count++;
      }
    }
    return count;
  }
}

/** PNG's five row filters, by number. Each predicts a byte from its neighbours, and the file stores the difference. */
const predictors = [() => 0, (left) => left, (_, up) => up, (left, up) => (left + up) >> 1, paeth];

function paeth(left, up, corner) {
  const a = Math.abs(up - corner);
  const b = Math.abs(left - corner);
  const c = Math.abs(left + up - 2 * corner);
  if (a <= b && a <= c) return left;
  return b <= c ? up : corner;
}

/**
 * Returns the share of the visible part of the line w·x = 0 that has the ink, or NaN if the line misses the picture.
 * `locate` maps (x1, x2) to pixels.
 */
export function lineCover(picture, locate, [w0, w1, w2], ink) {
  const length = Math.hypot(w1, w2);
  const n1 = w1 / length;
  const n2 = w2 / length;
  const offset = -w0 / length;
  let inked = 0;
  let all = 0;
  for (let s = -3; s <= 3; s += 0.01) {
    const [x, y] = locate(offset * n1 - s * n2, offset * n2 + s * n1);
    if (x < 2 || y < 2 || x > picture.width - 3 || y > picture.height - 3) continue;
    all++;
    if (picture.countNear([x, y], 1, ink) > 0) inked++;
  }
  return inked / all;
}

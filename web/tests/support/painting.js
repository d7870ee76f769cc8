// Without a graphics card, filling the plot's pixels takes most of a test's time. So it is done only for
// tests that look at them. In the others the program still builds every frame and hands it to WebGL.
import { test } from "@playwright/test";

/** Marks a test that looks at the plot's pixels: test("…", pixels, async () => …). */
export const pixels = { tag: "@pixels" };

/** Reports whether the running test is marked so. */
export function looksAtPixels() {
  return test.info().tags.includes(pixels.tag);
}

/** Runs in a page before its own scripts, and leaves its WebGL canvases blank. */
export function skipPainting() {
  WebGL2RenderingContext.prototype.drawElements = () => {};
}

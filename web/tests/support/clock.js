/** The page's clock is the time that each animation frame reports. Call this before the page opens, to hold it still. */
export function holdClock({ page }) {
  return page.addInitScript(() => {
    const requestFrame = requestAnimationFrame;
    top.frameTime ??= 1;
    window.requestAnimationFrame = (callback) => requestFrame(() => callback(top.frameTime));
  });
}

/** Moves the held clock on, and waits until the page has drawn that moment. */
export function advanceClock({ frame }, ms) {
  return frame.evaluate(async (duration) => {
    top.frameTime += duration;
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  }, ms);
}

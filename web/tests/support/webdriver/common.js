// What Firefox and WebKit are both given.

export const windowSize = { width: 1366, height: 768 };

/** Returns a click of the left mouse button at a place in the page, as WebDriver's input actions. */
export function clickActions(x, y) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", actions }];
}

import { expect, freshTest, pixels, sixPoints, table, test } from "./helpers.js";

/** Takes the plot's WebGL context away, and waits until its frame has begun to load again. */
async function loseContext({ page, frame }) {
  await Promise.all([
    page.waitForEvent("framenavigated", (navigated) => navigated === frame),
    frame.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()),
  ]);
}

async function doSomeWork(plaviz) {
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.chooseOrder("At random");
  await plaviz.view("Zoom out");
  // A hint lies over the plot, and is no part of the work.
  await plaviz.press("Step", "No more hints", "Step");
  return plaviz.state();
}

test("a reload comes back to the same frame", pixels, async ({ plaviz }) => {
  const state = await doSomeWork(plaviz);
  const picture = await plaviz.stillPicture();
  await plaviz.reload();
  expect(await plaviz.state()).toEqual(state);
  expect((await plaviz.stillPicture()).differences(picture)).toBe(0);

  // No time for the delayed save.
  await plaviz.page.evaluate(() => {
    document.getElementById("step").click();
  });
  await plaviz.reload();
  await plaviz.expectState({ t: 3 });
});

test("after a lost WebGL context the work is back and the controls are live, each time", pixels, async ({ plaviz }) => {
  let state = await doSomeWork(plaviz);
  for (let i = 0; i < 2; i++) {
    const picture = await plaviz.stillPicture();
    await loseContext(plaviz);
    expect(await plaviz.state()).toEqual(state);
    expect((await plaviz.stillPicture()).differences(picture)).toBe(0);
    await expect(plaviz.button("Step")).toBeFocused();
    await plaviz.press("Step");
    await plaviz.expectState({ t: state.t + 1 });
    state = await plaviz.state();
  }
  await plaviz.clickAt([-1.1, 1.1]);
  await plaviz.expectState({ n: state.n + 1 });
});

test("large work that cannot be stored survives a context lost again while it is coming back", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  });
  await plaviz.open();
  await page.evaluate(() => pla.load(Array.from({ length: 150_000 }, (_, i) => `${Math.sin(i)},${Math.cos(3 * i)},${i % 2}`).join("\n")));
  await plaviz.call("seek", 5);
  await expect(plaviz.notice).toContainText("too large for the browser’s storage");
  const state = await plaviz.state();
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const gl = getContext.apply(this, args);
      if (args[0] === "webgl2" && this.isConnected && !top.lostAgain) {
        top.lostAgain = true;
        setTimeout(() => gl.getExtension("WEBGL_lose_context").loseContext());
      }
      return gl;
    };
  });
  await loseContext(plaviz);
  await page.waitForEvent("framenavigated");
  expect(await plaviz.state()).toEqual(state);
});

test("a lost context does not end a presentation", async ({ plaviz }) => {
  await plaviz.choose("Speed", "4×");
  await plaviz.press("Present");
  await plaviz.keys("PageDown");
  await loseContext(plaviz);
  await plaviz.expectState({ t: 2 });
  await expect(plaviz.button("Exit")).toBeVisible();
  await expect(plaviz.role("combobox", "Speed").locator(":checked")).toHaveText("4×");
});

test("after a lost context, an embed's Restore still goes back to the shared moment", async ({ plaviz, page }) => {
  await plaviz.call("seek", 2);
  const shared = await plaviz.state();
  const link = await plaviz.call("link");
  await plaviz.open(link.replace("#", "?embed=1#"));
  await plaviz.press("Edit");
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.expectState({ n: shared.n + 1 });
  await loseContext(plaviz);
  await plaviz.expectState({ n: shared.n + 1 });
  await expect(page.locator("#edit")).toHaveAttribute("aria-pressed", "true");
  await plaviz.press("Restore");
  await plaviz.expectState(shared);
});

test("text in Type… outlasts the lesson and a reload", async ({ plaviz }) => {
  const field = plaviz.role("textbox", "The points as text");
  await plaviz.openDrawer("Data");
  await plaviz.press("Type…");
  await field.fill("(3, 3) +1\n(4, ");
  await plaviz.press("Start the lesson", "Leave the lesson");
  await expect(field).toHaveValue("(3, 3) +1\n(4, ");
  await plaviz.reload();
  await plaviz.openDrawer("Data");
  await expect(field).toHaveValue("(3, 3) +1\n(4, ");
});

freshTest("full storage is told, with a file as the way out", async ({ plaviz, page }) => {
  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await plaviz.call("load", table(sixPoints));
  await expect(plaviz.notice).toContainText("the storage is full");
  const file = await plaviz.download("Save work as a file");
  await plaviz.press("Clear");
  await plaviz.openFile(file);
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);
  await plaviz.openFile({ name: "another.csv", text: table(sixPoints.slice(1)) });
  await plaviz.expectState({ n: 5 });
  await expect(plaviz.notice).toContainText("the storage is full");
});

test("blocked storage is told, and the page keeps working", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await plaviz.open();
  await plaviz.press("Step");
  await expect(plaviz.notice).toContainText("does not let this page store anything");
  await plaviz.press("Dismiss", "To end");
  await plaviz.expectState({ status: "halted" });
  await loseContext(plaviz);
  await plaviz.expectState({ status: "halted" });
});

test("an autosave that cannot be opened is told and set aside", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => window === top && localStorage.setItem("plaviz.work", "from another release"));
  await plaviz.open();
  await expect(plaviz.notice).toContainText("could not be opened");
  await plaviz.press("Step");
  await plaviz.expectState({ t: 2 });
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("from another release");
});

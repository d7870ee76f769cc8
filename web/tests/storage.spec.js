// What the browser keeps: each tab's work, large work, and Recent.
import { readFileSync } from "node:fs";
import path from "node:path";
import { dist, repository } from "../tools/server.js";
import { expect, Plaviz, sixPoints, table, test } from "./helpers.js";

async function newTab(context, url) {
  return new Plaviz(await context.newPage()).open(url);
}

/** Loads n points that a line separates, with so many decimals, and returns the last as a row. */
function loadMany(plaviz, n, decimals) {
  return plaviz.page.evaluate(async ([count, digits]) => {
    const rows = Array.from({ length: count }, (_, i) => {
      const y = i % 2 ? 1 : -1;
      return [(2 * y + Math.sin(i)).toFixed(digits), Math.cos(3 * i).toFixed(digits), y];
    });
    await pla.load(rows.join("\n"));
    return rows.at(-1).map(Number);
  }, [n, decimals]);
}

function lastPoint({ page }) {
  return page.evaluate(async () => (await pla.points()).at(-1));
}

/** Returns the entries in local storage. */
function entries({ page }) {
  return page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(" work ")).map(([, text]) => JSON.parse(text)));
}

/** Waits until some tab's work of n points is stored, with all its blobs. */
async function expectStored(plaviz, n) {
  const isStored = ({ versions, behind }) => !behind && versions.length === 1 && versions[0].summary.points === n;
  await expect.poll(async () => (await entries(plaviz)).some(isStored)).toBe(true);
}

async function showRecent(plaviz) {
  await plaviz.page.bringToFront();
  await plaviz.page.locator("#open-data").click();
  await plaviz.press("Recent");
  return plaviz.page.locator("#recent-list li");
}

test("each tab keeps its own work, and one that only looks takes nothing away", async ({ plaviz: a, context }) => {
  const b = await newTab(context);
  const { n } = await b.state();
  await a.page.bringToFront();
  await a.press("Clear");
  for (const point of sixPoints.slice(0, 5)) await a.clickAt(point);
  await a.expectState({ n: 5 });
  const points = await a.points();
  await expectStored(a, 5);

  await b.page.bringToFront();
  await b.moveTo([0, 0]);
  await b.page.mouse.wheel(0, 100);
  await b.reload();
  await b.expectState({ n });
  await b.page.close();

  await a.reload();
  expect(await a.points()).toEqual(points);
  expect(await (await newTab(context)).points()).toEqual(points);
});

test("a duplicated tab goes its own way", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await expectStored(plaviz, 6);
  // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open("./"))]);
  await popup.waitForFunction(() => window.pla);
  const twin = await new Plaviz(popup).ready();
  expect(await twin.points()).toEqual(sixPoints);
  await twin.call("load", table(sixPoints.slice(1)));
  expect(await (await twin.reload()).points()).toEqual(sixPoints.slice(1));
  expect(await (await plaviz.reload()).points()).toEqual(sixPoints);
});

test("a reload while playing comes back to the step that was reached", async ({ plaviz }) => {
  await plaviz.call("load", "1,1,1\n1,1,-1");
  await plaviz.press("Play");
  await expect.poll(async () => (await plaviz.state()).t).toBeGreaterThan(1);
  const { t } = await plaviz.state();
  await plaviz.reload();
  expect((await plaviz.state()).t).toBeGreaterThanOrEqual(t);
});

test("200,000 points survive a reload, and are not written again for a step", async ({ plaviz, page, context }) => {
  await page.evaluate(() => {
    const { put } = window.plavizHost.blobs;
    window.puts = 0;
    window.plavizHost.blobs.put = (...args) => {
      window.puts++;
      return put(...args);
    };
  });
  const last = await loadMany(plaviz, 200_000, 15);
  await expectStored(plaviz, 200_000);
  await plaviz.call("seek", 1);
  await expect.poll(async () => (await entries(plaviz))[0].versions[0].viewing).toContain('"t":1');
  expect(await page.evaluate(() => window.puts)).toBe(1);

  await plaviz.reload();
  await plaviz.expectState({ n: 200_000, t: 1 });
  expect(await lastPoint(plaviz)).toEqual(last);
  await page.close();
  await (await newTab(context)).expectState({ n: 200_000, t: 1 });
});

// A busy Chromium may drop a transaction that a page commits as it unloads. So the next two
// tests only tell the page that it unloads, and let the browser finish before they reload.

test("200,000 points that were just opened go to IndexedDB in the task that unloads the page", async ({ plaviz, page }) => {
  await page.evaluate(() => {
    const { load } = pla;
    const { put } = window.plavizHost.blobs;
    let handedOver = false;
    window.plavizHost.blobs.put = (...args) => {
      handedOver = true;
      return put(...args);
    };
    function unload() {
      dispatchEvent(new Event("pagehide"));
      window.handedOverInTime = handedOver;
    }
    window.pla = { ...pla, load: (text) => load(text).then(unload) };
  });
  const last = await loadMany(plaviz, 200_000, 15);
  expect(await page.evaluate(() => window.handedOverInTime)).toBe(true);
  await expectStored(plaviz, 200_000);
  await plaviz.reload();
  expect(await lastPoint(plaviz)).toEqual(last);
});

test("200,000 points are stored though the page unloads between two batches of their pieces", async ({ plaviz, page }) => {
  await page.evaluate(() => {
    // The page never hears that a batch is written, and idle requests keep its transaction open.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const idle = () => {
        window.betweenBatches = true;
        this.count().addEventListener("success", idle);
      };
      return Object.defineProperty(put.apply(this, args), "onsuccess", { set: idle });
    };
  });
  const last = await loadMany(plaviz, 200_000, 15);
  await page.waitForFunction(() => window.betweenBatches);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expectStored(plaviz, 200_000);
  await plaviz.reload();
  expect(await lastPoint(plaviz)).toEqual(last);
});

test("200,000 points that fit into session storage survive a reload that comes at once", async ({ plaviz, page }) => {
  await page.evaluate(() => {
    const { load } = pla;
    window.pla = { ...pla, load: (text) => load(text).then(() => setTimeout(() => location.reload())) };
  });
  const reloaded = page.waitForEvent("load");
  const last = await loadMany(plaviz, 200_000, 3);
  await reloaded;
  await plaviz.ready();
  expect(await lastPoint(plaviz)).toEqual(last);
});

test("closing the tab asks first, but only while its work is being stored", async ({ plaviz, page, context }) => {
  await page.evaluate(() => {
    const { put } = window.plavizHost.blobs;
    const released = new Promise((resolve) => (window.release = resolve));
    window.plavizHost.blobs.put = (...args) => released.then(() => put(...args));
  });
  await plaviz.press("Step");
  const last = await loadMany(plaviz, 5000, 15);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();

  await page.evaluate(() => window.release());
  await expectStored(plaviz, 5000);
  page.on("dialog", (dialog) => dialog.dismiss()); // a second question would keep the tab open
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  expect(await lastPoint(await newTab(context))).toEqual(last);
});

test("Recent is shared by the tabs, opens like a file, and forgets", async ({ plaviz, context }) => {
  const other = await newTab(context);
  await plaviz.page.bringToFront();
  await plaviz.call("load", table(sixPoints));
  const last = await loadMany(plaviz, 5000, 15);
  await plaviz.press("Clear");

  const recent = await showRecent(other);
  await expect(recent).toHaveCount(2);
  await expect(recent.first()).toContainText(String(new Date().getFullYear()));
  await recent.first().locator("[data-do=recent-open]").click();
  await other.expectState({ n: 5000 });
  expect(await lastPoint(other)).toEqual(last);

  const mine = await showRecent(plaviz);
  await mine.first().locator("[data-do=recent-delete]").click();
  await expect(mine).toHaveCount(1);
  await mine.locator("[data-do=recent-open]").click();
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);
  await (await other.reload()).expectState({ n: 5000 });
});

test("the autosave of format 1 moves over whole", async ({ unopened: plaviz, page }) => {
  const old = readFileSync(path.join(repository, "wasm/internal/save/testdata/format1.plaviz"), "utf8");
  await page.goto("licenses.txt");
  await page.evaluate((text) => localStorage.setItem("plaviz.work", text), old);
  const frame = { n: 4, t: 1, w: [1, 2.1999999999999993, 9, -2.1] };
  await (await plaviz.open()).expectState(frame);
  expect(await page.evaluate(() => localStorage.getItem("plaviz.work"))).toBe(null);
  await (await plaviz.reload()).expectState(frame);
});

test("without IndexedDB small work is kept, and large work is said not to be", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await plaviz.open();
  await plaviz.call("load", table(sixPoints));
  expect(await (await plaviz.reload()).points()).toEqual(sixPoints);
  await loadMany(plaviz, 5000, 15);
  await expect(plaviz.notice).toContainText("does not let this page store");
  await plaviz.press("Clear");
  await expect(plaviz.notice).toContainText("could not be kept in Recent");
});

test("two copies of the site on one origin share nothing, and an embed keeps nothing", async ({ unopened: plaviz, page, host }) => {
  const [first, second] = ["/first/", "/second/"].map((prefix) => host.publish(prefix, dist));
  const stored = () => page.evaluate(async () => [{ ...localStorage }, { ...sessionStorage }, await indexedDB.databases()]);

  await plaviz.open(`${first}?embed=1`);
  const { n } = await plaviz.state();
  await plaviz.call("load", table(sixPoints));
  await plaviz.reload();
  expect(await stored()).toEqual([{}, {}, []]);

  await plaviz.open(first);
  await plaviz.call("load", table(sixPoints));
  await (await plaviz.open(second)).expectState({ n });
  await (await plaviz.open(`${first}?embed=1`)).expectState({ n });
  await (await plaviz.open(first)).expectState({ n: 6 });
});

test("a tab that has not heard of another's new work leaves its blob alone", async ({ plaviz: a, context }) => {
  const b = await newTab(context);
  // Local storage reaches other tabs late. Here it never does.
  await b.page.evaluate(() => {
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      const text = getItem.call(this, key);
      return text?.includes('"points":5000') ? null : text;
    };
  });
  const last = await loadMany(a, 5000, 6);
  await expectStored(a, 5000);
  await a.page.goto("about:blank");
  await loadMany(b, 6000, 6);
  await expectStored(b, 6000);
  await a.open();
  expect(await lastPoint(a)).toEqual(last);
});

test("storing goes on after IndexedDB has failed to open", async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...args) {
      if (!sessionStorage.mended) throw new DOMException("The connection was lost.", "UnknownError");
      return open.apply(this, args);
    };
  });
  await plaviz.open();
  await loadMany(plaviz, 5000, 6);
  await expect(plaviz.notice).toContainText("does not let this page store");
  await page.evaluate(() => (sessionStorage.mended = "yes"));
  const last = await loadMany(plaviz, 6000, 6);
  await expectStored(plaviz, 6000);
  await plaviz.reload();
  expect(await lastPoint(plaviz)).toEqual(last);
});

test("a generated cloud reaches Recent, and the bin can be undone", async ({ plaviz }) => {
  await plaviz.call("generate", { n: 77 });
  await plaviz.press("Clear");
  const recent = await showRecent(plaviz);
  await expect(recent).toContainText("77 points");
  await plaviz.press("Delete Random target");
  await expect(recent).toHaveCount(0);
  await plaviz.press("Undo that");
  await expect(recent).toContainText("77 points");
});

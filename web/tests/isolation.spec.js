// The other specs rely on this: nothing that one test leaves in a shared context reaches the next.
import { expect, Plaviz, sixPoints, table, test } from "./helpers.js";

/** Writes to every kind of storage, and once more as the tab closes. */
async function leaveTraces() {
  localStorage.setItem("trace", "1");
  sessionStorage.setItem("trace", "1");
  document.cookie = "trace=1";
  await caches.open("trace");
  await new Promise((resolve) => indexedDB.open("trace").addEventListener("success", resolve));
  addEventListener("pagehide", () => localStorage.setItem("late trace", "1"));
}

async function findTraces() {
  const databases = await indexedDB.databases();
  const names = [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    document.cookie,
    ...(await caches.keys()),
    ...databases.map((database) => database.name),
  ];
  return names.filter((name) => name.includes("trace"));
}

test("after a reset, a new tab is a newcomer's", async ({ plaviz, page, context, shared }) => {
  const firstPoints = await plaviz.points();
  await plaviz.call("load", table(sixPoints));
  await page.evaluate(leaveTraces);
  expect(await page.evaluate(findTraces)).toHaveLength(5);
  await context.grantPermissions(["clipboard-read"]);

  await shared.reset();
  const next = await new Plaviz(await context.newPage()).open();
  expect(await next.points()).toEqual(firstPoints);
  expect(await next.page.evaluate(findTraces)).toEqual([]);
  const permission = await next.page.evaluate(async () => (await navigator.permissions.query({ name: "clipboard-read" })).state);
  expect(permission).not.toBe("granted");
  expect(() => context.addInitScript("")).toThrow("use freshTest");
});

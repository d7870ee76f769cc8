import { readFileSync } from "node:fs";
import path from "node:path";
import { dist, startServer } from "../tools/server.js";
import { gzippedBytes, maxGzippedBytes } from "../tools/site-size.js";
import { expect, freshTest as test } from "./helpers.js";
import { anotherBuild, assetsOf, filesIn, pack, unzip } from "./support/builds.js";

test.use({ serviceWorkers: "allow" });

async function open(page, url) {
  await page.goto(url);
  await ready(page);
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

async function ready(page) {
  await page.waitForFunction(() => window.pla);
  await page.evaluate(() => window.pla.ready);
}

async function doMainJob(page) {
  const state = () => page.evaluate(() => window.pla.state());
  const { t } = await state();
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect.poll(state).toMatchObject({ t: t + 1 });
  await page.getByRole("button", { name: "To end", exact: true }).click();
  await expect.poll(state).toMatchObject({ status: "halted" });
}

/** Returns the assets folders that the page and its plot have loaded files from. */
async function assetsInUse(page) {
  const loaded = () => performance.getEntries().map((entry) => entry.name);
  const urls = await Promise.all(page.frames().map((frame) => frame.evaluate(loaded)));
  return [...new Set(urls.join().match(/assets-\w+/g))];
}

/** Returns the assets folders that the copy of the site in page has stored. */
function storedAssets(page) {
  return page.evaluate(async () => {
    const names = (await caches.keys()).map((name) => name.split(" "));
    return names.filter(([, root]) => root === new URL("./", location).href).map(([, , assets]) => assets);
  });
}

async function untilStored(page, folder) {
  await expect.poll(() => storedAssets(page)).toContain(assetsOf(folder));
  const settled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active?.state === "activated" && navigator.serviceWorker.controller === active;
  };
  await expect.poll(() => page.evaluate(settled)).toBe(true);
}

async function visit(page, url, folder) {
  await open(page, url);
  await untilStored(page, folder);
}

test("the site is at most 5 MB gzipped", () => {
  const total = gzippedBytes(dist);
  console.log(`The site is ${total.toLocaleString("en")} bytes gzipped.`);
  expect(total).toBeLessThanOrEqual(maxGzippedBytes);
});

test("the page keeps to its own origin and its content security policy", async ({ page, context, baseURL }) => {
  const requests = [];
  const violations = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.exposeFunction("reportViolation", (text) => violations.push(text));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      window.reportViolation(`${event.effectiveDirective}: ${event.blockedURI} in ${event.sourceFile}`);
    });
  });
  await visit(page, "./", dist);
  await doMainJob(page);

  expect(requests).toContain(`${baseURL}${assetsOf(dist)}/plaviz.wasm`);
  expect(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(baseURL))).toEqual([]);
  expect(violations).toEqual([]);
});

test("another site can embed the page", async ({ page, host, baseURL }) => {
  await page.goto(host.publishPage(`<iframe width="1200" height="700" src="${baseURL}?embed=1"></iframe>`));
  const [embedded] = page.mainFrame().childFrames();
  await ready(embedded);
  await doMainJob(embedded);
});

test.describe("offline", () => {
  test("after one visit the page loads with any query", async ({ page, host }) => {
    host.cacheControl = "no-store";
    const url = host.publish("/course/", dist);
    await visit(page, url, dist);

    host.reachable = false;
    await reload(page);
    await doMainJob(page);
    for (const query of ["?lang=zh-Hans", "index.html?lang=zh-Hant", "?embed=1"]) {
      await open(page, url + query);
      expect(await page.evaluate(() => window.pla.state()), query).toMatchObject({ t: expect.any(Number) });
    }
  });

  test("a reload picks up a new build, which then replaces the stored one", async ({ page, host }, testInfo) => {
    await visit(page, host.publish("/", dist), dist);
    const next = anotherBuild(testInfo.outputPath("next"), 1);
    host.publish("/", next);
    await reload(page);
    expect(await assetsInUse(page)).toEqual([assetsOf(next)]);
    await untilStored(page, next);

    host.reachable = false;
    await reload(page);
    await doMainJob(page);
    expect(await assetsInUse(page)).toEqual([assetsOf(next)]);
    await reload(page);
    await expect.poll(() => storedAssets(page)).toEqual([assetsOf(next)]);
  });

  test("a page left open keeps its files through later builds", async ({ page, context, host }, testInfo) => {
    host.cacheControl = "no-store";
    const url = host.publish("/", dist);
    await visit(page, url, dist);
    const otherTab = await context.newPage();
    for (const digit of [1, 2]) {
      const next = anotherBuild(testInfo.outputPath(`build${digit}`), digit);
      host.publish("/", next);
      await visit(otherTab, url, next);
    }
    await reload(otherTab);
    await otherTab.close();

    const assets = filesIn(dist).filter((name) => name.startsWith("assets-"));
    const missing = await page.evaluate(async (names) => {
      const found = await Promise.all(names.map((name) => fetch(name, { cache: "no-store" })));
      return names.filter((_, index) => !found[index].ok);
    }, assets);
    expect(missing).toEqual([]);

    const plotReloaded = page.waitForResponse(/plot\.html/);
    await page.locator("iframe").evaluate((plot) => plot.contentWindow.location.reload());
    expect((await plotReloaded).status()).toBe(200);
  });

  for (const [fault, file, content] of [
    ["lacks its wasm", "/assets-111111111111/plaviz.wasm", () => null],
    ["still has the old page", "/index.html", () => readFileSync(path.join(dist, "index.html"))],
  ]) {
    test(`an upload that ${fault} leaves the stored build alone`, async ({ page, host }, testInfo) => {
      await visit(page, host.publish("/", dist), dist);
      host.publish("/", anotherBuild(testInfo.outputPath("next"), 1));
      host.overrides.set(file, content());
      const outcome = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
      });
      expect(outcome).toBe("redundant");

      host.reachable = false;
      await reload(page);
      expect(await assetsInUse(page)).toEqual([assetsOf(dist)]);
    });
  }

  test("two copies on one origin do not disturb each other", async ({ page, host }, testInfo) => {
    host.cacheControl = "no-store";
    const next = anotherBuild(testInfo.outputPath("next"), 1);
    const outer = host.publish("/a/", dist);
    const inner = host.publish("/a/b/", dist);
    await visit(page, outer, dist);
    await visit(page, inner, dist);
    host.publish("/a/", next);
    await visit(page, outer, next);
    await reload(page);

    host.reachable = false;
    await open(page, inner);
    expect(await assetsInUse(page)).toEqual([assetsOf(dist)]);
    await open(page, outer);
    expect(await assetsInUse(page)).toEqual([assetsOf(next)]);
  });
});

test("the packaged archive works under a sub-path, and the packaged server on its own", async ({ page, request, host }, testInfo) => {
  test.slow(); // a new machine has to compile the server's libraries first
  async function expectSiteWithNotices(url) {
    await open(page, url);
    await doMainJob(page);
    const notices = await (await request.get(`${url}licenses.txt`)).text();
    expect(notices).toContain("The Go Authors");
    expect(notices).toMatch(/hajimehoshi\/ebiten\/v2 v[\s\S]*Apache License/);
  }

  const { archive, binary } = pack(testInfo.outputPath("release"));
  const unpacked = testInfo.outputPath("unpacked");
  unzip(archive, unpacked);
  await expectSiteWithNotices(`${host.publish("/courses/ml/", unpacked)}plaviz/`);

  const server = await startServer(binary);
  try {
    await expectSiteWithNotices(server.url);
  } finally {
    await server.stop();
  }
});

// What a first visit downloads, and what it shows meanwhile.
import { dist } from "../tools/server.js";
import { gzippedBytes, maxGzippedBytes } from "../tools/site-size.js";
import { atMost, median, ms } from "./figures.js";
import { Tab } from "./tab.js";

export async function* download(setup) {
  const format = (bytes) => `${(bytes / 1e6).toFixed(3)} MB`;
  yield atMost("The site, gzipped", gzippedBytes(dist), maxGzippedBytes, format);

  const times = [];
  for (let round = 0; round < setup.slowRounds; round++) times.push(await firstPicture(setup));
  yield atMost("The first picture and its goal, at 1.6 Mbit/s", median(times), 2000, ms);
}

/** Resolves to the time from the navigation until a frame shows them. */
async function firstPicture(setup) {
  const tab = await Tab.begin(setup, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
    await page.addInitScript(() => {
      const shows = (id) => document.getElementById(id)?.checkVisibility();
      window.firstPicture = (async () => {
        while (!(shows("poster") && shows("hint-text"))) await new Promise(requestAnimationFrame);
        return new Promise(requestAnimationFrame);
      })();
    });
  });
  const time = await tab.page.evaluate(() => window.firstPicture);
  await tab.close();
  return time;
}

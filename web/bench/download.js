// What a first visit downloads, and what it shows meanwhile.
import { dist } from "../tools/server.js";
import { gzippedBytes, maxGzippedBytes } from "../tools/site-size.js";
import { atMost, holds, ms } from "./figures.js";
import { Tab } from "./tab.js";

export async function* download(site) {
  const format = (bytes) => `${(bytes / 1e6).toFixed(3)} MB`;
  yield atMost("The site, gzipped", gzippedBytes(dist), maxGzippedBytes, format);

  // The request for the wasm is never answered.
  const { page } = await Tab.begin(site, (fresh) => fresh.route("**/*.wasm", () => {}));
  const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  const painted = await page.waitForFunction(firstPaint, null, { timeout: 10_000 }).then((time) => time.jsonValue(), () => 0);
  const parts = await Promise.all(["#plot", "#transport", "#side", "#tools", "#loading"].map((part) => page.isVisible(part)));
  yield holds("The layout paints before the wasm arrives", painted > 0 && parts.every(Boolean), `after ${ms(painted)}`);
}

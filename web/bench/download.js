// What a first visit downloads, and what it shows meanwhile.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../tools/server.js";
import { atMost, holds, ms } from "./figures.js";
import { Tab } from "./tab.js";

export async function* download(site) {
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(file.parentPath, file.name))).length, 0);
  yield atMost("The site, gzipped", bytes / 1e6, 3.5, (size) => `${size.toFixed(3)} MB`);

  // The request for the wasm is never answered.
  const { page } = await Tab.begin(site, (fresh) => fresh.route("**/*.wasm", () => {}));
  const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  const painted = await page.waitForFunction(firstPaint, null, { timeout: 10_000 }).then((time) => time.jsonValue(), () => 0);
  const parts = await Promise.all(["#plot", "#transport", "#side", "#controls", "#loading"].map((part) => page.isVisible(part)));
  yield holds("The layout paints before the wasm arrives", painted > 0 && parts.every(Boolean), `after ${ms(painted)}`);
}

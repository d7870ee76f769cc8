// Installs Chromium unless there is one: Debian's package where that needs no password, else Playwright's.
import { findChromium } from "./chromium.js";
import { installDebianPackages, succeeds } from "./programs.js";

if (!findChromium()) installDebianPackages(["chromium", "chromium-headless-shell", "fonts-dejavu-core"]);
if (!findChromium()) succeeds(["npx", "playwright", "install", "--no-shell", "chromium"]);
if (!findChromium()) {
  console.error("Could not install Chromium. Install it or Chrome yourself, and set CHROMIUM to its path.");
  process.exit(1);
}

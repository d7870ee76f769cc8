// Installs Chromium unless there is one: Debian's package where that needs no password, else Playwright's.
import { spawnSync } from "node:child_process";
import { findChromium, hasCommand } from "./chromium.js";

function succeeds([command, ...args], stdio = "inherit") {
  return spawnSync(command, args, { stdio, cwd: new URL("..", import.meta.url) }).status === 0;
}

function installDebianPackage() {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  if (!hasCommand("apt-get") || !succeeds([...asRoot, "true"], "ignore")) return;
  const aptGet = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  succeeds([...aptGet, "update"]); // one unreachable source need not stop the installation
  succeeds([...aptGet, "install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core"]);
}

if (!findChromium()) installDebianPackage();
if (!findChromium()) succeeds(["npx", "playwright", "install", "--no-shell", "chromium"]);
if (!findChromium()) {
  console.error("Could not install Chromium. Install it or Chrome yourself, and set CHROMIUM to its path.");
  process.exit(1);
}

// Finding and installing the programs that the tests need.
import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/** Returns the path of the first of the named programs that is on PATH, or undefined. A name may be a full path. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(isProgram);
}

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Runs a command in the web folder, and reports whether it succeeded. */
export function succeeds([command, ...args], stdio = "inherit") {
  return spawnSync(command, args, { stdio, cwd: new URL("..", import.meta.url) }).status === 0;
}

/** Installs Debian packages where that is possible without a password, and otherwise does nothing. */
export function installDebianPackages(names) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  if (!findProgram("apt-get") || !succeeds([...asRoot, "true"], "ignore")) return;
  const aptGet = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  // One unreachable source need not stop the installation, so a failed update is ignored.
  succeeds([...aptGet, "update"]);
  succeeds([...aptGet, "install", "--yes", "--no-install-recommends", ...names]);
}

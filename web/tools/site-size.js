import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const maxGzippedBytes = 5_000_000;

/** Returns the sum of the gzipped sizes of all files under folder. */
export function gzippedBytes(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map((file) => gzipSync(readFileSync(path.join(file.parentPath, file.name))).length);
  return sizes.reduce((sum, size) => sum + size);
}

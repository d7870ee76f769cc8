import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inflateRawSync } from "node:zlib";
import { dist, repository } from "../../tools/server.js";

/** Returns the paths of all files under folder, relative to it. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
}

export function assetsOf(folder) {
  return readdirSync(folder).find((name) => name.startsWith("assets-"));
}

/** Copies the built site to folder as if it were another build, whose hash repeats digit. */
export function anotherBuild(folder, digit) {
  const from = assetsOf(dist);
  const to = `assets-${String(digit).repeat(12)}`;
  cpSync(dist, folder, { recursive: true });
  renameSync(path.join(folder, from), path.join(folder, to));
  for (const name of ["index.html", "sw.js"]) {
    const file = path.join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
  }
  return folder;
}

/** Packages the built site into folder, and returns the paths of the archive and the server. */
export function pack(folder) {
  execFileSync("go", ["run", "./web/cmd/pack", "-site", dist, "-out", folder], { cwd: repository });
  const binary = readdirSync(folder).find((name) => !name.endsWith(".zip"));
  return { archive: path.join(folder, "plaviz-site.zip"), binary: path.join(folder, binary) };
}

/** Unpacks a zip archive of deflated files. Node has no reader, and unzip may not be installed. */
export function unzip(archive, folder) {
  const zip = readFileSync(archive);
  // The offsets are those of the zip format's end record, directory entries and local headers.
  const endRecord = zip.length - 22;
  let entry = zip.readUInt32LE(endRecord + 16);
  while (entry < endRecord) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((field) => zip.readUInt16LE(entry + field));
    const file = path.join(folder, zip.toString("utf8", entry + 46, entry + 46 + nameLength));
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(entry + 20))));
    entry += 46 + nameLength + extraLength + commentLength;
  }
}

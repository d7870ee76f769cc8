// Installs Debian's python3, which runs the programs that the page writes in the Go tests, unless it is there.
import { findProgram, installDebianPackages } from "./programs.js";

if (!findProgram("python3")) installDebianPackages(["python3"]);
if (!findProgram("python3")) {
  console.error("Could not install python3. That needs apt-get, and root or sudo without a password.");
  process.exit(1);
}

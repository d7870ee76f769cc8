// Installs Debian's packages for the tests in Firefox and WebKit, unless the programs are there.
import { findProgram, installDebianPackages } from "./programs.js";

const needs = [
  { programs: ["firefox-esr", "firefox"], debianPackage: "firefox-esr" },
  { programs: ["WebKitWebDriver"], debianPackage: "webkit2gtk-driver" },
  { programs: ["Xvfb"], debianPackage: "xvfb" },
];
// Both browsers draw WebGL with Mesa's software renderer, which their packages do not require.
const graphicsPackages = ["libegl1", "libgl1", "libgl1-mesa-dri", "fonts-dejavu-core"];

function missingPackages() {
  return needs.filter(({ programs }) => !findProgram(...programs)).map(({ debianPackage }) => debianPackage);
}

if (missingPackages().length > 0) installDebianPackages([...missingPackages(), ...graphicsPackages]);
if (missingPackages().length > 0) {
  console.error(`Could not install ${missingPackages().join(", ")}. That needs apt-get, and root or sudo without a password.`);
  process.exit(1);
}

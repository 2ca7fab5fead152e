// Installs the system tools and the npm packages that a fresh clone lacks, then builds.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findActionlint, installActionlint } from "./actionlint.mjs";

const isLinux = process.platform === "linux";
const isWindows = process.platform === "win32";
const isForWine = process.argv.includes("--for-wine");
const isForTests = process.argv.includes("--for-tests");

/** @type {{ command: string, debian: string, probe?: string[], others?: string[] }[]} */
const TOOLS = [
  { command: "gcc", debian: "build-essential" },
  { command: "g++", debian: "build-essential" },
  ...(isWindows ? [] : [{ command: "make", debian: "make" }]),
  ...(isLinux ? [{ command: "valgrind", debian: "valgrind" }] : []),
  { command: "python3", debian: "python3", others: isWindows ? ["python", "py"] : [] },
  { command: "javac", debian: "default-jdk-headless", probe: ["-version"] },
  { command: "git", debian: "git" },
  ...(isLinux ? [{ command: "bwrap", debian: "bubblewrap" }] : []),
  ...(isLinux && isForTests
    ? [
        { command: "chromium", debian: "chromium" },
        { command: "chromium-headless-shell", debian: "chromium-headless-shell" },
        { command: "unzip", debian: "unzip", probe: ["-v"] },
        { command: "xz", debian: "xz-utils" },
      ]
    : []),
  ...(isLinux && (isForTests || isForWine)
    ? [{ command: "x86_64-w64-mingw32-gcc", debian: "gcc-mingw-w64-x86-64-win32" }]
    : []),
  ...(isForWine ? [{ command: "wine", debian: "wine wine64" }] : []),
  // Without a sandbox, root runs programs as another user. That user cannot reach a Python in a
  // home folder, so the system's Python is needed too.
  ...(isLinux ? [{ command: "/usr/bin/python3", debian: "python3" }] : []),
];

/** @param {string[]} args */
const aptGet = (...args) =>
  spawnSync("apt-get", args, {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });

const missingTools = () =>
  TOOLS.filter(({ command, probe = ["--version"], others = [] }) =>
    [command, ...others].every((name) => spawnSync(name, probe, { stdio: "ignore" }).status !== 0),
  );
const packagesOf = (/** @type {typeof TOOLS} */ tools) => [
  ...new Set(tools.flatMap(({ debian }) => debian.split(" "))),
];

let missing = missingTools();
if (missing.length > 0 && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  aptGet("update", "-qq");
  aptGet("install", "-y", "-qq", "--no-install-recommends", ...packagesOf(missing));
  missing = missingTools();
}
if (missing.length > 0) {
  console.error(`Missing: ${missing.map(({ command }) => command).join(", ")}.`);
  console.error(
    isLinux && existsSync("/etc/debian_version")
      ? `To install: sudo apt install ${packagesOf(missing).join(" ")}`
      : 'After the build, "node dist/cli.js doctor" says how to install each language.',
  );
  if (process.env.CI) process.exit(2);
}

await import("./prepare.mjs");

// This comes last because actionlint goes into node_modules, which `npm ci` empties.
if (isForTests && !findActionlint()) {
  installActionlint();
  if (!findActionlint()) {
    console.error("Missing: actionlint. Put it, or micromamba, on the PATH.");
    if (process.env.CI) process.exit(2);
  }
}

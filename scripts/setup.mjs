// Installs what a fresh clone lacks. Plain JavaScript, since it runs before any package is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const LOCK_COPY = "node_modules/.gabarito-lock";
const isLinux = process.platform === "linux";

/** @type {{ command: string, debian: string, probe?: string[] }[]} */
const TOOLS = [
  { command: "gcc", debian: "build-essential" },
  { command: "g++", debian: "build-essential" },
  { command: "python3", debian: "python3" },
  { command: "javac", debian: "default-jdk-headless", probe: ["-version"] },
  { command: "git", debian: "git" },
  ...(isLinux ? [{ command: "bwrap", debian: "bubblewrap" }] : []),
  // Without a sandbox, root runs programs as a user who cannot reach a Python in a home folder.
  ...(isLinux ? [{ command: "/usr/bin/python3", debian: "python3" }] : []),
];

/** @param {string} command @param {string[]} args */
function run(command, ...args) {
  const { status } = spawnSync(command, args, {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    shell: process.platform === "win32",
  });
  return status === 0;
}

const missingTools = () =>
  TOOLS.filter(
    ({ command, probe = ["--version"] }) =>
      spawnSync(command, probe, { stdio: "ignore" }).status !== 0,
  );
const packagesOf = (/** @type {typeof TOOLS} */ tools) => [
  ...new Set(tools.map(({ debian }) => debian)),
];

let missing = missingTools();
if (missing.length > 0 && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packagesOf(missing));
  missing = missingTools();
}
if (missing.length > 0) {
  console.error(`Missing: ${missing.map(({ command }) => command).join(", ")}.`);
  console.error(`On Debian or Ubuntu: sudo apt install ${packagesOf(missing).join(" ")}`);
  if (process.env.CI) process.exit(2);
}

const lock = readFileSync("package-lock.json", "utf8");
if (!existsSync(LOCK_COPY) || readFileSync(LOCK_COPY, "utf8") !== lock) {
  if (!run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"))
    process.exit(2);
  writeFileSync(LOCK_COPY, lock);
}
if (!run("npm", "run", "--silent", "build")) process.exit(2);

// Installs the locked packages if they are not there, and builds. Plain JavaScript, since it runs
// before any package is installed: npm leaves them out for a global install from git.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const LOCK_COPY = "node_modules/.gabarito-lock";

/** @param {string[]} args */
function npm(...args) {
  const { status } = spawnSync("npm", [...args, "--global=false", `--prefix=${process.cwd()}`], {
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(2);
}

const lock = readFileSync("package-lock.json", "utf8");
const isStale = existsSync(LOCK_COPY) && readFileSync(LOCK_COPY, "utf8") !== lock;
// During npm's own install the packages are already the right ones, and must be left alone.
const isInstalling = process.env.npm_lifecycle_event === "prepare";
if (!existsSync("node_modules/tsx") || (isStale && !isInstalling))
  npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--dry-run=false");
writeFileSync(LOCK_COPY, lock);
npm("run", "--silent", "build");

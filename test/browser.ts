import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/**
 * The headless shell has no window around the page, and takes half the time. It crashes where
 * WebAssembly reads out of bounds, so the web pack needs a whole browser.
 */
export const launchHeadlessShell = () => launch(["chromium-headless-shell", ...BROWSERS]);

export const launchChromium = (flags: string[] = []) => launch(BROWSERS, flags);

function launch(commands: string[], flags: string[] = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = commands
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium is not installed.");
  // Chromium refuses to start as root with its own sandbox.
  return chromium.launch({
    executablePath,
    args: [...QUIET, ...flags],
    chromiumSandbox: process.getuid?.() !== 0,
  });
}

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

export function launchChromium() {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium is not installed.");
  // Chromium refuses to start as root with its own sandbox.
  return chromium.launch({
    executablePath,
    args: QUIET,
    chromiumSandbox: process.getuid?.() !== 0,
  });
}

import { playReference } from "../api/play.ts";
import type { SaveOptions } from "../api/save-scenarios.ts";
import { say } from "../messages/index.ts";
import { settingsFrom, warn } from "./terminal.ts";

export async function play(name: string, args: string[], flags: SaveOptions): Promise<number> {
  const terminal = { input: process.stdin, output: process.stdout };
  const endedWell = await playReference(name, args, terminal, settingsFrom(flags));
  if (!endedWell) warn(say.authoring.play.failed());
  return endedWell ? 0 : 2;
}

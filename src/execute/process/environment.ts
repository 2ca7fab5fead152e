import { devNull } from "node:os";
import { delimiter, dirname } from "node:path";
import type { Limits } from "../../model/run.ts";
import type { RunSetting } from "../languages/language.ts";
import type { SessionPaths } from "./session.ts";

/** Noon UTC on 2 March 2026. Goldens that print the date depend on it, so it never changes. */
export const PINNED_EPOCH = 1_772_452_800;

export const settingOf = (
  paths: SessionPaths,
  { tools }: Pick<RunSetting, "tools">,
  limits: Limits,
  epoch = PINNED_EPOCH,
): RunSetting => ({ tools, limits, epoch, ...paths });

/** A program inherits nothing from the caller's environment, except what Windows requires. */
export function environmentFor({ tools, scratch, epoch }: RunSetting): Record<string, string> {
  const { SystemRoot } = process.env;
  return {
    PATH: [...new Set([...Object.values(tools).map(dirname), "/usr/bin", "/bin"])].join(delimiter),
    HOME: scratch,
    TMPDIR: scratch,
    LANG: "C.UTF-8",
    TZ: "UTC",
    // Node refuses to start if this file exists and cannot be read.
    OPENSSL_CONF: devNull,
    GABARITO_EPOCH: String(epoch),
    ...(SystemRoot && { SystemRoot, TEMP: scratch }),
  };
}

import type { Settings } from "../api/settings.ts";
import type { Verification } from "../api/verification.ts";
import { holds } from "../api/verification.ts";
import type { VerifySettings } from "../api/verify.ts";
import { verifyAll } from "../api/verify-all.ts";
import { counterexampleJson } from "../report/hunt.ts";
import { bulleted, indented, symbolOf } from "../report/terminal.ts";
import { inert } from "../support/inert.ts";
import type { Phrase } from "../support/language.ts";
import { survivorLines } from "./mutants.ts";
import type { RunFlags } from "./terminal.ts";
import { print, printJson, settingsFrom, terminalStyle } from "./terminal.ts";

export type VerifyFlags = RunFlags & Omit<VerifySettings, keyof Settings>;

function printText(assignment: string, checks: Verification[], isSaving: boolean): void {
  const style = terminalStyle();
  const marked = (symbol: string) => (text: Phrase) => bulleted(symbol, text(), style.width - 2);
  const lines = checks.flatMap(({ claim, problems, warnings = [], figures }) => [
    ...(problems.length > 0
      ? problems.flatMap(marked(symbolOf("fail", style)))
      : marked(symbolOf("pass", style))(claim)),
    ...warnings.flatMap(marked(style.colours.yellow("!"))),
    ...indented(figures ? survivorLines(figures.survivors, isSaving) : []),
  ]);
  print([style.colours.bold(inert(assignment)), ...indented(lines)].join("\n"));
}

function checkJson({ figures, ...check }: Verification) {
  const survivors = figures?.survivors.map(({ game, ...survivor }) => ({
    ...survivor,
    game: game && counterexampleJson(game),
  }));
  return { ...check, ...figures, survivors };
}

export async function verify(name: string | undefined, flags: VerifyFlags): Promise<number> {
  const { save, format } = flags;
  const assignments: object[] = [];
  let sound = true;
  for await (const { assignment, checks } of verifyAll(name, settingsFrom(flags))) {
    if (format === "text") printText(assignment, checks, save !== undefined);
    assignments.push({ assignment, checks: checks.map(checkJson) });
    sound &&= checks.every(holds);
  }
  if (format === "json") printJson({ sound, assignments });
  return sound ? 0 : 1;
}

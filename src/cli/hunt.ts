import type { HuntSettings } from "../api/hunt.ts";
import { huntSubmission, openHuntable, saveCounterexample } from "../api/hunt.ts";
import type { Settings } from "../api/settings.ts";
import { scenarioYaml } from "../assignment/new-scenario.ts";
import { scenarioFor } from "../hunt/proposal.ts";
import { say } from "../messages/index.ts";
import type { Counterexample, HuntResult } from "../model/hunt.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { checkCommand, noteLines } from "../report/failure.ts";
import { counterexampleJson, counterexampleLines, prose, yamlLines } from "../report/hunt.ts";
import { joinedSections } from "../report/terminal.ts";
import { inert } from "../support/inert.ts";
import { asOperand } from "../support/paths.ts";
import type { RunFlags } from "./terminal.ts";
import { print, printJson, settingsFrom, terminalStyle } from "./terminal.ts";

const words = say.hunting;

export type HuntFlags = RunFlags & Omit<HuntSettings, keyof Settings> & { class?: boolean };

function huntCommand(
  spec: Spec,
  path: string,
  { seed, time, games, showHidden }: HuntFlags,
): string[] {
  const budget = Object.entries({ seed: seed || undefined, time, games }).flatMap(
    ([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)]),
  );
  return ["gabarito", "hunt", spec.name, path, ...budget, ...(showHidden ? ["--show-hidden"] : [])];
}

function adviceOn(spec: Spec, found: Counterexample, isSaving: boolean): string[] {
  const style = terminalStyle();
  const scenario = scenarioFor(spec, found, words.newId());
  return [
    ...(found.origin.kind === "recombined" ? prose(words.recombined(), style) : []),
    ...(scenario && !isSaving
      ? [...prose(words.toSave(), style), ...yamlLines(scenarioYaml(scenario))]
      : []),
  ];
}

function reportOn(
  spec: Spec,
  path: string,
  graded: SubmissionResult,
  hunted: HuntResult | undefined,
  flags: HuntFlags,
): string {
  const style = terminalStyle();
  const context = {
    title: spec.title,
    style,
    checkCommand: checkCommand(spec, 0, path),
    huntCommand: huntCommand(spec, path, flags),
  };
  const { found, games = 0 } = hunted ?? {};
  const isFlawed = graded.criteria.some(
    ({ kind, verdict }) => kind === "behaviour" && (verdict === "fail" || verdict === "review"),
  );
  const nothing = [
    words.nothing({ games }),
    ...(hunted?.ranOut ? [words.ranOut()] : []),
    ...(isFlawed ? [words.seeCheck()] : []),
  ].join(" ");
  const sections = [
    [style.colours.bold(inert(`${spec.title}: ${graded.program?.entry ?? graded.name}`))],
    graded.notes
      .filter(({ kind }) => !hunted || kind === "chosen")
      .flatMap((note) => noteLines(note, style)),
    graded.notes.some(({ kind }) => kind === "chosen") ? prose(words.maybeAClass(), style) : [],
    hunted && found
      ? counterexampleLines(spec, found, hunted, context)
      : hunted
        ? prose(nothing, style)
        : [],
    found ? adviceOn(spec, found, flags.save !== undefined) : [],
  ];
  return joinedSections(sections);
}

export async function hunt(name: string, typedPath: string, flags: HuntFlags): Promise<number> {
  const settings = settingsFrom(flags);
  const path = asOperand(typedPath);
  using opened = await openHuntable(name, settings);
  const { spec } = opened.assignment;
  if (flags.class) {
    const { printClassHunt } = await import("./hunt-class.ts");
    return await printClassHunt(opened, path, settings);
  }

  const { result: graded, hunted } = await huntSubmission(opened, path, settings);
  const { found, games = 0 } = hunted ?? {};
  // A program that cannot be run already fails the empty game.
  const unrunnable = hunted
    ? {}
    : {
        found: true,
        args: [],
        stdin: [],
        cause: graded.criteria.find(({ cause }) => cause)?.cause,
        notes: graded.notes,
      };
  if (flags.format === "json")
    printJson({
      found: found !== undefined,
      games,
      ranOut: hunted?.ranOut,
      ...(found && counterexampleJson(found)),
      ...unrunnable,
    });
  else print(reportOn(spec, path, graded, hunted, flags));
  if (flags.save !== undefined && found)
    await saveCounterexample(spec, found, flags.save, settings);
  return found || !hunted ? 1 : 0;
}

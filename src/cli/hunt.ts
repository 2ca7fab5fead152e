import { existsSync } from "node:fs";
import { scenarioYaml } from "../assignment/new-scenario.ts";
import { graderFor } from "../grade/submission.ts";
import { withTarget } from "../hunt/context.ts";
import { scenarioFor } from "../hunt/proposal.ts";
import { search } from "../hunt/search.ts";
import { explain } from "../hunt/target.ts";
import { readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import type { Counterexample, HuntResult } from "../model/hunt.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { forStudent } from "../report/audience.ts";
import { noteLines } from "../report/failure.ts";
import { counterexampleLines, prose, yamlLines } from "../report/hunt.ts";
import { errorOf } from "../report/phrases.ts";
import { Fault } from "../support/fault.ts";
import { inert } from "../support/inert.ts";
import { asOperand } from "../support/paths.ts";
import {
  checkCommand,
  intakeRules,
  openAssignment,
  print,
  printJson,
  terminalStyle,
  warn,
  withGradingContext,
} from "./context.ts";
import { budgetOf, counterexampleJson, type HuntOptions, withHuntContext } from "./hunting.ts";
import { completed, requireSaveable, saveScenarios } from "./save.ts";

const words = say.hunting;

function huntCommand(
  spec: Spec,
  path: string,
  { seed, time, games, showHidden }: HuntOptions,
): string[] {
  const flags = Object.entries({ seed: seed || undefined, time, games }).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  return ["gabarito", "hunt", spec.name, path, ...flags, ...(showHidden ? ["--show-hidden"] : [])];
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
  options: HuntOptions,
): string {
  const style = terminalStyle();
  const context = {
    title: spec.title,
    style,
    checkCommand: checkCommand(spec, 0, path),
    huntCommand: huntCommand(spec, path, options),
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
    found ? adviceOn(spec, found, options.save !== undefined) : [],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export async function hunt(name: string, typedPath: string, options: HuntOptions): Promise<number> {
  const opened = await openAssignment(name);
  const { spec, refereeCode } = opened.assignment;
  const { jobs, seed, save: id } = options;
  const path = asOperand(typedPath);
  if (!opened.reference && refereeCode === undefined) throw new Fault(words.needsReference(spec));
  if (id !== undefined) await requireSaveable(spec, name, id, options);
  else if (options.hidden || options.criteria) throw new Fault(say.authoring.play.onlyWithSave());
  if (options.class) return (await import("./hunt-class.ts")).huntClass(opened, path, options);
  if (!existsSync(path)) throw new Fault(say.intake.noSubmission({ path }));

  const submission = await readSubmission(path, intakeRules(spec));
  const { graded, hunted } = await withGradingContext(
    spec,
    { ...options, secrets: [path] },
    async (context) => {
      const { result, programs } = await graderFor(opened.assignment, context).grade(
        submission.id,
        async () => submission,
        { concurrency: jobs, seed },
      );
      if (result.error !== undefined) throw new Fault(errorOf(result) ?? "");
      const outcome = await withHuntContext(opened, context, options, (hunt) =>
        withTarget(hunt, programs, { concurrency: jobs, seed }, async (target) => {
          const own = await search(hunt, target, budgetOf(options));
          if (own.found) await explain(target, own.found);
          return own;
        }),
      );
      return { graded: forStudent(result), hunted: outcome };
    },
  );

  const { found, games = 0 } = hunted ?? {};
  // A program that cannot be run fails the shortest game of all.
  const unrunnable = hunted
    ? {}
    : {
        found: true,
        args: [],
        stdin: [],
        cause: graded.criteria.find(({ cause }) => cause)?.cause,
        notes: graded.notes,
      };
  if (options.format === "json")
    printJson({
      found: found !== undefined,
      games,
      ranOut: hunted?.ranOut,
      ...(found && counterexampleJson(found)),
      ...unrunnable,
    });
  else print(reportOn(spec, path, graded, hunted, options));
  if (id !== undefined && found) {
    const scenario = scenarioFor(spec, found, id);
    if (scenario) await saveScenarios(spec, [completed(spec, scenario, options)], options);
    else
      warn(
        found.origin.kind === "scenario"
          ? words.alreadyThere({ id: found.evidence.scenario })
          : words.onlyByReferee(),
      );
  }
  return found || !hunted ? 1 : 0;
}

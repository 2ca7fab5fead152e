import { FIXTURE_LIST, readDeclaredLosses } from "../assignment/fixtures.ts";
import { recordCommand } from "../assignment/goldens.ts";
import { bundledIds } from "../assignment/locate.ts";
import type { Reference } from "../assignment/reference.ts";
import { gradeClass } from "../grade/class.ts";
import type { GradingContext } from "../grade/context.ts";
import { type DecoyFinding, tryDecoys } from "../grade/decoys.ts";
import { type Grader, graderFor } from "../grade/submission.ts";
import { openClass } from "../intake/read-class.ts";
import { say } from "../messages/index.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { errorOf } from "../report/phrases.ts";
import { indented, symbolOf, wrapped } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { inert } from "../support/inert.ts";
import type { Phrase } from "../support/language.ts";
import {
  intakeRules,
  openAssignment,
  print,
  printJson,
  type RunOptions,
  requireReference,
  terminalStyle,
  withGradingContext,
} from "./context.ts";
import type { HuntOptions } from "./hunting.ts";
import { freshGoldens } from "./record.ts";
import { completed, requireSaveable, saveScenarios } from "./save.ts";

const words = say.authoring.verify;

export interface VerifyOptions extends HuntOptions {
  mutate?: boolean;
}

export interface Verification {
  check: "goldens" | "reference" | "decoys" | "fixtures" | "mutants";
  /** What holds if there are no problems. */
  claim: Phrase;
  problems: Phrase[];
  warnings?: Phrase[];
  /** More lines for the text, and more fields for the JSON. */
  details?: string[];
  figures?: object;
}

const holds = ({ problems }: Verification): boolean => problems.length === 0;

const lostIn = (criteria: CriterionResult[]): string[] =>
  criteria
    .filter(({ verdict }) => verdict !== "withheld")
    .filter(({ kind, verdict, points }) =>
      kind === "source"
        ? points > 0 && verdict !== "pass" && verdict !== "review"
        : kind === "behaviour" && verdict !== "pass",
    )
    .map(({ id }) => id);

async function verifyGoldens(
  context: GradingContext,
  reference: Reference,
  jobs: number,
): Promise<Verification> {
  const fresh = await freshGoldens(context, reference, jobs);
  const drifted = fresh
    .filter(({ change }) => change === "changed")
    .map(({ scenario }) => scenario.id);
  const problem = () => words.drifted({ ids: drifted, command: recordCommand(context.spec) });
  return {
    check: "goldens",
    claim: () => words.goldens({ count: fresh.length }),
    problems: drifted.length > 0 ? [problem] : [],
  };
}

async function verifyReference(
  grader: Grader,
  { program }: Reference,
  { jobs, seed }: RunOptions,
): Promise<Verification> {
  const lost = lostIn(
    (await grader.gradePrograms([program], { concurrency: jobs, seed })).criteria,
  );
  return {
    check: "reference",
    claim: words.reference,
    problems: lost.length > 0 ? [() => words.referenceLoses({ ids: lost })] : [],
  };
}

async function verifyDecoys(assignment: Assignment, seed: number): Promise<Verification> {
  const findings = await tryDecoys(assignment, seed);
  const who = ({ decoy, golden = "" }: DecoyFinding) => words.decoy[decoy]({ golden });
  const kinds = [...new Set(findings.map(({ decoy }) => decoy))];
  return {
    check: "decoys",
    claim: () => words.decoys({ kinds: kinds.map((kind) => words.decoyKinds[kind]()) }),
    problems: findings
      .filter(({ earns }) => earns.length > 0)
      .map((found) => () => words.decoyEarns({ who: who(found), ids: found.earns })),
    warnings: findings
      .filter(({ passes }) => passes.length > 0)
      .map((found) => () => words.decoyPasses({ who: who(found), ids: found.passes })),
  };
}

async function verifyFixtures(
  spec: Spec,
  grader: Grader,
  options: RunOptions,
): Promise<Verification[]> {
  const folder = spec.fixtures;
  if (!isFolder(folder)) return [];
  const entries = (await openClass(folder, intakeRules(spec))).entries.filter(
    ({ source }) => source !== FIXTURE_LIST,
  );
  const declared = readDeclaredLosses(
    spec,
    entries.map(({ id }) => id),
  );
  const results = await gradeClass(grader, entries, options);
  const problems = entries.flatMap((_, index) => {
    const result = results.result(index);
    const [{ id, criteria }, error] = [result, errorOf(result)];
    if (error !== undefined) throw new Fault(words.ungraded({ id, error }));
    const [lost, expected] = [lostIn(criteria), declared.get(id)];
    if (expected?.toSorted().join() === lost.toSorted().join()) return [];
    const facts = {
      id,
      lost: lost.join(", "),
      declared: expected?.join(", ") ?? "",
      file: FIXTURE_LIST,
    };
    return [() => (expected ? words.misdeclared : words.undeclared)(facts)];
  });
  results.close();
  return [
    {
      check: "fixtures",
      claim: () => words.fixtures({ count: entries.length }),
      problems,
    },
  ];
}

async function verifyOne(name: string, options: VerifyOptions) {
  const { assignment, reference } = await openAssignment(name);
  const { spec } = assignment;
  if (options.mutate) await requireReference(spec);
  if (options.save !== undefined) await requireSaveable(spec, name, options.save, options);
  return withGradingContext(spec, options, async (context) => {
    const grader = graderFor(assignment, context);
    const ofReference = reference
      ? [
          await verifyGoldens(context, reference, options.jobs),
          await verifyReference(grader, reference, options),
        ]
      : [];
    const checks = [
      ...ofReference,
      await verifyDecoys(assignment, options.seed),
      ...(await verifyFixtures(spec, grader, options)),
    ];
    // If the reference itself fails, every mutant would seem to be caught.
    if (!options.mutate || !reference || !ofReference.every(holds))
      return { spec, checks, scenarios: [] };
    const { verifyMutants } = await import("./mutate.ts");
    const { verification, scenarios } = await verifyMutants(
      { assignment, reference },
      context,
      options,
    );
    return { spec, checks: [...checks, verification], scenarios };
  });
}

function printText(assignment: string, checks: Verification[]): void {
  const style = terminalStyle();
  const marked = (symbol: string) => (text: Phrase) =>
    wrapped(text(), style.width - 4).map((line, index) => `${index === 0 ? symbol : " "} ${line}`);
  const lines = checks.flatMap(({ claim, problems, warnings = [], details = [] }) => [
    ...(problems.length > 0
      ? problems.flatMap(marked(symbolOf("fail", style)))
      : marked(symbolOf("pass", style))(claim)),
    ...warnings.flatMap(marked(style.colours.yellow("!"))),
    ...indented(details),
  ]);
  print([style.colours.bold(inert(assignment)), ...indented(lines)].join("\n"));
}

export async function verify(name: string | undefined, options: VerifyOptions): Promise<number> {
  const { mutate, time, games, save } = options;
  if (!mutate && (time ?? games ?? save) !== undefined)
    throw new Fault(say.hunting.onlyWithMutate());
  const assignments = [];
  for (const each of name === undefined ? bundledIds() : [name]) {
    const { spec, checks, scenarios } = await verifyOne(each, options);
    if (options.format === "text") printText(spec.id, checks);
    if (save !== undefined && scenarios.length > 0)
      await saveScenarios(
        spec,
        scenarios.map((scenario) => completed(spec, scenario, options)),
        options,
      );
    assignments.push({
      assignment: spec.id,
      checks: checks.map(({ details, figures, ...check }) => ({ ...check, ...figures })),
    });
  }
  const sound = assignments.every(({ checks }) => checks.every(holds));
  if (options.format === "json") printJson({ sound, assignments });
  return sound ? 0 : 1;
}

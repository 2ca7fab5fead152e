import { gradeClass } from "../grade/class.ts";
import { type DecoyFinding, tryDecoys } from "../grade/decoys.ts";
import type { Reference } from "../grade/reference.ts";
import { type Grader, graderFor } from "../grade/submission.ts";
import type { Workshop } from "../grade/workshop.ts";
import { openClass } from "../intake/class.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { indented, symbolOf, wrapped } from "../report/terminal.ts";
import { FIXTURE_LIST, readDeclaredLosses } from "../spec/fixtures.ts";
import { recordCommand } from "../spec/goldens.ts";
import { bundledIds } from "../spec/locate.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { inert } from "../support/inert.ts";
import { count, listOf } from "../support/wording.ts";
import {
  type Format,
  intakeRules,
  openAssignment,
  print,
  printJson,
  type RunOptions,
  terminalStyle,
  withWorkshop,
} from "./context.ts";
import { freshGoldens } from "./record.ts";

interface Verification {
  check: "goldens" | "reference" | "decoys" | "fixtures";
  /** What holds if there are no problems. */
  claim: string;
  problems: string[];
  warnings?: string[];
}

const lostIn = (criteria: CriterionResult[]): string[] =>
  criteria
    .filter(({ kind, verdict, points }) =>
      kind === "source"
        ? points > 0 && verdict !== "pass" && verdict !== "review"
        : kind === "behaviour" && verdict !== "pass",
    )
    .map(({ id }) => id);

async function verifyGoldens(
  workshop: Workshop,
  reference: Reference,
  jobs: number,
): Promise<Verification> {
  const fresh = await freshGoldens(workshop, reference, jobs);
  const drifted = fresh
    .filter(({ change }) => change !== "unchanged")
    .map(({ scenario }) => scenario.id);
  const problem = `The reference no longer prints the golden of ${listOf(drifted)}. Run: ${recordCommand(workshop.spec)}`;
  return {
    check: "goldens",
    claim: `${count(fresh.length, "golden")} current`,
    problems: drifted.length > 0 ? [problem] : [],
  };
}

async function verifyReference(
  grader: Grader,
  { program }: Reference,
  { jobs, seed }: RunOptions,
): Promise<Verification> {
  const lost = lostIn((await grader.gradePrograms([program], { lanes: jobs, seed })).criteria);
  return {
    check: "reference",
    claim: "the reference earns every automatic point",
    problems: lost.length > 0 ? [`The reference loses ${listOf(lost)}.`] : [],
  };
}

async function verifyDecoys(assignment: Assignment, seed: number): Promise<Verification> {
  const findings = await tryDecoys(assignment, seed);
  const who = ({ decoy, golden }: DecoyFinding) =>
    ({
      silent: "A silent program",
      echo: "A program that echoes its input",
      fixed: `A program that always prints the golden of ${golden}`,
    })[decoy];
  return {
    check: "decoys",
    claim: `${listOf([...new Set(findings.map(({ decoy }) => (decoy === "fixed" ? "fixed-golden" : decoy)))])} decoys earn nothing`,
    problems: findings
      .filter(({ earns }) => earns.length > 0)
      .map(
        (found) => `${who(found)} earns ${listOf(found.earns)}. Add scenarios that it cannot pass.`,
      ),
    warnings: findings
      .filter(({ passes }) => passes.length > 0)
      .map(
        (found) =>
          `${who(found)} earns nothing, yet it passes ${listOf(found.passes)}, and so may one that does little more.`,
      ),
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
    const { id, criteria, error } = results.result(index);
    if (error !== undefined) throw new Fault(`The fixture ${id} could not be graded: ${error}`);
    const [lost, expected] = [lostIn(criteria), declared.get(id)];
    if (expected?.toSorted().join() === lost.toSorted().join()) return [];
    const declaration = expected
      ? `declares [${expected.join(", ")}]`
      : `is not listed in ${FIXTURE_LIST}`;
    return [`${id} loses [${lost.join(", ")}], and ${declaration}.`];
  });
  results.close();
  return [
    {
      check: "fixtures",
      claim: `${count(entries.length, "fixture")} losing exactly the declared criteria`,
      problems,
    },
  ];
}

async function verifyOne(
  name: string,
  options: RunOptions,
): Promise<{ assignment: string; checks: Verification[] }> {
  const { assignment, reference } = await openAssignment(name);
  const { spec } = assignment;
  const checks = await withWorkshop(spec, options, async (workshop) => {
    const grader = graderFor(assignment, workshop);
    const ofReference = reference
      ? [
          await verifyGoldens(workshop, reference, options.jobs),
          await verifyReference(grader, reference, options),
        ]
      : [];
    return [
      ...ofReference,
      await verifyDecoys(assignment, options.seed),
      ...(await verifyFixtures(spec, grader, options)),
    ];
  });
  return { assignment: spec.id, checks };
}

function printText(assignment: string, checks: Verification[]): void {
  const style = terminalStyle();
  const marked = (symbol: string) => (text: string) =>
    wrapped(text, style.width - 4).map((line, index) => `${index === 0 ? symbol : " "} ${line}`);
  const lines = checks.flatMap(({ claim, problems, warnings = [] }) => [
    ...(problems.length > 0
      ? problems.flatMap(marked(symbolOf("fail", style)))
      : marked(symbolOf("pass", style))(claim)),
    ...warnings.flatMap(marked(style.colours.yellow("!"))),
  ]);
  print([style.colours.bold(inert(assignment)), ...indented(lines)].join("\n"));
}

export async function verify(
  name: string | undefined,
  options: RunOptions & { format: Format },
): Promise<number> {
  const assignments = [];
  for (const each of name === undefined ? bundledIds() : [name]) {
    const verified = await verifyOne(each, options);
    if (options.format === "text") printText(verified.assignment, verified.checks);
    assignments.push(verified);
  }
  const sound = assignments.every(({ checks }) =>
    checks.every(({ problems }) => problems.length === 0),
  );
  if (options.format === "json") printJson({ sound, assignments });
  return sound ? 0 : 1;
}

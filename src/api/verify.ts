import { FIXTURE_LIST, readDeclaredLosses } from "../assignment/fixtures.ts";
import { recordCommand } from "../assignment/goldens.ts";
import type { Reference } from "../assignment/reference.ts";
import { unjudgedFiles } from "../compare/files/unjudged.ts";
import { checkerWarnings, refusedGoldens } from "../grade/checker/soundness.ts";
import { gradeClass } from "../grade/class.ts";
import type { Grader, GradingContext } from "../grade/context.ts";
import { graderFor } from "../grade/context.ts";
import { type DecoyFinding, tryDecoys } from "../grade/decoys.ts";
import { gradeProgram } from "../grade/program.ts";
import { openClass } from "../intake/read-class.ts";
import { say } from "../messages/index.ts";
import { isCheckerView } from "../model/checker.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { errorOf } from "../report/phrases.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import type { HuntSettings } from "./hunt.ts";
import type { ReadyAssignment } from "./open-assignment.ts";
import { intakeRules, requireReference } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import { freshGoldens } from "./record.ts";
import { inspectionWarnings } from "./reference-checks.ts";
import { requireSaveable } from "./save-scenarios.ts";
import type { Settings } from "./settings.ts";
import type { Verification } from "./verification.ts";
import { holds } from "./verification.ts";

const words = say.authoring.verify;

export interface VerifySettings extends HuntSettings {
  mutate?: boolean;
}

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
  { jobs, seed }: Settings,
): Promise<Verification> {
  const { criteria } = await gradeProgram(grader, [program], { concurrency: jobs, seed });
  const lost = lostIn(criteria);
  const warnings = inspectionWarnings(
    grader.spec,
    criteria.flatMap(({ inspection }) => inspection ?? []),
  );
  return {
    check: "reference",
    claim: words.reference,
    problems: lost.length > 0 ? [() => words.referenceLoses({ ids: lost })] : [],
    ...(warnings.length > 0 && { warnings }),
  };
}

async function verifyCheckers({ testCases, runCheckers }: Grader): Promise<Verification[]> {
  const count = testCases.filter(({ views }) => views.some(isCheckerView)).length;
  if (count === 0) return [];
  const problems = [...(await refusedGoldens(testCases, runCheckers)).values()];
  const warnings = await checkerWarnings(testCases, runCheckers);
  return [{ check: "checker", claim: () => say.checker.accepts({ count }), problems, warnings }];
}

async function verifyDecoys(grader: Grader, seed: number): Promise<Verification> {
  const findings = await tryDecoys(grader, seed);
  const who = ({ decoy, golden = "" }: DecoyFinding) => words.decoy[decoy]({ golden });
  const kinds = [...new Set(findings.map(({ decoy }) => decoy))];
  const names = unjudgedFiles(grader.assignment);
  return {
    check: "decoys",
    claim: () => words.decoys({ kinds: kinds.map((kind) => words.decoyKinds[kind]()) }),
    problems: findings
      .filter(({ earns }) => earns.length > 0)
      .map((found) => () => words.decoyEarns({ who: who(found), ids: found.earns })),
    warnings: [
      ...findings
        .filter(({ passes }) => passes.length > 0)
        .map((found) => () => words.decoyPasses({ who: who(found), ids: found.passes })),
      ...(names.length > 0 ? [() => say.files.record.unjudged({ names })] : []),
    ],
  };
}

/** A spec's fixtures, and the criteria that each is declared to lose. */
export async function readFixtures(spec: Spec) {
  const all = await openClass(spec.fixtures, intakeRules(spec));
  const entries = all.entries.filter(({ source }) => source !== FIXTURE_LIST);
  const ids = entries.map(({ id }) => id);
  return { entries, declared: readDeclaredLosses(spec, ids) };
}

export async function verifyFixtures(grader: Grader, settings: Settings): Promise<Verification[]> {
  const { spec } = grader;
  if (!isFolder(spec.fixtures)) return [];
  const { entries, declared } = await readFixtures(spec);
  using results = await gradeClass(grader, entries, settings);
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
  return [
    {
      check: "fixtures",
      claim: () => words.fixtures({ count: entries.length }),
      problems,
    },
  ];
}

/**
 * Checks that the goldens are current, that the reference earns everything and that the spec
 * catches faults.
 */
export async function verifyAssignment(
  opened: ReadyAssignment,
  name: string,
  settings: VerifySettings,
): Promise<Verification[]> {
  const { assignment, reference } = opened;
  const { spec } = assignment;
  if (settings.mutate) await requireReference(spec);
  if (settings.save !== undefined) await requireSaveable(spec, name, settings);
  using context = await openContext(spec, settings);
  const grader = graderFor(assignment, context);
  const ofCheckers = await verifyCheckers(grader);
  // Nothing else can be judged with a checker that is wrong.
  if (!ofCheckers.every(holds)) return ofCheckers;
  const ofReference = reference
    ? [
        await verifyGoldens(context, reference, settings.jobs),
        await verifyReference(grader, reference, settings),
      ]
    : [];
  const checks = [
    ...ofReference,
    ...ofCheckers,
    await verifyDecoys(grader, settings.seed),
    ...(await verifyFixtures(grader, settings)),
  ];
  // If the reference itself fails, every mutant would seem to be caught.
  if (!settings.mutate || !reference || !ofReference.every(holds)) return checks;
  const { verifyMutants } = await import("./mutants.ts");
  return [...checks, await verifyMutants(assignment, reference, context, settings)];
}

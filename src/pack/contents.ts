import { basename } from "node:path";
import { GOLDEN_FOLDER, goldenPath, readGoldens, storedText } from "../assignment/goldens.ts";
import { bundleForPack, SPEC_MODULES } from "../assignment/modules.ts";
import type { Reference } from "../assignment/reference.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { isCheckerView } from "../model/checker.ts";
import type { PackFacts, RefereeScope, Scenario, Spec } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { required } from "../support/required.ts";
import type { SourceFile } from "../support/source-file.ts";
import { textFile } from "../support/source-file.ts";
import { givenFiles, requirePublic } from "./given-files.ts";
import { withNamedFiles } from "./named-files.ts";
import { PLAYABLE_FILE, playableOf } from "./playable-reference.ts";
import { packedRequirements } from "./requirements.ts";
import { packedSpecText } from "./spec-text.ts";

const STARTER_FOLDER = "starter";
/** What a pack may hold besides its handout. */
export const PACK_PATHS = [
  SPEC_FILE,
  GOLDEN_FOLDER,
  STARTER_FOLDER,
  PLAYABLE_FILE,
  ...SPEC_MODULES,
];

export interface PackChoices {
  hidden: boolean;
  referee: boolean;
  checkers: boolean;
  reference: boolean;
}

export interface PackContents extends PackFacts {
  files: SourceFile[];
  scenarios: Scenario[];
  /** The paths of the checkers that it holds. */
  checkers: string[];
}

/** The criteria that a pack cannot decide, for lack of a scenario or of the referee. */
export function withheldFrom(spec: Spec, kept: Scenario[], absentReferee?: RefereeScope): string[] {
  const ids = new Set(kept.map(({ id }) => id));
  const unchecked = spec.criteria
    .filter(
      ({ id, checks, inspection }) =>
        (inspection === "memory" && kept.length < spec.scenarios.length) ||
        spec.pack?.withheld.includes(id) ||
        checks.some(({ scenario }) => !ids.has(scenario)) ||
        absentReferee?.criteria.includes(id),
    )
    .map(({ id }) => id);
  const withheld = new Set(unchecked);
  for (const id of withheld)
    for (const dependant of spec.criteria.filter(({ requires }) => requires.includes(id)))
      withheld.add(dependant.id);
  return spec.criteria
    .filter(({ id, kind }) => kind !== "manual" && withheld.has(id))
    .map(({ id }) => id);
}

/** How many scenarios each `partial` criterion loses, if that is all that keeps it from a verdict. */
function leftOutOf(spec: Spec, kept: Scenario[], withheld: string[], absentReferee?: RefereeScope) {
  const ids = new Set(kept.map(({ id }) => id));
  const counts = spec.criteria.flatMap(({ id, partial, checks, requires }) => {
    const count = checks.filter(({ scenario }) => !ids.has(scenario)).length;
    const lacksMore =
      absentReferee?.criteria.includes(id) || requires.some((one) => withheld.includes(one));
    return partial && count > 0 && !lacksMore ? [[id, count] as const] : [];
  });
  return counts.length > 0 ? Object.fromEntries(counts) : spec.pack?.leftOut;
}

/**
 * Builds a pack's files. Only what is allowed is added, and nothing is copied and then removed, so
 * that nothing secret can be left in by mistake.
 */
export async function packContents(
  spec: Spec,
  reference: Reference | undefined,
  choices: PackChoices,
): Promise<PackContents> {
  const [views, referee] = await Promise.all(
    SPEC_MODULES.map((name) => bundleForPack(spec.folder, name)),
  );
  const modules = [
    ...(views ? [{ ...views, path: "views.ts" }] : []),
    ...(referee && choices.referee ? [{ ...referee, path: "referee.ts" }] : []),
  ];
  if (!choices.hidden)
    for (const input of modules.flatMap(({ inputs }) => inputs)) requirePublic(spec, input);

  const checked = groupBy(
    spec.criteria.flatMap(({ checks }) =>
      checks.flatMap(({ scenario, view }) => (isCheckerView(view) ? { scenario, ...view } : [])),
    ),
    ({ scenario }) => scenario,
  );
  const scenarios = spec.scenarios.filter(
    ({ id, hidden }) => (choices.hidden || !hidden) && (choices.checkers || !checked.has(id)),
  );
  const checkers = [
    ...new Set(scenarios.flatMap(({ id }) => checked.get(id) ?? []).map(({ program }) => program)),
  ];
  const absentReferee = choices.referee ? undefined : spec.referee;
  const withheld = withheldFrom(spec, scenarios, absentReferee);
  const facts = {
    withheld,
    leftOut: leftOutOf(spec, scenarios, withheld, absentReferee),
    overruling: spec.pack?.overruling || absentReferee?.overrules || undefined,
  };
  const handout = spec.handout.map((path) => basename(path));
  const clash = handout.find(
    (name, index) => PACK_PATHS.includes(name) || handout.indexOf(name) < index,
  );
  if (clash) throw new Fault(say.packing.clash({ name: clash }));
  const starter =
    spec.starter &&
    (isFolder(spec.starter) ? STARTER_FOLDER : `${STARTER_FOLDER}/${basename(spec.starter)}`);
  const requirements = packedRequirements(spec, readGoldens(spec, undefined), scenarios);
  const files = [
    textFile(
      SPEC_FILE,
      packedSpecText(spec, { ...facts, scenarios, checkers, handout, starter, requirements }),
    ),
    ...spec.handout.flatMap((path) => givenFiles(spec, reference, path)),
    ...(spec.starter ? givenFiles(spec, reference, spec.starter, starter) : []),
    ...scenarios.map((scenario) =>
      textFile(goldenPath(scenario), required(storedText(spec, scenario), "a golden file")),
    ),
    ...modules.map(({ path, code }) => textFile(path, code)),
    ...(choices.reference && reference ? [playableOf(reference.program)] : []),
  ];
  return { ...facts, files: withNamedFiles(spec, scenarios, files), scenarios, checkers };
}

import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { BUILT_IN_LANGUAGES } from "../execute/languages/table.ts";
import { say } from "../messages/index.ts";
import { idInList, scaleOf } from "../model/parts.ts";
import type { Criterion, Levels, Part, Spec } from "../model/spec.ts";
import { hashOf } from "../support/hash.ts";
import { isWithin } from "../support/paths.ts";
import type { LoadedSpec } from "./loaded-spec.ts";
import { assignmentName, holdsSpec } from "./locate.ts";
import { relativePath } from "./named-files.ts";
import { keysAt, specSchema } from "./schema.ts";
import { readSpecFile, SPEC_FILE, type SpecLocation, specFrom } from "./spec.ts";
import { validate } from "./validate.ts";
import type { YamlFile, YamlProblem } from "./yaml-file.ts";

const words = say.parts.spec;

/** A file with an unhelpful name may be tried on every part, so the work grows with the square. */
export const MOST_PARTS = 50;
const LIST_KEYS = [
  "version",
  "title",
  "parts",
  "languages",
  "latePenalty",
  "handout",
  "fixtures",
  "pack",
];

export const isList = ({ data }: YamlFile): boolean =>
  typeof data === "object" && data !== null && "parts" in data;

/** A part as the list's spec declares it. */
interface Declared extends Omit<Part, "spec"> {
  folder: string;
}

function problemWithFolder(root: string, written: string, folder?: string): string | undefined {
  const path = { path: written };
  if (folder === undefined) return words.outside(path);
  if (!holdsSpec(folder)) return words.missing(path);
  return isWithin(realpathSync(folder), realpathSync(root)) ? undefined : words.outside(path);
}

/** Ids become folders of a pack and the start of other ids, so `A` clashes with `a` and `a.b`. */
function areAlike(a: string, b: string): boolean {
  const [x = "", y = ""] = [a, b].map((id) => idInList(id.normalize().toLowerCase(), ""));
  return x.startsWith(y) || y.startsWith(x);
}

function declaredParts(file: YamlFile, root: string): Declared[] {
  const misplaced = keysAt([]).filter(
    (key) => !LIST_KEYS.includes(key) && key in (file.data as object),
  );
  if (misplaced.length > 0)
    file.refuse(misplaced.map((key) => ({ path: [key], message: words.notOnList({ key }) })));
  const { parts = {} } = validate(file, specSchema, keysAt);
  const order = file.keysInOrder(["parts"]);
  const entries = Object.entries(parts).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  if (entries.length === 0 || entries.length > MOST_PARTS) {
    const message = entries.length === 0 ? words.none() : words.tooMany({ most: MOST_PARTS });
    file.refuse([{ path: ["parts"], message }]);
  }

  const problems: YamlProblem[] = [];
  const declared = entries.map(([id, { spec: written, points }], index) => {
    const path = relativePath(written);
    const folder = path && join(root, posix.basename(path) === SPEC_FILE ? `${path}/..` : path);
    const message = problemWithFolder(root, written, folder);
    if (message) problems.push({ path: ["parts", id, "spec"], message });
    const [other] = entries.slice(0, index).find(([earlier]) => areAlike(earlier, id)) ?? [];
    if (other) problems.push({ path: ["parts", id], message: words.alike({ id, other }) });
    return { id, points, folder: folder ?? root };
  });
  if (problems.length > 0) file.refuse(problems);
  return declared;
}

function criteriaOf(part: Part): Criterion[] {
  const inList = (id: string) => idInList(part.id, id);
  const scale = scaleOf(part);
  return part.spec.criteria.map((criterion) => ({
    ...criterion,
    id: inList(criterion.id),
    points: criterion.points * scale,
    requires: criterion.requires.map(inList),
    checks: criterion.checks.map((check) => ({ ...check, scenario: inList(check.scenario) })),
  }));
}

function levelsIn({ id, spec: { levels } }: Part): Levels[] {
  if (!levels) return [];
  const steps = levels.steps.map((step) => ({
    ...step,
    criteria: step.criteria.map((criterion) => idInList(id, criterion)),
  }));
  return [{ ...levels, steps }];
}

/**
 * The list as one spec, with every part's criteria and scenarios. Marks, rosters and reports read
 * it like any other. Programs are graded only against the parts.
 */
function listSpec(file: YamlFile, location: SpecLocation, parts: Part[]): Spec {
  const { parts: _, ...own } = file.data as Record<string, unknown>;
  const customLanguages = [
    ...new Map(parts.flatMap(({ spec }) => spec.customLanguages).map((one) => [one.id, one])),
  ].map(([, language]) => language);

  // The list's own keys are read as an ordinary spec's, which must have a scenario.
  const alone = specFrom({ ...file, data: { ...own, scenarios: { any: {} } } }, location, {
    languages: [...BUILT_IN_LANGUAGES, ...customLanguages].map(({ id }) => id),
    customViews: [],
    hasReferee: false,
  });
  const withheld = parts.flatMap(
    ({ id, spec }) => spec.pack?.withheld.map((criterion) => idInList(id, criterion)) ?? [],
  );
  const secrets = [alone, ...parts.map(({ spec }) => spec)]
    .flatMap(({ folder, archive, reference, fixtures }) => [folder, archive, reference, fixtures])
    .filter((path) => path !== undefined);
  return {
    ...alone,
    secrets,
    partLevels: parts.flatMap(levelsIn),
    customLanguages,
    parts: parts.map((part) => ({
      ...part,
      spec: { ...part.spec, secrets, languages: part.spec.languages ?? alone.languages },
    })),
    pack: alone.pack && { withheld },
    scenarios: parts.flatMap(({ id, spec }) =>
      spec.scenarios.map((scenario) => ({ ...scenario, id: idInList(id, scenario.id) })),
    ),
    criteria: parts.flatMap(criteriaOf),
    hasRubric: true,
  };
}

/** Loads a list of exercises. `loadPart` loads an ordinary spec. */
export async function loadList(
  file: YamlFile,
  location: SpecLocation,
  loadPart: (location: SpecLocation, file: YamlFile) => Promise<LoadedSpec>,
): Promise<LoadedSpec> {
  const warnings = [...file.warnings];
  const loaded: (Part & { own: LoadedSpec })[] = [];
  for (const { id, points, folder } of declaredParts(file, location.folder)) {
    const refuse = (key: string, message: string) =>
      file.refuse([{ path: ["parts", id, key], message }]);
    const [name, ownFile] = [assignmentName(folder), readSpecFile(folder)];
    if (isList(ownFile)) refuse("spec", words.nested({ path: name }));
    const own = await loadPart({ folder, name }, ownFile);
    const part = { id, points, spec: own.spec };
    if (!Number.isFinite(scaleOf(part))) refuse("points", words.worthless(part));
    warnings.push(...own.warnings);
    if (own.spec.latePenalty > 0 && !own.spec.pack)
      warnings.push(`${ownFile.placeOf(["latePenalty"])}: ${words.ownPenalty(part)}`);
    loaded.push({ ...part, own });
  }
  const spec = listSpec(
    file,
    location,
    loaded.map(({ own, ...part }) => part),
  );
  return {
    spec,
    views: new Map(),
    warnings,
    fingerprint: hashOf(loaded.map(({ own }) => own.fingerprint)),
    parts: new Map(
      loaded.map(({ id, own }, index) => [
        id,
        { ...own, spec: spec.parts?.[index]?.spec ?? own.spec },
      ]),
    ),
  };
}

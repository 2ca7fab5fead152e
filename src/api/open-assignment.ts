import { readFileSync } from "node:fs";
import { loadSpec, withGoldens } from "../assignment/load.ts";
import type { LoadedSpec } from "../assignment/loaded-spec.ts";
import { locateAssignment } from "../assignment/locate.ts";
import type { Reference } from "../assignment/reference.ts";
import { loadReference } from "../assignment/reference.ts";
import { extensionsOf } from "../execute/find-programs.ts";
import { languageTable } from "../execute/languages/table.ts";
import type { IntakeRules } from "../intake/collector.ts";
import { readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import type { Assignment } from "../model/assignment.ts";
import { idInList, withParts } from "../model/parts.ts";
import type { Spec } from "../model/spec.ts";
import { once } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, readTree } from "../support/files.ts";
import { realPaths } from "../support/paths.ts";
import { removeFolder } from "../support/temporary.ts";
import type { Settings } from "./settings.ts";

/** Disposing of an open spec or assignment removes the folder that its ZIP was unpacked into. */
export interface OpenSpec extends LoadedSpec, Disposable {}

export interface OpenAssignment extends ReadyAssignment, Disposable {}

export interface ReadyAssignment {
  assignment: Assignment;
  reference?: Reference;
  /** The parts of a list of exercises, by their ids. */
  parts?: ReadonlyMap<string, ReadyAssignment>;
}

type Warner = Pick<Settings, "warn">;

async function open<Value>(
  name: string,
  { warn }: Warner,
  complete: (loaded: LoadedSpec) => Promise<Value>,
): Promise<Value & Disposable> {
  const place = await locateAssignment(name);
  const dispose = () => void (place.archive && removeFolder(place.folder));
  try {
    const loaded = await loadSpec(place);
    for (const text of loaded.warnings) warn(say.authoring.warning({ text }));
    return { ...(await complete(loaded)), [Symbol.dispose]: dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}

/** Opens a spec without its goldens. The name is a bundled id, a folder or a pack's ZIP. */
export const openSpec = (name: string, settings: Warner): Promise<OpenSpec> =>
  open(name, settings, async (loaded) => loaded);

/**
 * Adds the goldens, the reference and the starter to a spec. `name` is that of the assignment, or
 * of its list, in the command that mends a stale golden.
 */
export async function readyAssignment(
  loaded: LoadedSpec,
  name = loaded.spec.name,
): Promise<ReadyAssignment> {
  const { spec, views, fingerprint } = loaded;
  if (!loaded.parts) {
    const reference = await loadReference(spec);
    const extensions = extensionsOf(languageTable(spec.customLanguages));
    const starter = spec.starter ? (await readSubmission(spec.starter, { extensions })).files : [];
    const recorded = withGoldens({ ...loaded, spec: { ...spec, name } }, reference?.hash);
    return { assignment: { ...recorded, spec, starter }, reference };
  }
  const parts = new Map<string, ReadyAssignment>();
  for (const [id, part] of loaded.parts) parts.set(id, await readyAssignment(part, name));
  const assignments = new Map(Array.from(parts, ([id, { assignment }]) => [id, assignment]));
  const goldens = new Map(
    [...assignments].flatMap(([part, own]) =>
      Array.from(own.goldens, ([id, golden]) => [idInList(part, id), golden] as const),
    ),
  );
  return {
    assignment: { spec, views, fingerprint, goldens, starter: [], parts: assignments },
    parts,
  };
}

export const openAssignment = (name: string, settings: Warner): Promise<OpenAssignment> =>
  open(name, settings, readyAssignment);

export async function requireReference(spec: Spec): Promise<Reference> {
  const reference = await loadReference(spec);
  if (!reference)
    throw new Fault((spec.pack ? say.spec.packHasNoReference : say.spec.noReference)(spec));
  return reference;
}

/** The real paths of the assignment's own files and folders, which no output may replace. */
export const pathsOfSpec = (spec: Spec): string[] =>
  withParts(spec).flatMap(({ folder, archive, reference, starter, handout }) =>
    realPaths([folder, archive, reference, starter, ...handout]),
  );

/** If the assignment's own files lie inside a submission's folder, they are not part of it. */
export const intakeRules = (spec: Spec, excluded: (string | undefined)[] = []): IntakeRules => ({
  extensions: extensionsOf(languageTable(spec.customLanguages)),
  keepsBuildScripts: withParts(spec).some(({ build }) => build === "make"),
  excluded: realPaths([
    spec.folder,
    spec.archive,
    ...withParts(spec).map(({ reference }) => reference),
    ...excluded,
  ]),
  given: once(() => [
    ...withParts(spec).flatMap(({ namedFiles }) => namedFiles.map(({ file }) => file)),
    ...realPaths(withParts(spec).flatMap(({ handout, starter }) => [...handout, starter])).flatMap(
      (path) => (isFolder(path) ? readTree(path) : { path, content: readFileSync(path) }),
    ),
  ]),
});

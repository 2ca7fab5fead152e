import { join, posix, resolve } from "node:path";
import { graderFor } from "../grade/context.ts";
import { mayStartHiddenGames, startsHiddenGames } from "../grade/hidden-games.ts";
import { isZip } from "../intake/file-kinds.ts";
import { say } from "../messages/index.ts";
import { limitsFeedback } from "../model/feedback.ts";
import { withParts } from "../model/parts.ts";
import type { Spec } from "../model/spec.ts";
import type { WebPackData } from "../model/web-pack.ts";
import { PACK_PATHS, type PackContents, packContents } from "../pack/contents.ts";
import { listContents, type PackedPart, stalePaths } from "../pack/list.ts";
import { writePackFolder, writeZip } from "../pack/write.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { isWithin, realPaths } from "../support/paths.ts";
import { required } from "../support/required.ts";
import { openAssignment, pathsOfSpec, type ReadyAssignment } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import { requirePagePath, runnableInBrowser, writeWebPack } from "./pack-web.ts";
import { inPart } from "./parts.ts";
import type { Settings } from "./settings.ts";

const words = say.packing;

export interface PackOptions {
  out: string;
  for: "students" | "web" | "gradescope";
  referee: boolean;
  checker?: boolean;
  withReference?: boolean;
}

export interface WrittenPack {
  spec: Spec;
  out: string;
  contents: PackContents;
  /** The paths of all that was written. An autograder holds more than the pack's contents. */
  paths: string[];
  /** The criteria that students cannot fully check. */
  withheld: string[];
  warnings: string[];
  /** Present for a web pack. */
  page?: WebPackData;
}

async function playsHiddenGames(
  { assignment, reference }: ReadyAssignment,
  settings: Settings,
): Promise<boolean> {
  if (!mayStartHiddenGames(assignment)) return false;
  using context = await openContext(assignment.spec, settings);
  return await startsHiddenGames(graderFor(assignment, context), reference?.program);
}

/** A checker that is one file brings along what it imports, which may be a module of the reference. */
function sourcesOfChecker({ checkers = [], folder }: Spec, path: string): string[] {
  const { sources = [] } = checkers.find((one) => one.path === path) ?? {};
  return isFolder(join(folder, path))
    ? [path]
    : sources.map((source) => posix.join(posix.dirname(path), source.path));
}

type Packed = Pick<WrittenPack, "contents" | "warnings">;

async function packOne(opened: ReadyAssignment, options: PackOptions & Settings): Promise<Packed> {
  const { assignment, reference } = opened;
  const { spec } = assignment;
  const isForStudents = options.for !== "gradescope";
  const inBrowser = options.for === "web" ? runnableInBrowser(assignment) : undefined;
  if (options.withReference && !reference) throw new Fault(say.spec.noReference(spec));
  const hasHiddenGames =
    isForStudents && options.referee && (await playsHiddenGames(opened, options));
  const contents = await packContents(spec, reference, {
    hidden: !isForStudents,
    referee: options.referee && !hasHiddenGames && (inBrowser?.referee ?? true),
    checkers: (options.checker ?? true) && (inBrowser?.checkers ?? true),
    reference: options.withReference ?? false,
  });
  const isLimited = isForStudents && limitsFeedback({ ...spec, scenarios: contents.scenarios });
  const warnings = [
    ...(inBrowser?.warnings ?? []),
    options.withReference && words.readable(),
    isLimited && say.feedback.pack.readableGoldens(),
    isLimited && options.withReference && say.feedback.pack.playable(),
    isForStudents &&
      contents.checkers.length > 0 &&
      say.checker.readable({
        paths: contents.checkers.flatMap((path) => sourcesOfChecker(spec, path)),
      }),
    hasHiddenGames && say.feedback.pack.hiddenGames(),
    contents.overruling && words.overruling(),
  ].filter((text) => typeof text === "string");
  return { contents, warnings };
}

async function packList(list: ReadyAssignment, options: PackOptions & Settings): Promise<Packed> {
  const { spec } = list.assignment;
  const parts: (PackedPart & Packed)[] = [];
  for (const part of spec.parts ?? []) {
    const opened = required(list.parts?.get(part.id), `the part ${part.id}`);
    const packed = await inPart(part.id, options, (own) => packOne(opened, own));
    parts.push({ ...part, ...packed, reference: opened.reference });
  }
  const said = parts.flatMap(({ id, warnings }) => warnings.map((text) => ({ id, text })));
  return {
    contents: listContents(spec, parts, options.for !== "gradescope"),
    warnings: Array.from(
      groupBy(said, ({ text }) => text),
      ([text, same]) => `${same.map(({ id }) => id).join(", ")}: ${text}`,
    ),
  };
}

/** Writes a pack for students, as files or as a web page, or an autograder for Gradescope. */
export async function writePack(
  name: string,
  options: PackOptions & Settings,
): Promise<WrittenPack> {
  using opened = await openAssignment(name, options);
  const { spec } = opened.assignment;
  const isForStudents = options.for !== "gradescope";
  if (!isForStudents && (options.withReference || !options.referee || options.checker === false))
    throw new Fault(words.onlyForStudents());
  const out = resolve(
    isForStudents || isZip(options.out) ? options.out : join(options.out, "autograder.zip"),
  );
  const removed = realPaths(PACK_PATHS.map((path) => join(out, path)));
  const isReplaced = (source: string) =>
    realPaths([out]).includes(source) || removed.some((path) => isWithin(source, path));
  if (pathsOfSpec(spec).some(isReplaced)) throw new Fault(words.ontoItself());
  if (options.for === "web") requirePagePath(out);

  const { contents, warnings } = await (spec.parts ? packList : packOne)(opened, options);
  const files = isForStudents
    ? contents.files
    : await (await import("../pack/gradescope.ts")).autograderFiles(spec, contents.files);
  const page = options.for === "web" ? await writeWebPack(out, files, opened) : undefined;
  if (isZip(out)) await writeZip(out, files);
  else if (!page) writePackFolder(out, files, stalePaths(spec, out));
  if (options.withReference && page?.playable.length === 0)
    warnings.push(say.web.pack.unplayable());

  if (isForStudents && withParts(spec).every(({ handout }) => handout.length === 0))
    warnings.unshift(words.noHandout());
  // A page also lacks the tools that read source.
  const needTools = page ? spec.criteria.filter(({ kind }) => kind === "source") : [];
  const withheld = [...new Set([...contents.withheld, ...needTools.map(({ id }) => id)])];
  return { spec, out, contents, paths: files.map(({ path }) => path), withheld, warnings, page };
}

import { relative, sep } from "node:path";
import { bundleViews } from "../../assignment/modules.ts";
import { acceptedLanguages } from "../../execute/course-code/course-code.ts";
import { languageTable } from "../../execute/languages/table.ts";
import { sharedDriver, withDriverOf } from "../../grade/harnesses.ts";
import { isOnlyFunctions, playableProgram } from "../../grade/playing.ts";
import type { Assignment } from "../../model/assignment.ts";
import { withParts } from "../../model/parts.ts";
import type { Spec } from "../../model/spec.ts";
import {
  type PackedReference,
  TOOLCHAIN_OF,
  type WebAssignment,
  type WebPackData,
  type WebToolchain,
} from "../../model/web-pack.ts";
import { language } from "../../support/language.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { readPackedReference } from "../playable-reference.ts";
import { handoutHtml } from "./handout.ts";
import { functionBody } from "./scripts.ts";

/** The toolchain that runs a language in a browser, if there is one. */
export const toolchainFor = ({ customLanguages }: Spec, id: string): WebToolchain | undefined =>
  customLanguages.some((one) => one.id === id) ? undefined : TOOLCHAIN_OF[id];

/** The paths are those of a temporary folder, and mean nothing in a browser. */
const withoutPaths = ({ archive, secrets, starter, ...spec }: Spec): Spec => ({
  ...spec,
  ...{ folder: "", name: spec.id, fixtures: "", handout: [] },
  parts: spec.parts?.map((part) => ({ ...part, spec: withoutPaths(part.spec) })),
});

function playableIn(spec: Spec): PackedReference | undefined {
  const packed = readPackedReference(spec);
  const program = packed && toolchainFor(spec, packed.language) && playableProgram(spec, packed);
  return program && !isOnlyFunctions(spec, withDriverOf(program, sharedDriver(spec)))
    ? packed
    : undefined;
}

/** Turns a pack that has been opened into what a browser needs of it. */
export async function webAssignment({ views, parts, ...own }: Assignment): Promise<WebAssignment> {
  const { spec } = own;
  const code = await bundleViews(spec.folder);
  const inner = Array.from(
    parts ?? [],
    async ([id, part]) => [id, await webAssignment(part)] as const,
  );
  return {
    ...own,
    spec: withoutPaths(spec),
    viewsCode: code && (await functionBody(code, spec.folder)),
    reference: playableIn(spec),
    parts: parts && new Map(await Promise.all(inner)),
  };
}

/** The files of the pack that are meant for students to read or to start from. */
function givenIn(pack: Spec, files: SourceFile[]) {
  const specs = withParts(pack);
  const inPack = (path: string) => relative(pack.folder, path).split(sep).join("/");
  const under = (paths: string[]) =>
    paths.flatMap((start) =>
      files.filter(({ path }) => `${path}/`.startsWith(`${inPack(start)}/`)),
    );
  const others = specs.flatMap(({ folder, starter, provided = [] }) => [
    ...(starter ? [starter] : []),
    ...provided.map(({ path }) => `${folder}/${path}`),
  ]);
  return { handout: under(specs.flatMap(({ handout }) => handout)), others: under(others) };
}

/** `first` is the toolchain that students most likely use, which the page starts at once. */
export function webPackData(
  pack: Spec,
  whole: WebAssignment,
  files: SourceFile[],
  first?: WebToolchain,
): WebPackData {
  const exercises = [...(whole.parts ?? [[undefined, whole] as const])];
  const accepted = exercises.flatMap(([, { spec }]) =>
    acceptedLanguages(spec, languageTable(spec.customLanguages)).map(({ id, name }) => ({
      name,
      toolchain: toolchainFor(spec, id),
    })),
  );
  const names = (isRun: boolean) => [
    ...new Set(
      accepted.flatMap(({ name, toolchain }) => (Boolean(toolchain) === isRun ? name : [])),
    ),
  ];
  const ofOwnCode = exercises.flatMap(([, { spec, reference }]) =>
    [...(spec.checkers ?? []), ...(reference ? [reference] : [])].map((one) =>
      toolchainFor(spec, one.language),
    ),
  );
  const toolchains = [...accepted.map(({ toolchain }) => toolchain), ...ofOwnCode];
  const { handout, others } = givenIn(pack, files);
  return {
    lang: language(),
    title: pack.title,
    languages: names(true),
    otherLanguages: names(false),
    toolchains: [
      ...new Set(toolchains.includes(first) ? [first, ...toolchains] : toolchains),
    ].filter((one) => one !== undefined),
    handout: handout.flatMap((file) => handoutHtml(file, files) ?? []),
    downloads: [...new Set([...handout, ...others])].map(({ path, content }) => ({
      path,
      content: content.toString("base64"),
    })),
    playable: exercises.flatMap(([part, { spec, reference }]) =>
      reference ? { part, title: spec.title, args: spec.scenarios[0]?.args ?? [] } : [],
    ),
  };
}

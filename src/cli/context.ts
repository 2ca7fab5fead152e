import { realpathSync } from "node:fs";
import { join } from "node:path";
import pc from "picocolors";
import { type LoadedSpec, loadSpec, withGoldens } from "../assignment/load.ts";
import { loadReference, type Reference } from "../assignment/reference.ts";
import { extensionsOf } from "../execute/find-programs.ts";
import { BUILT_IN_LANGUAGES, languageTable } from "../execute/languages/table.ts";
import type { Host } from "../execute/native/host.ts";
import { type GradingContext, openGradingContext } from "../grade/context.ts";
import { type IntakeRules, readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { PLAIN_STYLE, type Style } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { inertLines } from "../support/inert.ts";
import { inLanguage } from "../support/language.ts";
import { isWithin, packageRoot, realPaths } from "../support/paths.ts";

/** What the commands share. Each returns its exit status, which cli.ts sets. */
export interface RunOptions {
  jobs: number;
  seed: number;
  cache: boolean;
  sandbox: boolean;
}

export type Format = "text" | "json";

export function terminalStyle(): Style {
  const { NO_COLOR, FORCE_COLOR, TERM, COLUMNS } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  const hasColour = !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== "dumb"));
  const width = process.stdout.columns || Number(COLUMNS) || PLAIN_STYLE.width;
  return { colours: pc.createColors(hasColour), width: Math.max(width, 40) };
}

export const print = (text: string): void =>
  void process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
/** Phrases come out in English, since JSON does not change with the language. */
export const printJson = (value: unknown): void =>
  print(
    JSON.stringify(
      value,
      (_, item) => (typeof item === "function" ? inLanguage("en", item) : item),
      2,
    ),
  );
export const warn = (text: string): void =>
  void process.stderr.write(`${inertLines(text).join("\n")}\n`);

export async function openSpec(name: string): Promise<LoadedSpec> {
  const loaded = await loadSpec(
    name,
    BUILT_IN_LANGUAGES.map(({ id }) => id),
  );
  for (const warning of loaded.warnings) warn(say.authoring.warning({ text: warning }));
  return loaded;
}

export async function openAssignment(
  name: string,
): Promise<{ assignment: Assignment; reference?: Reference }> {
  const loaded = await openSpec(name);
  const reference = await loadReference(loaded.spec);
  const { starter: path, customLanguages } = loaded.spec;
  const extensions = extensionsOf(languageTable(customLanguages));
  const starter = path ? (await readSubmission(path, { extensions })).files : [];
  return { assignment: { ...withGoldens(loaded, reference?.hash), starter }, reference };
}

export async function requireReference(spec: Spec): Promise<Reference> {
  const reference = await loadReference(spec);
  if (!reference)
    throw new Fault((spec.pack ? say.spec.packHasNoReference : say.spec.noReference)(spec));
  return reference;
}

/** The assignment's own files are no part of a submission that happens to lie around them. */
export const intakeRules = (spec: Spec, excluded: (string | undefined)[] = []): IntakeRules => ({
  extensions: extensionsOf(languageTable(spec.customLanguages)),
  excluded: realPaths([spec.folder, spec.archive, spec.reference, ...excluded]),
});

/** The words of the `check` command that meets the same games. */
export const checkCommand = (spec: Spec, seed: number, ...submission: string[]): string[] => [
  ...["gabarito", "check", spec.name, ...submission],
  ...(seed === 0 ? [] : ["--seed", String(seed)]),
];

function announce({ protection, runner, obstacle }: Host): void {
  if (protection === "bubblewrap") return;
  const sentences = [
    obstacle
      ? say.machine.noSandboxBecause({ obstacle: obstacle().replace(/\.$/, "") })
      : say.machine.noSandbox(),
    say.runs.protections[protection](),
    ...(runner === "plain" ? [say.machine.plainRunner()] : []),
  ];
  warn(sentences.join(" "));
}

/** Every class but the bundled ones is other people's code. */
export const holdsStrangers = (classPath: string): boolean =>
  !isWithin(realpathSync(classPath), join(packageRoot, "fixtures"));

export interface WorkshopUse extends Pick<RunOptions, "cache" | "sandbox"> {
  /** The programs are other people's, so the sandbox may be left out only on request. */
  strangers?: boolean;
  secrets?: string[];
}

export async function withGradingContext<Result>(
  spec: Spec,
  use: WorkshopUse,
  work: (context: GradingContext) => Promise<Result>,
): Promise<Result> {
  const context = await openGradingContext(spec, use);
  try {
    const { obstacle } = context.host;
    if (use.strangers && obstacle)
      throw new Fault(say.machine.needsSandbox({ obstacle: obstacle() }));
    announce(context.host);
    return await work(context);
  } finally {
    context.close();
  }
}

import { join, resolve } from "node:path";
import { isZip } from "../intake/collector.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { type PackContents, packContents } from "../pack/contents.ts";
import { writePackFolder, writeZip } from "../pack/write.ts";
import { wrapped } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { displayPath, realPaths } from "../support/paths.ts";
import { shellWord } from "../support/wording.ts";
import { type Format, openAssignment, print, printJson, terminalStyle, warn } from "./context.ts";

const words = say.packing;

export interface PackOptions {
  format: Format;
  out: string;
  for: "students" | "gradescope";
  referee: boolean;
  withReference?: boolean;
}

function summary(spec: Spec, { files, scenarios, withheld }: PackContents, out: string): string[] {
  const names = [...new Set(files.map(({ path }) => path.replace(/\/.*/, "/")))];
  const hidden = spec.scenarios.length - scenarios.length;
  const command = ["gabarito", "check", out].map(shellWord).join(" ");
  return [
    words.packed({ out, names }),
    words.scenarios({ count: scenarios.length }) +
      (hidden > 0 ? ` ${words.hidden({ count: hidden })}` : ""),
    ...(withheld.length > 0 ? [words.withheld({ ids: withheld })] : []),
    words.usage({ command }),
  ];
}

export async function pack(name: string, options: PackOptions): Promise<number> {
  const { assignment, reference } = await openAssignment(name);
  const { spec } = assignment;
  const isForStudents = options.for === "students";
  if (!isForStudents && (options.withReference || !options.referee))
    throw new Fault(words.onlyForStudents());
  if (options.withReference && !reference) throw new Fault(say.spec.noReference(spec));
  const out = resolve(
    isForStudents || isZip(options.out) ? options.out : join(options.out, "autograder.zip"),
  );
  if (realPaths([out]).some((path) => realPaths([spec.folder, spec.archive]).includes(path)))
    throw new Fault(words.ontoItself());

  const contents = await packContents(spec, reference, {
    hidden: !isForStudents,
    referee: options.referee,
    reference: options.withReference ?? false,
  });
  const files = isForStudents
    ? contents.files
    : await (await import("../pack/gradescope.ts")).autograderFiles(spec, contents.files);
  if (isZip(out)) await writeZip(out, files);
  else writePackFolder(out, files);

  const shown = displayPath(out);
  if (options.format === "json") {
    printJson({
      assignment: spec.id,
      out,
      files: files.map(({ path }) => path),
      withheld: contents.withheld,
    });
  } else {
    const lines = isForStudents
      ? summary(spec, contents, shown)
      : [words.autograder({ out: shown })];
    print(lines.flatMap((line) => wrapped(line, terminalStyle().width)).join("\n"));
  }
  const warnings = [
    isForStudents && spec.handout.length === 0 && words.noHandout(),
    options.withReference && words.readable(),
    contents.overruling && words.overruling(),
  ];
  for (const text of warnings) if (text) warn(say.authoring.warning({ text }));
  return 0;
}

import { statSync } from "node:fs";
import type { PackOptions, WrittenPack } from "../api/pack.ts";
import { writePack } from "../api/pack.ts";
import { say } from "../messages/index.ts";
import type { WebPackData } from "../model/web-pack.ts";
import { wrapped } from "../report/terminal.ts";
import { displayPath } from "../support/paths.ts";
import { shellWord } from "../support/shell.ts";
import { type Format, print, printJson, settingsFrom, terminalStyle, warn } from "./terminal.ts";

const words = say.packing;

/** What the page can run, and how students use it. */
const aboutPage = ({ languages, otherLanguages }: WebPackData): string[] => [
  ...(languages.length > 0 ? [say.web.pack.runs({ languages })] : []),
  ...(otherLanguages.length > 0 ? [say.web.needsCommand({ languages: otherLanguages })] : []),
  say.web.pack.usage(),
];

function summary(written: WrittenPack, out: string): string[] {
  const { spec, contents, page, withheld, out: path } = written;
  const { files, scenarios } = contents;
  const names = [...new Set(files.map((file) => file.path.replace(/\/.*/, "/")))];
  const hidden = spec.scenarios.filter((one) => one.hidden).length;
  const checked = spec.scenarios.length - scenarios.length - hidden;
  const command = ["gabarito", "check", out].map(shellWord).join(" ");
  return [
    page
      ? say.web.pack.written({ out, megabytes: Math.ceil(statSync(path).size / 1e6) })
      : words.packed({ out, names }),
    words.scenarios({ count: scenarios.length }) +
      (hidden > 0 ? ` ${words.hidden({ count: hidden })}` : ""),
    ...(checked > 0 ? [say.checker.leftOut({ count: checked })] : []),
    ...(withheld.length > 0 ? [words.withheld({ ids: withheld })] : []),
    ...(page && spec.build === "make" ? [say.web.limitations.make()] : []),
    ...(page && !spec.languages && page.toolchains.length > 1 ? [say.web.pack.smaller()] : []),
    ...(page ? aboutPage(page) : [words.usage({ command })]),
  ];
}

export async function pack(name: string, flags: PackOptions & { format: Format }): Promise<number> {
  const written = await writePack(name, settingsFrom(flags));
  const { spec, out, paths, withheld, warnings } = written;
  if (flags.format === "json") {
    printJson({ assignment: spec.id, out, files: paths, withheld });
  } else {
    const shown = displayPath(out);
    const lines =
      flags.for === "gradescope" ? [words.autograder({ out: shown })] : summary(written, shown);
    print(lines.flatMap((line) => wrapped(line, terminalStyle().width)).join("\n"));
  }
  for (const text of warnings) warn(say.authoring.warning({ text }));
  return 0;
}

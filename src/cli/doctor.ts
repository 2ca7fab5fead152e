import { basename } from "node:path";
import { openCache } from "../execute/cache.ts";
import { c } from "../execute/languages/c.ts";
import type { Language } from "../execute/languages/language.ts";
import { BUILT_IN_LANGUAGES } from "../execute/languages/table.ts";
import { type Host, openHost } from "../execute/native/host.ts";
import { selfTest } from "../execute/native/self-test.ts";
import { say } from "../messages/index.ts";
import { indented, padded, symbolOf, wrapped } from "../report/terminal.ts";
import type { Phrase } from "../support/language.ts";
import { type Format, print, printJson, terminalStyle } from "./context.ts";

const words = say.machine.doctor;

interface Diagnosis {
  name: Phrase;
  works: boolean;
  detail: Phrase;
}

async function languageDiagnosis(host: Host, language: Language): Promise<Diagnosis> {
  const problem = await selfTest(host, language);
  const tools = problem ? [] : Object.values((await host.toolchain(language)).tools);
  const found = tools.map((path) => (tools.length > 1 ? basename(path) : path)).join(", ");
  return { name: () => language.name, works: !problem, detail: problem ?? (() => found) };
}

function sandboxDetail({ protection, obstacle }: Host): string {
  const inUse = say.runs.protections[protection]();
  if (!obstacle) return inUse;
  return [
    words.cannotStart({ obstacle: obstacle().replace(/\.$/, "") }),
    ...(obstacle().startsWith("bwrap:") ? [words.namespaces()] : []),
    inUse,
    words.gradeNeeds(),
  ].join(" ");
}

async function protectionDiagnoses(host: Host): Promise<Diagnosis[]> {
  const isSupervised = host.runner === "supervisor";
  const hasSanitizers = !(await selfTest(host, c, true));
  return [
    {
      name: words.sandbox,
      works: host.protection === "bubblewrap",
      detail: () => sandboxDetail(host),
    },
    {
      name: words.supervisor,
      works: isSupervised,
      detail: isSupervised
        ? words.exact
        : () => `${say.machine.plainRunner()} ${words.supervisorNeeds()}`,
    },
    {
      name: words.sanitizers,
      works: hasSanitizers,
      detail: hasSanitizers ? words.explained : words.unexplained,
    },
  ];
}

export async function doctor({ format }: { format: Format }): Promise<number> {
  const cache = openCache();
  const host = await openHost({ sandbox: true, secrets: [], store: cache });
  const [languages, protections] = await Promise.all([
    Promise.all(BUILT_IN_LANGUAGES.map((language) => languageDiagnosis(host, language))),
    protectionDiagnoses(host),
  ]);
  host.close();
  cache.close();
  if (format === "json") {
    printJson({
      protection: host.protection,
      runner: host.runner,
      cache: cache.folder,
      languages,
      protections,
    });
    return 0;
  }
  const style = terminalStyle();
  const linesOf = ({ name, works, detail }: Diagnosis) =>
    wrapped(detail(), style.width - 16).map((line, index) =>
      index === 0
        ? `${symbolOf(works ? "pass" : "fail", style)} ${padded(name(), 10)}  ${line}`
        : " ".repeat(14) + line,
    );
  const sections = new Map([
    [words.languages(), languages],
    [words.protections(), protections],
  ]);
  for (const [title, diagnoses] of sections)
    print([style.colours.bold(title), ...indented(diagnoses.flatMap(linesOf))].join("\n"));
  print(words.cache(cache));
  return 0;
}

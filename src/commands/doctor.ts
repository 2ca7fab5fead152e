import { basename } from "node:path";
import { openCache } from "../grade/cache.ts";
import { say } from "../messages/index.ts";
import { indented, padded, symbolOf, wrapped } from "../report/terminal.ts";
import { type Host, openHost } from "../run/host.ts";
import { c } from "../run/languages/c.ts";
import type { Language } from "../run/languages/language.ts";
import { BUILT_IN_LANGUAGES } from "../run/languages/table.ts";
import { selfTest } from "../run/self-test.ts";
import { type Format, PLAIN_RUNNER, print, printJson, terminalStyle } from "./context.ts";

interface Diagnosis {
  name: string;
  works: boolean;
  detail: string;
}

const NAMESPACE_ADVICE =
  "User namespaces seem to be forbidden. On Ubuntu 24.04 and later, an administrator can allow them with " +
  '"sysctl -w kernel.apparmor_restrict_unprivileged_userns=0". Docker needs "--security-opt seccomp=unconfined ' +
  '--security-opt apparmor=unconfined". Both loosen the host.';

async function languageDiagnosis(host: Host, language: Language): Promise<Diagnosis> {
  const problem = await selfTest(host, language);
  const tools = problem ? [] : Object.values((await host.toolchain(language)).tools);
  return {
    name: language.name,
    works: !problem,
    detail: problem ?? tools.map((path) => (tools.length > 1 ? basename(path) : path)).join(", "),
  };
}

async function protectionDiagnoses(host: Host): Promise<Diagnosis[]> {
  const { protection, runner, obstacle } = host;
  const advice = /^bwrap:/.test(obstacle ?? "") ? ` ${NAMESPACE_ADVICE}` : "";
  const sanitizers = await selfTest(host, c, true);
  return [
    {
      name: "Sandbox",
      works: protection === "bubblewrap",
      detail: obstacle
        ? `It cannot start: ${obstacle.replace(/\.$/, "")}.${advice} ${say.runs.protections[protection]()} "grade" needs --no-sandbox.`
        : say.runs.protections[protection](),
    },
    {
      name: "Supervisor",
      works: runner === "supervisor",
      detail:
        runner === "supervisor"
          ? "Exact turns, and every limit enforced."
          : `${PLAIN_RUNNER} The supervisor needs Linux and a C compiler.`,
    },
    {
      name: "Sanitizers",
      works: !sanitizers,
      detail: sanitizers
        ? "C and C++ crashes get no file and line. Install the compiler's libasan and libubsan."
        : "C and C++ crashes are explained with file and line.",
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
    wrapped(detail, style.width - 16).map((line, index) =>
      index === 0
        ? `${symbolOf(works ? "pass" : "fail", style)} ${padded(name, 10)}  ${line}`
        : " ".repeat(14) + line,
    );
  const sections = Object.entries({ Languages: languages, Protections: protections });
  for (const [title, diagnoses] of sections)
    print([style.colours.bold(title), ...indented(diagnoses.flatMap(linesOf))].join("\n"));
  print(`Cache: ${cache.folder}`);
  return 0;
}

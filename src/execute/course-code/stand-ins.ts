import type { Run } from "../../model/run.ts";
import type { Program } from "../languages/language.ts";
import { locate } from "../languages/source-text.ts";
import { missingFunction } from "./defined-names.ts";

/**
 * A stand-in takes the place of something that the course's main needs and the student's code lacks.
 * It lets the program build, and ends any run that reaches it with one of these lines on stderr.
 */
const REPORT =
  /^gabarito: (?:missing (?<name>\S{1,200})|(?<file>.+?):(?<line>\d+): (?<message>.+))$/m;

export const missingReport = (name: string): string => `gabarito: missing ${name}`;
export const errorReport = (file: string, line: number, message: string): string =>
  `gabarito: ${file}:${line}: ${message}`;

/** A run that a stand-in ended did not crash: it needed something that could not be built. */
export function withStandInEnding(run: Run, { files, course }: Program): Run {
  const report = run.ending.kind === "crash" && REPORT.exec(run.stderr);
  if (!report || !course?.main) return run;
  const { name, message = "" } = report.groups ?? {};
  const finding = name
    ? { problem: missingFunction(name, files, course.wanted) }
    : locate({ kind: "compiler", message }, [report], [course.main]);
  return { ...run, ending: { kind: "unbuilt", finding } };
}

/** The body of a C or C++ function that ends the program with the text in `report`. */
const NATIVE_STOP = String.raw`fflush(stdout); fprintf(stderr, "\n%s\n", report); abort();`;
const NATIVE_HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n";

/** A C file that defines each of the functions. */
export const stubsFor = (names: string[]): string =>
  [
    `${NATIVE_HEADERS}static void gabarito_stop(const char *report) { ${NATIVE_STOP} }`,
    ...names.map(
      (name) =>
        `void ${name}(void);\nvoid ${name}(void) { gabarito_stop("${missingReport(name)}"); }`,
    ),
    "",
  ].join("\n");

export const STAND_IN = "GabaritoStandIn";

/** How to write an expression that fits any type, and never gives a value. */
export interface StandIn {
  call(report: string): string;
  /** Adds the definition to a source without changing its line numbers. */
  define(text: string): string;
}

export const CPP_STAND_IN: StandIn = {
  call: (report) => `${STAND_IN}::stop(${JSON.stringify(report)})`,
  define: (text) =>
    `${NATIVE_HEADERS}struct ${STAND_IN} {
  static ${STAND_IN} stop(const char *report) { ${NATIVE_STOP} }
  template <class Any> operator Any() const { abort(); }
};
#line 1
${text}`,
};

export const JAVA_STAND_IN: StandIn = {
  call: (report) => `${STAND_IN}.stop(${JSON.stringify(report)})`,
  // It halts, since the main could catch an exception and take it for the one that it expects.
  define: (text) => String.raw`${text}
class ${STAND_IN} {
  static <Any> Any stop(String report) {
    System.out.flush();
    System.err.println("Exception in thread \"main\" java.lang.LinkageError\n" + report);
    Runtime.getRuntime().halt(1);
    return null;
  }
}
`,
};

import { say } from "../messages/index.ts";
import type { Finding, SourceProblem } from "../model/finding.ts";

const { findings } = say;

/** Patterns of compiler and interpreter errors, each with its explanation for a beginner. */
const MEANINGS: [RegExp, () => string][] = [
  [/undefined reference to .main/, findings.noMain],
  [/undefined reference/, findings.undefinedFunction],
  [/expected ['‘"]?[,;]|';' expected/, findings.punctuation],
  [/undeclared|not declared|cannot find |NameError|ReferenceError/, findings.undefinedName],
  [
    /\.h\w*: No such file|ModuleNotFoundError|Cannot find module|Could not resolve/,
    findings.missingFile,
  ],
  [/^format .* expects/, findings.wrongFormat],
  [/assignment used as truth value/, findings.assignmentAsTest],
  [/around empty body/, findings.emptyBody],
  [/comparison with string literal/, findings.comparesAddresses],
  [/IndentationError|TabError/, findings.indentation],
  [/IndexError|IndexOutOfBounds|out_of_range/, findings.outOfRange],
  [/KeyError/, findings.missingKey],
  [/invalid literal|NumberFormat|InputMismatch|invalid_argument/, findings.notANumber],
  [/values to unpack/, findings.unpacking],
  [/ZeroDivision|by zero/, findings.dividedByZero],
  [/NullPointer|NoneType|of (undefined|null)|used uninitialized/, findings.noValue],
  [/RecursionError|StackOverflow|call stack size/, findings.endlessRecursion],
  [/EOFError|NoSuchElement/, findings.readTooMuch],
];

export function problemPhrase(problem: SourceProblem): string {
  if ("message" in problem) {
    const message = problem.message.slice(0, 300);
    return problem.kind === "warning" ? findings.warning({ message }) : message;
  }
  if (problem.kind === "missing-function") return say.providing.missing(problem);
  if (!("access" in problem)) return findings.problems[problem.kind]();
  const verb = findings.access[problem.access]();
  if (problem.kind === "index") return findings.index({ ...problem, verb });
  const { variable } = problem;
  return variable ? findings.outsideArray({ verb, variable }) : findings.outsideMemory({ verb });
}

/** Returns a sentence such as "ep2.c:41 reads campo[10], and the array has 10 elements". */
export function findingSentence({ file, line, problem }: Finding): string {
  const phrase = problemPhrase(problem);
  if ("message" in problem) return file ? `${file}:${line}: ${phrase}` : phrase;
  return `${file ? `${file}:${line}` : findings.theProgram()} ${phrase}`;
}

export function findingAdvice({ problem }: Finding): string | undefined {
  if (problem.kind === "missing-function")
    return problem.nearest && say.providing.nearest({ nearest: problem.nearest });
  return "message" in problem
    ? MEANINGS.find(([pattern]) => pattern.test(problem.message))?.[1]()
    : undefined;
}

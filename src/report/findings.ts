import type { Finding, Problem } from "../model/result.ts";
import { count } from "../support/wording.ts";

/** What a compiler's or an interpreter's message means to a beginner. */
const MEANINGS: [RegExp, string][] = [
  [/undefined reference to .main/, "There is no main function."],
  [/undefined reference/, "A function is called, but not defined anywhere. Check its spelling."],
  [
    /expected ['‘"]?[,;]|';' expected/,
    "A semicolon or a bracket is missing here, or on the line before.",
  ],
  [
    /undeclared|not declared|cannot find |NameError|ReferenceError/,
    "This name is used without being defined. Check its spelling.",
  ],
  [
    /\.h\w*: No such file|ModuleNotFoundError|Cannot find module|Could not resolve/,
    "This file or library is not in the submission, nor installed.",
  ],
  [/IndentationError|TabError/, "The indentation of this line does not match its block."],
  [
    /IndexError|IndexOutOfBounds|out_of_range/,
    "A position outside the list, array or text was used.",
  ],
  [/KeyError/, "That key is not in the dictionary."],
  [
    /invalid literal|NumberFormat|InputMismatch|invalid_argument/,
    "Text that is not a number was read as one.",
  ],
  [/values to unpack/, "The line has a different number of parts than the code expects."],
  [/ZeroDivision|by zero/, "Something was divided by zero."],
  [/NullPointer|NoneType|of (undefined|null)/, "A value was used before it was given one."],
  [/RecursionError|StackOverflow|call stack size/, "A recursion never reaches its base case."],
  [/EOFError|NoSuchElement/, "The program tried to read more than it was given."],
];

const VERBS = { read: "reads", write: "writes" };

function problemPhrase(problem: Problem): string {
  switch (problem.kind) {
    case "compiler":
    case "exception":
    case "undefined-behaviour":
      return problem.message.slice(0, 300);
    case "index":
      return `${VERBS[problem.access]} ${problem.array}[${problem.index}], and the array has ${count(problem.length, "element")}`;
    case "overrun":
      return `${VERBS[problem.access]} outside ${problem.variable ? `the array ${problem.variable}` : "the memory that was set aside for it"}`;
    case "null-pointer":
      return "uses a pointer that is NULL";
    case "bad-pointer":
      return "uses a pointer that leads nowhere; it may be uninitialised, or a scanf may lack its &";
    case "freed-memory":
      return "uses memory that was already freed, or a variable that no longer exists";
    case "bad-free":
      return "frees memory twice, or frees what was never allocated";
    case "stack-overflow":
      return "runs out of stack: a recursion never ends, or a local array is too large";
    case "division-by-zero":
      return "divides by zero";
    case "integer-overflow":
      return "computes a number too large for its type";
  }
}

/** As in "ep2.c:41 reads campo[10], and the array has 10 elements". */
export function findingSentence({ file, line, problem }: Finding): string {
  const phrase = problemPhrase(problem);
  if ("message" in problem) return file ? `${file}:${line}: ${phrase}` : phrase;
  return `${file ? `${file}:${line}` : "The program"} ${phrase}`;
}

export function findingAdvice({ problem }: Finding): string | undefined {
  return "message" in problem
    ? MEANINGS.find(([pattern]) => pattern.test(problem.message))?.[1]
    : undefined;
}

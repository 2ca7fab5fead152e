import { childrenOf, type Literal, parseLiteral } from "../support/literals.ts";
import type { Finding } from "./finding.ts";

/** A scenario that evaluates an expression with the program's functions. */
export interface Call {
  kind: "call";
  /** The expression by the id of a language. The one under `ANY_LANGUAGE` is for all of them. */
  expressions: Record<string, string>;
  hidden: boolean;
  /** How far a decimal number in the result may be from the reference's. */
  tolerance?: number;
}

export const ANY_LANGUAGE = "*";
export const CALL_LANGUAGES = ["c", "cpp", "python", "java", "javascript", "typescript"];

/** What came of a call. Values are in the notation of support/literals.ts. */
export type CallEnding =
  /** `left` has what the arguments that can be changed held afterwards, by position. */
  | { kind: "returned"; value: string; left?: Record<string, string>; hasChanged?: true }
  /** `isDeliberate` means that a statement of the program's own threw it. */
  | { kind: "threw"; error: string; finding?: Finding; isDeliberate?: true }
  /** The program stopped first. The run's ending says how. */
  | { kind: "ended"; declared?: Declaration }
  | Refused;

/** Why a call was not made. */
export type Refused =
  | { kind: "missing"; name: string; nearest?: string }
  /** The function is there, and cannot be called in this way. */
  | { kind: "unfit"; message?: string; declared?: Declaration }
  /** We do not know how to write the call in this language. */
  | { kind: "untranslated" };

export interface Declaration {
  file: string;
  line: number;
  text: string;
}

export type CallResult = CallEnding & {
  language: string;
  /** The names in the expression that the program defines, without case or underscores. */
  functions: string[];
  /** The call may not be the one that was meant, or what it needs may not have been set up. */
  caveat?: Caveat;
  /** The function went on reading until its input had ended. */
  readToEnd?: boolean;
};

export type Caveat = "guessed-length" | "unloaded";

/** What a failure shows of its call. Long values are cut short. */
export interface CallEvidence {
  text: string;
  /** Absent if the result is right, and something else is wrong. */
  actual?: CallEnding;
  /** Absent too if students may not see it. */
  expected?: CallEnding;
  /** The argument that was left wrong, counting from 1. The values are then that argument's. */
  argument?: number;
  /** Where two long values first differ, as in `[3]["name"]`. */
  detail?: { path: string; expected?: string; actual?: string };
  /** The program gave the right value in the wrong way, or it read input that was not there. */
  slip?: "printed" | "returned" | "changed" | "read";
}

export const isRefused = (result: CallEnding): result is Refused =>
  result.kind === "missing" || result.kind === "unfit" || result.kind === "untranslated";

export const isC = (language: string): boolean => language === "c" || language === "cpp";
export const isNode = (language: string): boolean => language.endsWith("script");

/** Whether an expression that was written for one language means the same in the other. */
export const sharesSyntax = (written: string, used: string): boolean =>
  written === used || (isNode(written) && isNode(used)) || (written === "c" && used === "cpp");

const hasOnlyData = (literal: Literal): boolean =>
  !["cut", "opaque"].includes(literal.kind) &&
  !("type" in literal && literal.kind === "map") &&
  childrenOf(literal).every(hasOnlyData);

/** Reads a call whose arguments are literals or other such calls. Any language can make those. */
export function plainCall(expression: string): (Literal & { kind: "call" }) | undefined {
  const literal = parseLiteral(expression);
  return literal?.kind === "call" && hasOnlyData(literal) ? literal : undefined;
}

/** The expression that the spec wrote for this very language, if it did. */
export const ownExpression = ({ expressions }: Call, language: string): string | undefined =>
  expressions[language] ??
  Object.entries(expressions).find(([id]) => sharesSyntax(id, language))?.[1];

/** The expression to evaluate in a language. A plain call written for another will do. */
export const expressionFor = (call: Call, language: string): string | undefined =>
  CALL_LANGUAGES.includes(language)
    ? (ownExpression(call, language) ??
      call.expressions[ANY_LANGUAGE] ??
      Object.values(call.expressions).find(plainCall))
    : undefined;

/** The expression to show, even for a language that has none. */
export const callText = (call: Call, language = ANY_LANGUAGE): string =>
  expressionFor(call, language) ?? Object.values(call.expressions)[0] ?? "";

/** What a replay shows of a call. */
export type ShownCall = Pick<CallEvidence, "text" | "actual">;

/** Whether a call that did this gave no answer, unless it printed one. */
export const givesNothing = (ending: CallEnding): boolean =>
  ending.kind === "returned"
    ? ending.value === "null" && !ending.hasChanged
    : ending.kind !== "threw";

/** A call whose result cannot be recorded from the reference. */
export interface BadCall {
  kind: "bad-call";
  scenario: string;
  call: ShownCall;
  why: "refused" | "unloaded" | "cut" | "opaque";
}

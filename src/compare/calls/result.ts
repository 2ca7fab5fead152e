import { words } from "../../kit/text.ts";
import type { Call, CallEvidence, CallResult } from "../../model/call.ts";
import {
  callText,
  givesNothing,
  isC,
  isRefused,
  ownExpression,
  plainCall,
  sharesSyntax,
} from "../../model/call.ts";
import type { Golden } from "../../model/golden.ts";
import type { Cause, QuestionKind } from "../../model/result.ts";
import { isAbnormal, type Run, wholeOutput } from "../../model/run.ts";
import type { ViewChoice } from "../../model/spec.ts";
import { sharedStart } from "../../support/collections.ts";
import { childrenOf, findNested, type Literal, literalText } from "../../support/literals.ts";
import { looseName } from "../../support/names.ts";
import { shownEnding, shownValue, VALUE_CHARACTERS, valueIn } from "./shown.ts";
import { differenceOf, type ValueDifference, type ValueRules } from "./values.ts";

/** What is wrong with the result of a call. */
export interface WrongResult extends Omit<CallEvidence, "text"> {
  cause: Cause;
  doubt?: QuestionKind;
}

export interface CallComparison {
  call: Call;
  view: ViewChoice;
  golden: Golden;
  expected: CallResult;
  run: Run;
  actual: CallResult;
  /** The reference's function returns a value in some scenario, so its null is a result too. */
  hasResults: boolean;
  drewFreely: boolean;
}

/** These operators, and quotes, do not mean the same in every language. */
const DIFFERS_BY_LANGUAGE = /[/%^=&|"']/;

const TAKES_COMPOSITE = /[[*<&]|\.\.\.|\b(?!String\b)[A-Z]\w+\s+\w/;

function rulesOf({ call, view, expected, actual }: CallComparison): ValueRules {
  const ofView = view.name === "numbers" ? view : undefined;
  return {
    languages: [expected.language, actual.language],
    tolerance: call.tolerance ?? ofView?.tolerance,
    relativeTolerance: ofView?.relativeTolerance,
    essence: view.name === "words" ? words : undefined,
  };
}

/** Whether the call may have failed only because it was written with another language in mind. */
function mayBeLostInTranslation({ call, expected, actual }: CallComparison): boolean {
  const { language } = actual;
  if (actual.kind === "untranslated" || actual.caveat === "guessed-length") return true;
  const text = callText(call, language);
  const plain = plainCall(text);
  if (ownExpression(call, language) || sharesSyntax(expected.language, language)) {
    const isForC = language === "cpp" && !call.expressions.cpp && expected.language !== "cpp";
    return isForC && !plain && actual.kind === "unfit";
  }
  if (expected.kind === "threw" && language === "c") return actual.kind !== "missing";
  if (actual.kind === "missing")
    return text.includes(actual.name) && !expected.functions.includes(looseName(actual.name));
  const isLibrarys = (part: Literal) =>
    part.kind === "call" && !expected.functions.includes(looseName(part.name));
  if (!plain || findNested(plain, isLibrarys))
    return isRefused(actual) || (!plain && DIFFERS_BY_LANGUAGE.test(text));
  if (actual.kind !== "unfit" || !(isC(language) || language === "java")) return false;
  // A list may be passed in many ways, and C may pass a buffer for the result.
  const parameters = actual.declared?.text.replace(/^[^(]*/, "") ?? "[]";
  const hasComposite = findNested(plain, (part) => "items" in part || part.kind === "map");
  const mayHaveBuffer =
    expected.kind === "returned" &&
    /^["[{]/.test(expected.value) &&
    parameters.split(",").length >= plain.args.length + Number(plain.args.length > 0);
  return TAKES_COMPOSITE.test(parameters) && (hasComposite !== undefined || mayHaveBuffer);
}

/** The words and numbers of a text, so that `[3, 2]` is found in `3 2`. */
const spaced = (text: string): string =>
  ` ${(text.toLowerCase().match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? []).map((one) => Number(one) || one).join(" ")} `;

function shows(output: string, value: string): boolean {
  const flat = (part: Literal): string =>
    part.kind === "text" ? part.value : childrenOf(part).map(flat).join(" ") || literalText(part);
  const [, rounded = "", decimals = ""] = /(-?\d+\.(\d+))\D*$/.exec(output) ?? [];
  if (rounded && Number.parseFloat(value).toFixed(Math.min(decimals.length, 20)) === rounded)
    return true;
  const truth = { true: "1", false: "0" }[value];
  return (
    value !== "null" &&
    output.trim() !== "" &&
    (spaced(output).includes(spaced(flat(valueIn(value)))) || output.trim() === truth)
  );
}

function described(found: ValueDifference, whole: [string, string], language: string) {
  const isLong = whole.some((text) => text.length > VALUE_CHARACTERS / 2);
  let { path, expected, actual } = found;
  if (expected?.kind === "text" && actual?.kind === "text" && isLong) {
    const [want, got] = [expected.value, actual.value];
    const at = sharedStart(want, got);
    const rest = (text: string): Literal => ({ kind: "text", value: text.slice(at, at + 20) });
    if (at > 0) [path, expected, actual] = [`${path}[${at}]`, rest(want), rest(got)];
  }
  const isWhole = path === "" && expected && actual;
  const [left, right] = [expected, actual].map((one) => one && shownValue(one, language));
  return {
    ...(isLong && !isWhole && { detail: { path, expected: left, actual: right } }),
    ...(found.isDoubtful && { doubt: "call-value" as const }),
  };
}

type Returned = CallResult & { kind: "returned" };

/** A function that returns nothing and prints nothing is judged by what it does to its arguments. */
function wrongArgument(expected: Returned, actual: Returned, rules: ValueRules) {
  for (const [index, value] of Object.entries(expected.left ?? {})) {
    const left = actual.left?.[index];
    if (left === undefined) return { doubt: "call-form" as const };
    const found = differenceOf(valueIn(value), valueIn(left), rules);
    const shown = (one: string) => shownEnding({ kind: "returned", value: one }, actual.language);
    if (found)
      return {
        ...described(found, [value, left], actual.language),
        ...{ argument: Number(index) + 1, expected: shown(value), actual: shown(left) },
      };
  }
  return undefined;
}

/** Whether an argument now holds a value or, as C does with a shorter list, begins with it. */
function isLeftIn({ left = {} }: Returned, value: Literal, rules: ValueRules): boolean {
  return Object.values(left).some((text) => {
    const held = valueIn(text);
    const isShortened = held.kind === "list" && value.kind === "list";
    const start = isShortened ? { ...held, items: held.items.slice(0, value.items.length) } : held;
    return !differenceOf(value, start, rules);
  });
}

function wrongValue(comparison: CallComparison, expected: Returned, actual: Returned) {
  const { golden, run, hasResults } = comparison;
  const rules = rulesOf(comparison);
  const [wanted, printed] = [wholeOutput(golden), wholeOutput(run)];
  const value = valueIn(expected.value);
  const isProcedure =
    expected.value === "null" && !hasResults && (wanted !== "" || expected.left !== undefined);
  // A procedure in C is often declared with `int`, which then means nothing.
  const isIdle = isProcedure && isC(actual.language) && /^-?\d+$/.test(actual.value);
  const found = differenceOf(value, valueIn(actual.value), rules);
  if (!found || isIdle) return wrongArgument(expected, actual, rules);

  const isValue = (one: string) => !differenceOf(value, valueIn(one), rules);
  const slip: CallEvidence["slip"] =
    shows(printed, expected.value) && !shows(wanted, expected.value)
      ? "printed"
      : actual.value === "null" && Object.values(actual.left ?? {}).some(isValue)
        ? "changed"
        : isProcedure && printed === "" && shows(wanted, actual.value)
          ? "returned"
          : undefined;
  // C returns no array and no null. It changes the array that it was given, or returns a code.
  const isUsualInC =
    actual.language === "c" &&
    expected.language !== "c" &&
    (slip === "changed" ||
      (expected.value === "null" && /^(-\d+|0)$/.test(actual.value)) ||
      (value.kind === "list" &&
        actual.value === String(value.items.length) &&
        isLeftIn(actual, value, rules)));
  // A procedure that did its work may return something as well, as an arrow function does unasked.
  const isExtra = isProcedure && !slip && !wrongArgument(expected, actual, rules);
  return {
    ...described(found, [expected.value, actual.value], actual.language),
    ...(isExtra && { doubt: "call-value" as const }),
    ...(isUsualInC && { doubt: "call-form" as const }),
    slip,
  };
}

const typeOf = (error: string): string => error.replace(/:.*/s, "");

function flawOf(comparison: CallComparison): Partial<WrongResult> | undefined {
  const { expected, actual, run } = comparison;
  if (isRefused(actual)) return { cause: "uncallable" };
  if (actual.kind === "ended" && (expected.kind !== "ended" || isAbnormal(run.ending)))
    return { cause: run.ending.kind };
  if (expected.kind === "returned" && actual.kind === "returned")
    return wrongValue(comparison, expected, actual);
  if (expected.kind === "threw" && actual.kind === "threw") {
    const isAccident =
      expected.isDeliberate &&
      !actual.isDeliberate &&
      typeOf(expected.error) !== typeOf(actual.error);
    return isAccident ? { doubt: "call-error" } : undefined;
  }
  return expected.kind === actual.kind ? undefined : {};
}

/** Gives nothing if the call returned or threw as the reference's did. */
export function wrongResultOf(comparison: CallComparison): WrongResult | undefined {
  const flaw = flawOf(comparison);
  if (!flaw) return undefined;
  const { golden, expected, run, actual } = comparison;
  const isStub = givesNothing(actual) && !givesNothing(expected);
  const mayBeByDraw =
    comparison.drewFreely && (Boolean(run.draws?.free) || (actual.kind !== "threw" && !isStub));
  const doubts: (QuestionKind | false | undefined)[] = [
    mayBeLostInTranslation(comparison) && "call-form",
    actual.caveat === "unloaded" && "call-setup",
    mayBeByDraw && "draws",
    flaw.doubt,
  ];
  return {
    cause: "wrong-result",
    expected: shownEnding(expected, actual.language),
    actual: shownEnding(actual, actual.language),
    ...flaw,
    slip: flaw.slip ?? (actual.readToEnd && golden.turns.length === 1 ? "read" : undefined),
    doubt: doubts.find(Boolean) || undefined,
  };
}

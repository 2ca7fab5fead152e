import { shapeOf } from "../judge/prompt-looks.ts";
import type { Golden } from "../model/spec.ts";
import { endsSilentlyAtEof, sawEof } from "../model/transcript.ts";

/**
 * Without a generator nothing says what input is legal, and on illegal input two correct programs
 * may differ. So what holds in every scenario is taken to be a rule of the handout.
 */
export interface Example {
  stdin: string[];
  golden: Golden;
}

type Rule = (stdin: string[]) => boolean;

const tokensOf = (line = ""): string[] => line.match(/\S+/g) ?? [];
const isNumeric = (line = ""): boolean => /^[-+\d\s.,]*\d[-+\d\s.,]*$/.test(line);
const distinct = (values: unknown[]): number => new Set(values).size;

/** It has had all of its input, and would take more. */
export const staysOpen = (golden: Golden): boolean =>
  golden.ending.kind === "waiting" || endsSilentlyAtEof(golden);

const loopsToTheEnd = (golden: Golden): boolean =>
  sawEof(golden) && golden.turns.slice(1, -1).some(({ output }) => output.trim() !== "");

/** The same questions each time, as opposed to a loop of commands that ends on a word of its own. */
export const isForm = (examples: Example[]): boolean =>
  distinct(examples.map(({ stdin }) => stdin.length)) === 1 &&
  distinct(examples.map(({ stdin }) => stdin.at(-1))) > 1 &&
  !examples.some(({ golden }) => staysOpen(golden) || loopsToTheEnd(golden));

/** A number in the first line that says how many lines or values follow. */
function countRules(inputs: string[][]): Rule[] {
  const sizes = [
    (stdin: string[]) => stdin.length,
    (stdin: string[]) => stdin.flatMap((line) => tokensOf(line)).length,
    (stdin: string[]) => tokensOf(stdin[1]).length,
  ];
  const counts = [[0], [1], [2], [0, 1]].map(
    (places) => (stdin: string[]) =>
      places.reduce((total, place) => total + Number(tokensOf(stdin[0])[place]), 0),
  );
  return counts.flatMap((count) =>
    sizes.flatMap((size) =>
      [1, 2, 3].flatMap((each) => {
        const rest = (stdin: string[]) => size(stdin) - each * count(stdin);
        const [offset = Number.NaN] = inputs.map(rest);
        const isTelling = offset >= 0 && (distinct(inputs.map(count)) > 1 || offset <= 1);
        return isTelling ? [(stdin: string[]) => rest(stdin) === offset] : [];
      }),
    ),
  );
}

/** A list of values that only ever comes after its length. */
function listRule(inputs: string[][]): Rule {
  const isCounted = (stdin: string[], at: number) =>
    tokensOf(stdin[at - 1]).includes(String(tokensOf(stdin[at]).length));
  const isList = (line: string) => tokensOf(line).length > 1 && isNumeric(line);
  const free = new Set(inputs.flatMap((stdin) => stdin.filter((_, at) => !isCounted(stdin, at))));
  return (stdin) =>
    stdin.every((line, at) => !isList(line) || free.has(line) || isCounted(stdin, at));
}

export function inputRules(examples: Example[]): Rule {
  const inputs = examples.map(({ stdin }) => stdin);
  const rules = [listRule(inputs)];
  if (isForm(examples))
    rules.push(
      (stdin) =>
        stdin.length === inputs[0]?.length &&
        stdin.every((line, at) => inputs.some((one) => one[at] === line)),
    );
  if (inputs.every(([first]) => isNumeric(first))) {
    rules.push(...countRules(inputs));
    const later = new Set(inputs.flatMap((stdin) => stdin.slice(1)));
    const isHeader =
      inputs.some(([first = ""]) => !later.has(first)) &&
      !examples.some(({ golden }) => staysOpen(golden));
    if (isHeader)
      rules.push(
        ([first, ...rest]) =>
          inputs.some((one) => one[0] === first) && rest.every((line) => later.has(line)),
      );
  }
  const holding = rules.filter((rule) => inputs.every(rule));
  return (stdin) => holding.every((rule) => rule(stdin));
}

/** Each prompt with the kind of line that answered it, and how the run ended. */
function exchangesIn(golden: Golden): string[] {
  const promptBefore = (turn: number) => {
    const { output = "", prompts = [] } = golden.turns[turn - 1] ?? {};
    return shapeOf(output.slice(...(prompts.at(-1) ?? [0, 0])).trim());
  };
  const { turns, ending } = golden;
  const end = ending.kind === "exit" ? `exit ${ending.code} ${sawEof(golden)}` : "waiting";
  const lastPrompt = sawEof(golden)
    ? promptBefore(turns.length - 1)
    : ending.kind === "waiting"
      ? promptBefore(turns.length)
      : "";
  return [
    ...turns.flatMap(({ input }, turn) =>
      input === undefined ? [] : `${promptBefore(turn)}\n${shapeOf(input.replace(/-(?=\d)/g, ""))}`,
    ),
    `${lastPrompt}\n\n${end}`,
  ];
}

/** Whether the reference only met kinds of line that it meets at those prompts in the scenarios, and ended as it does there. */
export function dialogueRule(examples: Example[]): (golden: Golden) => boolean {
  const seen = new Set(examples.flatMap(({ golden }) => exchangesIn(golden)));
  return (golden) => exchangesIn(golden).every((exchange) => seen.has(exchange));
}

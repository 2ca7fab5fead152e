import { shapeOf } from "../compare/presentation/forms.ts";
import type { ClassifiedTurn, Golden } from "../model/golden.ts";
import { endsSilentlyAtEof, sawEof } from "../model/run.ts";
import { groupBy } from "../support/collections.ts";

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

const promptIn = ({ output = "", prompts = [] }: Partial<ClassifiedTurn> = {}): string =>
  shapeOf(output.slice(...(prompts.at(-1) ?? [0, 0])).trim());

/** Whether the reference read all of its input and would have taken more. */
export const staysOpen = (golden: Golden): boolean =>
  golden.ending.kind === "waiting" || endsSilentlyAtEof(golden);

const loopsToTheEnd = (golden: Golden): boolean =>
  sawEof(golden) && golden.turns.slice(1, -1).some(({ output }) => output.trim() !== "");

/**
 * Whether the program asks the same questions each time, rather than reading commands in a loop.
 */
export const isForm = (examples: Example[]): boolean =>
  distinct(examples.map(({ stdin }) => stdin.length)) === 1 &&
  distinct(examples.map(({ stdin }) => stdin.at(-1))) > 1 &&
  !examples.some(({ golden }) => staysOpen(golden) || loopsToTheEnd(golden));

/** Rules for input whose first line says how many lines or values follow. */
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

/** A rule that a list of values comes only after its length. */
function listRule(inputs: string[][]): Rule {
  const isCounted = (stdin: string[], at: number) =>
    tokensOf(stdin[at - 1]).includes(String(tokensOf(stdin[at]).length));
  const isList = (line: string) => tokensOf(line).length > 1 && isNumeric(line);
  const free = new Set(inputs.flatMap((stdin) => stdin.filter((_, at) => !isCounted(stdin, at))));
  return (stdin) =>
    stdin.every((line, at) => !isList(line) || free.has(line) || isCounted(stdin, at));
}

/**
 * Rules for input that starts with sizes: the rows have one width, and no value exceeds the first
 * size.
 */
function tableRules(): Rule[] {
  const widths = (stdin: string[]) => stdin.slice(1).map((line) => tokensOf(line).length);
  const areIndices = ([first, ...rest]: string[]) =>
    rest
      .flatMap((line) => tokensOf(line))
      .every((token) => Number(token) <= Number(tokensOf(first)[0]));
  return [(stdin) => distinct(widths(stdin)) <= 1, areIndices];
}

/** A rule that the first line is one of the scenarios' first lines, and the others are not new. */
function headerRule(inputs: string[][]): Rule {
  const later = new Set(inputs.flatMap((stdin) => stdin.slice(1)));
  return ([first, ...rest]) =>
    inputs.some((one) => one[0] === first) && rest.every((line) => later.has(line));
}

/**
 * A menu that does not prompt: some numbers are options and others are their values, and only the
 * line before tells which. So each line must follow one that it follows in some scenario.
 */
function menuRules(examples: Example[], headerLines: number): Rule[] {
  const isAnswered = examples.flatMap(({ golden, stdin }) =>
    golden.turns
      .slice(1 + headerLines, stdin.length)
      .map(({ output, prompts }) => output.slice(0, prompts[0]?.[0]).trim() !== ""),
  );
  const prompts = examples.flatMap(({ golden }) =>
    golden.turns.slice(0, -1).map((turn) => promptIn(turn)),
  );
  if (distinct(isAnswered) < 2 || distinct(prompts) > 1) return [];
  const pairsIn = (stdin: string[]) => stdin.map((line, at) => `${stdin[at - 1]}\n${line}`);
  const seen = new Set(examples.flatMap(({ stdin }) => pairsIn(stdin)));
  return [(stdin) => pairsIn(stdin).every((pair) => seen.has(pair))];
}

/**
 * Predicts the prompts from the scenarios, so that games which `dialogueRule` would refuse are not
 * run.
 */
function promptRules(examples: Example[]): Rule[] {
  const steps = examples.flatMap(({ golden: { turns } }) =>
    turns.flatMap((turn, at) =>
      turn.input === undefined
        ? []
        : [{ from: promptIn(turns[at - 1]), line: turn.input, to: promptIn(turn) }],
    ),
  );
  if (distinct(steps.map(({ from }) => from)) < 2) return [];
  const byLine = groupBy(steps, ({ line }) => line);
  const after = (prompts: Set<string>, line: string) =>
    new Set(byLine.get(line)?.flatMap(({ from, to }) => (prompts.has(from) ? to : [])));
  const first = new Set(examples.map(({ golden }) => promptIn(golden.turns[0])));
  return [(stdin) => stdin.reduce(after, first).size > 0];
}

export function inputRules(examples: Example[]): Rule {
  const inputs = examples.map(({ stdin }) => stdin);
  const holds = (rule: Rule) => inputs.every(rule);
  // Handouts often leave open what happens with no data at all.
  const hasData: Rule = (stdin) =>
    stdin.length > 1 || inputs.some((one) => one.slice(0, -1).includes(stdin[0] ?? "\n"));
  const rules = [listRule(inputs), hasData, ...promptRules(examples)];
  if (isForm(examples))
    rules.push(
      (stdin) =>
        stdin.length === inputs[0]?.length &&
        stdin.every((line, at) => inputs.some((one) => one[at] === line)),
    );
  if (inputs.every(([first]) => isNumeric(first))) {
    const counts = countRules(inputs).filter(holds);
    if (counts.length > 0) rules.push(...counts, ...tableRules(), headerRule(inputs));
    rules.push(...menuRules(examples, Number(counts.length > 0)));
  }
  const holding = rules.filter(holds);
  return (stdin) => holding.every((rule) => rule(stdin));
}

/** Lists each prompt with the line that answered it, and then how the run ended. */
function exchangesIn(golden: Golden): string[] {
  const { turns, ending } = golden;
  const end = ending.kind === "exit" ? `exit ${ending.code} ${sawEof(golden)}` : "waiting";
  const unanswered = sawEof(golden)
    ? turns.at(-2)
    : ending.kind === "waiting"
      ? turns.at(-1)
      : undefined;
  return [
    ...turns.flatMap(
      ({ input }, turn) =>
        input?.split("\n").map((line) => `${promptIn(turns[turn - 1])}\n${line}`) ?? [],
    ),
    `${promptIn(unanswered)}\n\n${end}`,
  ];
}

/**
 * Returns a test that each of the reference's prompts got a line that it gets in some scenario, and
 * that the run ended as some scenario does.
 */
export function dialogueRule(examples: Example[]): (golden: Golden) => boolean {
  const seen = new Set(examples.flatMap(({ golden }) => exchangesIn(golden)));
  return (golden) => exchangesIn(golden).every((exchange) => seen.has(exchange));
}

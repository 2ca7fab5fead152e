import { isProse } from "../../../kit/text.ts";
import { groupBy, memoize } from "../../../support/collections.ts";
import { isChosenByInput } from "../../inputs.ts";
import { isComplaint, isHeading, shapeOf } from "../../presentation/forms.ts";
import { promptOf } from "../../segments.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/** If there are more different headings than this, the rest are treated as data. */
const MOST_HEADINGS = 30;

const isName = ({ line, values }: ReferenceLine) => line.role === "answer" && values.size === 0;

/**
 * Finds the items that a list of names has in every run, such as a dish that suits every diet.
 * Unlike a farewell, one of them stands between two names. Unlike a heading, it is in a list whose
 * length varies.
 */
function fixedItemsIn(turns: ReferenceLine[][]): ReferenceLine[] {
  const lengths = new Set(turns.map((turn) => turn.filter(isName).length));
  return (lengths.size > 1 ? turns : []).flatMap((turn) => {
    const [first, last] = [turn.findIndex(isName), turn.findLastIndex(isName)];
    const list = turn.slice(first, last + 1);
    const hasFixedItem =
      list.every(({ values, line }) => values.size === 0 && !isHeading(line.text)) &&
      !list.every(isName);
    return hasFixedItem ? turn.slice(first) : [];
  });
}

/**
 * Finds the reference's lines that state no result, which a program with its own wording need not
 * print. These are headings, the name of a chosen option, progress messages, text that is printed
 * on every path, and the reply to the input that ends every run.
 */
export function linesWithoutResult(lines: ReferenceLine[]): Set<ReferenceLine> {
  const turns = [...groupBy(lines, ({ golden }) => golden).values()].flatMap((own) => [
    ...groupBy(own, ({ line }) => line.turn).values(),
  ]);
  const turnOf = new Map(turns.flatMap((turn) => turn.map((one) => [one, turn] as const)));
  const isAlone = memoize((turn: ReferenceLine[] = []) =>
    turn.every(({ line }) => line.role === "doubtful"),
  );
  const endsRun = ({ golden, line }: ReferenceLine) =>
    golden.ending.kind === "exit" && line.turn === golden.turns.length - 1;
  const moments = turns.map((turn) => ({
    inputs: turn[0].inputs,
    turn: turn[0].line.turn,
    texts: new Set(turn.map(({ line }) => line.text)),
  }));
  const following = new Map(
    turns.flatMap((turn) => turn.map((one, at) => [one, turn[at + 1]] as const)),
  );
  const shapes = groupBy(lines, ({ line }) => shapeOf(line.text));
  const fixedItems = new Set(fixedItemsIn(turns));
  let headings = 0;

  /** Whether a line always stands above one kind of line, which never comes without it. */
  function isLabel(own: ReferenceLine[]): boolean {
    const [below = "", ...others] = new Set(
      own.map((one) => shapeOf(following.get(one)?.line.text ?? "")),
    );
    return others.length === 0 && shapes.get(below)?.length === own.length;
  }

  const runsWithTable = new Set(lines.flatMap(({ golden, titleOf }) => (titleOf ? golden : [])));
  /** Whether a line holds the titles of the columns, in every run that has a table. */
  const headsTable = (own: ReferenceLine[]): boolean =>
    new Set(own.map(({ golden }) => golden)).size === runsWithTable.size &&
    own.every((one) => one.values.size === 0 && following.get(one)?.titleOf);

  const choices = [...new Set(lines.map(({ golden }) => golden))].flatMap((golden) =>
    golden.turns.flatMap(({ input }, turn) =>
      promptOf(golden, turn - 1) === promptOf(golden, 0) && input !== undefined ? input : [],
    ),
  );
  const timesChosen = groupBy(choices, (input) => input);
  /**
   * Whether a line only confirms an option of the opening menu, before that option's own questions.
   */
  function confirmsOption(own: ReferenceLine[]): boolean {
    const [option, ...others] = new Set(
      own.map(({ golden, line }) => golden.turns[line.turn]?.input ?? ""),
    );
    const leadsOn = own.every(({ golden, line: { turn } }) => {
      const [menu, before, next] = [0, turn - 1, turn].map((at) => promptOf(golden, at));
      return turn > 0 && before === menu && next !== menu && next !== "";
    });
    return (
      leadsOn &&
      others.length === 0 &&
      timesChosen.get(option ?? "")?.length === own.length &&
      2 * timesChosen.size <= choices.length
    );
  }

  function hasNoResult(text: string, own: [ReferenceLine, ...ReferenceLine[]]): boolean {
    const [{ line, golden }] = own;
    const isConstant = line.role === "doubtful";
    // In an imported output, this is the label of a value, and it may be a prompt.
    if (isConstant && line.unfinished && golden.turns[line.turn]?.eof) return true;
    if (isProse(text) && headsTable(own)) return true;
    const leadsOn = own.every((one) => turnOf.get(one)?.at(-1) !== one || !endsRun(one));
    if (isHeading(text) && leadsOn && !line.unfinished && (isConstant || !/\d/.test(text)))
      return (
        isConstant ||
        isLabel(own) ||
        (++headings <= MOST_HEADINGS && isChosenByInput(moments, ({ texts }) => texts.has(text)))
      );
    if (!isConstant) return !/\d/.test(text) && !isComplaint(text) && confirmsOption(own);
    if (own.some((one) => one.golden.unconditional?.includes(text)))
      return !own.some((one) => fixedItems.has(one));
    const lastInputs = new Set(own.map((one) => one.golden.turns[one.line.turn]?.input));
    const answersQuit =
      lastInputs.size === 1 && own.every((one) => endsRun(one) && isAlone(turnOf.get(one)));
    return answersQuit || /(?:\. ?\. ?\.|…)$/.test(text);
  }
  return new Set(
    [...groupBy(lines, ({ line }) => line.text)].flatMap(([text, own]) =>
      hasNoResult(text, own) ? own : [],
    ),
  );
}

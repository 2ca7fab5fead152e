import { groupBy, memoize } from "../../support/collections.ts";
import { isHeading } from "../presentation/forms.ts";
import { shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { names } from "./naming.ts";
import type { Statement } from "./statements.ts";
import { textsOf } from "./terms.ts";
import { headingsOver, tableRows } from "./titles.ts";

const valuesIn = ({ values }: Statement): number =>
  values.filter(({ isSpelled }) => !isSpelled).length;

/**
 * Gives each of a program's lines its heading. A value that has no label takes its column's title,
 * or else the heading, if that names exactly one answer.
 */
export function readHeadings(runs: Statement[][], key: AnswerKey): void {
  const timesPrinted = groupBy(
    runs.flatMap((own) => [...new Set(own.map(({ line }) => line.text))]),
    (text) => text,
  );
  const categories = key.answers.filter(({ needsWords, isDoubtful }) => needsWords && !isDoubtful);
  // A category, or any line of words that varies from run to run, names nothing below it.
  const isTitle = (one: Statement) =>
    isHeading(one.line.text) ||
    (valuesIn(one) === 0 &&
      one.content.length > 0 &&
      timesPrinted.get(one.line.text)?.length === runs.length &&
      !categories.some((answer) => names(textsOf(one.terms), answer)));
  const fields = key.answers.flatMap(shownFields);
  const namesIn = memoize((heading?: Statement) => {
    const words = heading?.content ?? [];
    const named = fields.filter((field) => field.names.some((name) => words.includes(name)));
    return named.length === 1 ? words : [];
  });
  const rows = tableRows(runs, valuesIn);
  for (const run of runs)
    for (const [at, [statement, heading]] of [...headingsOver(run, isTitle)].entries()) {
      statement.heading = heading;
      if (run[at - 1]?.line.turn === statement.line.turn) statement.above = run[at - 1];
      const titleOf = rows.get(statement);
      for (const shown of statement.values)
        if (titleOf) shown.label = [...titleOf(shown.token), ...shown.label];
        else if (shown.label.length === 0 && !shown.isSpelled) shown.label = namesIn(heading);
    }
}

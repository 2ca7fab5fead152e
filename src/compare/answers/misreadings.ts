import { words } from "../../kit/text.ts";
import type { Mismatch } from "./exchanges.ts";

const kindOf = ({ answers, expected, actual }: Mismatch): string =>
  JSON.stringify([
    answers.map(({ rule }) => rule.id),
    expected?.line.text,
    expected?.token?.start,
    actual?.token?.text,
  ]);

/**
 * The reference is right by definition, so a mismatch that its own output has is our misreading. In
 * a program's run, such a mismatch is dropped if its line says no more than the reference's, and is
 * otherwise a doubt.
 */
export function withoutMisreadings(own: Mismatch[], ofReference: Mismatch[]): Mismatch[] {
  const lines = new Map(ofReference.map((one) => [kindOf(one), one.actual?.line.text]));
  return own.flatMap((mismatch) => {
    if (!lines.has(kindOf(mismatch))) return mismatch;
    const [said, meant] = [mismatch.actual?.line.text, lines.get(kindOf(mismatch))];
    const isSame = said && meant && ` ${words(meant)}`.endsWith(` ${words(said)}`);
    return isSame ? [] : { ...mismatch, doubt: mismatch.doubt ?? "which-value" };
  });
}

/** Ways to type the same input that a handout may leave open. */
const LAYOUTS: ((stdin: string[]) => string[])[] = [
  // The program opens with "Press ENTER to start".
  (stdin) => ["", ...stdin],
  (stdin) => [stdin.join(" ")],
  // A count has a line of its own, and its items share the next.
  ([count = "", ...items]) => (items.length > 0 ? [count, items.join(" ")] : [count]),
  (stdin) => stdin.flatMap((line) => line.match(/\S+/g) ?? line),
];

/** The layouts that would make a difference to this input. */
export function otherLayoutsOf(stdin: string[]): typeof LAYOUTS {
  const seen = new Set([stdin.join("\n")]);
  return stdin.length === 0
    ? []
    : LAYOUTS.filter((layout) => seen.size < seen.add(layout(stdin).join("\n")).size);
}

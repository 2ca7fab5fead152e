import { Field } from "./field.ts";

/** The field that the handout's random bomb placement gives for a program's arguments. */
export function drawnField(args: readonly string[]): Field {
  const [height = 1, width = 1, count = 0, seed = 0] = args.map(Number);
  const sequence = [seed || 1];
  function termAt(index: number): number {
    for (let next = sequence.length; next <= index; next++) {
      const [last = 0, short = 0, long = 0] = [1, 3, 31].map((lag) => sequence[next - lag]);
      sequence.push(
        next < 31 ? (16807 * last) % 2147483647 : next < 34 ? long : (long + short) >>> 0,
      );
    }
    return sequence[index] ?? 0;
  }
  const bombs = new Set<number>();
  for (let index = 344; bombs.size < count; index += 2)
    bombs.add(((termAt(index) >>> 1) % height) * width + ((termAt(index + 1) >>> 1) % width));
  return new Field(height, width, bombs);
}

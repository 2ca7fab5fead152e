import { expect, test } from "vitest";
import { reachIn } from "./reach.ts";

test("a call may run its function, those that it calls, and lines outside any function", async () => {
  const text = `int base = 2;
int dobro(int n) { return base * n; }
int soma_dobros(int a) {
  return dobro(a) + dobro(1);
}
int outra(void) { return 0; }`;
  const mayRun = await reachIn("c", [{ path: "a.c", text }]);
  const linesOf = (...names) =>
    [1, 2, 3, 5, 6].filter((line) => mayRun(names, { file: "a.c", line }));
  expect(linesOf("somadobros")).toEqual([1, 2, 3, 5]);
  expect(linesOf("outra")).toEqual([1, 6]);
  expect(linesOf()).toEqual([1, 2, 3, 5, 6]);
});

test.each([
  ["meu = outra", true],
  ["f = outra\ndef meu(n): return f(n)", true],
  ["T = []\nfor i in range(9): T.append(outra(i))\ndef meu(n): return T[n]", true],
  ["def meu(n): return list(map(outra, n))", true],
  ["def meu(n):\n    r = n\n    return r\nn = int(input())\nr = outra(n)\nprint(meu(n), r)", false],
  ["import sys\ndef meu(n): sys.stdout.write(n)\nsys.exit(outra(1))", false],
])("%j may run the other function: %s", async (rest, expected) => {
  const text = `def outra(n): return n\n${rest}\n`;
  const mayRun = await reachIn("python", [{ path: "a.py", text }]);
  expect(mayRun(["meu"], { file: "a.py", line: 1 })).toBe(expected);
});

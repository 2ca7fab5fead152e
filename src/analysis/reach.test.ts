import { expect, test } from "vitest";
import { reachIn } from "./reach.ts";

test("a call may run its function, those that it calls, and lines outside any function", async () => {
  const text = `int base = 2;
int dobro(int n) { return base * n; }
int soma_dobros(int a) {
  return dobro(a) + dobro(1);
}
int outra(void) { return 0; }`;
  const reachOf = await reachIn("c", [{ path: "a.c", text }]);
  const linesOf = (...names) =>
    [1, 2, 3, 5, 6].filter((line) => reachOf(names, { file: "a.c", line }) !== "no");
  expect(linesOf("somadobros")).toEqual([1, 2, 3, 5]);
  expect(linesOf("outra")).toEqual([1, 6]);
});

test.each([
  ["print(outra(1))", "yes"],
  ["def main(): print(outra(1))\nmain()", "yes"],
  ["f = outra\nprint(f(1))", "yes"],
  ["print(int(input()) * 2)", "no"],
])("the whole program %j runs the other function: %s", async (rest, expected) => {
  const reachOf = await reachIn("python", [
    { path: "a.py", text: `def outra(n): return n\n${rest}` },
  ]);
  expect(reachOf([], { file: "a.py", line: 1 })).toBe(expected);
});

test.each([
  ["def meu(n): return list(map(outra, n))", "yes"],
  ["meu = outra", "maybe"],
  ["from a import outra as f\ndef meu(n): return f(n)", "maybe"],
  ["T = []\nfor i in range(9): T.append(outra(i))\ndef meu(n): return T[n]", "maybe"],
  ["T = []\ndef enche(): T.append(outra(1))\nenche()\ndef meu(n): return T[n]", "maybe"],
  ["T = []\ndef enche(t): t.append(outra(1))\nenche(T)\ndef meu(n): return T[n]", "maybe"],
  ["class F:\n  def __call__(s, n): return outra(n)\ndef meu(n): return F()(n)", "maybe"],
  ["def nenhum(n): return n", "maybe"],
  ["def meu(n):\n    r = n\n    return r\nn = int(input())\nr = outra(n)\nprint(meu(n), r)", "no"],
  ["M = 7\ndef meu(n): return n % M\ndef terceira(n): return outra(n) % M", "no"],
  ["import sys\ndef meu(n): sys.stdout.write(n)\nsys.exit(outra(1))", "no"],
])("%j runs the other function: %s", async (rest, expected) => {
  const text = `def outra(n): return n\n${rest}\n`;
  const reachOf = await reachIn("python", [{ path: "a.py", text }]);
  expect(reachOf(["meu"], { file: "a.py", line: 1 })).toBe(expected);
});

test.each([
  ["module.exports = { meu: outra };", "maybe"],
  ["module.exports = outra;\nconst f = require('./a');\nconst meu = (n) => f(n);", "maybe"],
  ["export default outra;\nimport f from './a';\nconst meu = (n) => f(n);", "maybe"],
  ["const { outra: f } = require('./a');\nconst meu = (n) => f(n);", "maybe"],
  ["const meu = (n) => n;\nmodule.exports = { meu, outra };", "no"],
  ["const meu = (n) => n;\nmodule.exports = { meu: meu, outra: outra };", "no"],
  ["const meu = (n) => n;\nconsole.log(meu(1), outra(1));", "no"],
])("%j runs the other function: %s", async (rest, expected) => {
  const text = `function outra(n) { return n; }\n${rest}\n`;
  const reachOf = await reachIn("javascript", [{ path: "a.js", text }]);
  expect(reachOf(["meu"], { file: "a.js", line: 1 })).toBe(expected);
});

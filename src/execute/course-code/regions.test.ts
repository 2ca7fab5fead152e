import { expect, test } from "vitest";
import { regionsAround } from "./regions.ts";

test.each([
  ["a(); p.LACKS(1); b();", "p.LACKS(1)"],
  ["int n = 1 + f(p.LACKS());", "1 + f(p.LACKS())"],
  ["print(a ? f(1) : LACKS(2), 3);", "LACKS(2)"],
  ["if (a && p.LACKS()) b();", "p.LACKS()"],
  ["if (a) b(); else p.LACKS();", "p.LACKS()"],
  ["for (int i = 0; i < p.LACKS(); i++) {}", "i < p.LACKS()"],
  ["switch (a) { case 1: p.LACKS(); break; }", "p.LACKS()"],
  ["return LACKS(new int[] {1, 2});", "LACKS(new int[] {1, 2})"],
  ["LACKS q = make();", "LACKS q = make()"],
])("in %s, the smallest piece to replace is %s", (body, piece) => {
  const code = `void main() { ${body} }`;
  const [smallest] = regionsAround(code, code.indexOf("LACKS"), true);
  expect(code.slice(...smallest)).toBe(piece);
});

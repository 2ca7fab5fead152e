import { beforeAll, expect, test } from "vitest";
import { c, gradeAll, PRINT_SUM, READ_TWO, read, soma, typing } from "../../test/support.ts";

const CASES = {
  "ep2.c": [
    c(`int campo[10] = {0}; ${READ_TWO}\nprintf("%d", campo[a + 8]);`),
    "ep2.c:6 reads campo[10], and the array has 10 elements",
  ],
  "matriz.c": [
    c(`int m[3][4]; ${READ_TWO}\nm[0][a + b] = 1;`),
    "matriz.c:6 writes m[0][4], and the array has 4 elements",
  ],
  "heap.c": [
    c(`${READ_TWO} int *v = malloc(a * sizeof *v);\nv[a] = 1;`),
    "heap.c:6 writes outside the memory",
  ],
  "solto.c": [
    c('int *v = malloc(4); free(v);\nprintf("%d", *v);'),
    "solto.c:6 uses memory that was already freed",
  ],
  "zero.c": [c(`${READ_TWO}\nprintf("%d", a / (a - b));`), "zero.c:6 divides by zero"],
  "pilha.c": [c("f(0);", "int f(int n) { return f(n + 1) + 1; }"), "pilha.c:3 runs out of stack"],
  "vetor.cpp": [
    "#include <vector>\nint main() { std::vector<int> v;\nreturn v.at(3); }",
    "vetor.cpp:3: std::out_of_range",
  ],
  "ponto.c": [c("int a = 1\nint b;"), "ponto.c:6: expected"],
  "liga.c": [c("calcula();"), "undefined reference to"],
  "erro.py": [
    "def f(v):\n    return v[3]\nf([])",
    "erro.py:2: IndexError: list index out of range",
  ],
  "recuo.py": ["if True:\nprint(1)", "recuo.py:2: IndentationError"],
  "Erro (1).java": [
    'public class Main {\npublic static void main(String[] a) {\nInteger.parseInt("x"); } }',
    "Erro (1).java:3: NumberFormatException",
  ],
  "Nome.java": [
    "class Nome {\npublic static void main(String[] a) { total++; } }",
    "Nome.java:2: cannot find variable total",
  ],
  "nulo.js": ["const v = null;\nv.x;", "nulo.js:2: TypeError"],
  "chave.mjs": ["import fs from 'fs';\nlet = = 1;", "chave.mjs:2: SyntaxError"],
  "tipo.ts": ["type T = 1;\n\nthrow new RangeError('x');", "tipo.ts:3: RangeError: x"],
};

let graded = {};
beforeAll(async () => {
  const sources = Object.fromEntries(
    Object.entries(CASES).map(([name, [source]]) => [name, source]),
  );
  const lucky = c(`int v[2]; ${READ_TWO} volatile int x = v[a]; ${PRINT_SUM}`);
  graded = await gradeAll(await soma({ scenarios: typing({ a: ["2 2"] }) }), {
    ...sources,
    "sorte.c": lucky,
  });
});

test.each(Object.entries(CASES))("%s is explained", (name, [, sentence]) => {
  expect(read(graded.out, "feedback", name.replace(/\.\w+$/, ".txt"))).toContain(sentence);
});

test("sanitizers change no score", () => {
  expect(graded.of.sorte.grade).toBe(10);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "../../test/in-process.ts";
import { c, folder, gradeAll, gradesOf } from "../../test/support.ts";

async function imported(files) {
  const out = join(folder(), "out");
  expect((await inProcess.import(folder(files), { out })).exitCode).toBe(0);
  return out;
}

/** Double each number. A zero ends the input and is not answered. */
const DOUBLES = { one: ["4\n0\n", "8\n"], many: ["1\n2\n3\n0\n", "2\n4\n6\n"], none: ["0\n", ""] };
const filesOf = (prefix, extension) =>
  Object.fromEntries(
    Object.entries(DOUBLES).flatMap(([name, [input, output]]) => [
      [`${prefix}${name}.in`, input],
      [`${prefix}${name}.${extension}`, output],
    ]),
  );
const java = (body) =>
  `public class Main { public static void main(String[] a) throws Exception { ${body} } }`;
const RIGHT = {
  "c-by-line.c": c('int n; while (scanf("%d", &n) == 1 && n) printf("%d\\n", 2 * n);'),
  "c-to-eof.c": c(
    'int v[9], k = 0; while (scanf("%d", v + k) == 1) k++; for (int i = 0; v[i]; i++) printf("%d\\n", 2 * v[i]);',
  ),
  "py-by-line.py": "while n := int(input()): print(2 * n)",
  "py-all-first.py": "for n in list(iter(input, '0')): print(2 * int(n))",
  "py-to-eof.py": "import sys\nfor n in sys.stdin.read().split()[:-1]: print(2 * int(n))",
};
const RIGHT_IN_JAVA = {
  "java-by-line.java": java(
    "var in = new java.util.Scanner(System.in); for (int n; (n = in.nextInt()) != 0; ) System.out.println(2 * n);",
  ),
  "java-to-eof.java": java(
    'for (var n : new String(System.in.readAllBytes()).split("\\n")) if (!n.equals("0")) System.out.println(2 * Integer.parseInt(n));',
  ),
};
const WRONG = {
  "third.py": "while n := int(input()): print(7 if n == 3 else 2 * n)",
  "answers-zero.py": "import sys\nfor n in sys.stdin.read().split(): print(2 * int(n))",
  "silent.py": "pass",
};

test.each([
  ["text", filesOf("", "out"), { ...RIGHT, ...RIGHT_IN_JAVA }],
  ["tokens", filesOf("data/sample/", "ans"), RIGHT],
])(
  "under %s, right programs pass however they read, and wrong ones fail",
  async (_, files, right) => {
    const graded = await gradeAll(await imported(files), { ...right, ...WRONG });
    expect(gradesOf(graded)).toEqual({
      ...Object.fromEntries(Object.keys(right).map((name) => [name.split(".")[0], 10])),
      ...{ third: 6.67, "answers-zero": 0, silent: 0 },
    });
    expect(graded.of.third.criteria[0]).toMatchObject({
      cause: "wrong-output",
      evidence: { input: ["1", "2", "3", "0"], answer: "7", difference: "different" },
    });
  },
);

test("an empty output is judged after the end of input too", async () => {
  const root = await imported({ "1.in": "1\n", "1.out": "" });
  const { of } = await gradeAll(root, {
    "slow.c": c("while (getchar() != EOF); for (volatile long i = 0; i < 400000000; i++);"),
    "late.py": "import sys\nprint(len(sys.stdin.read()))",
  });
  expect([of.slow.grade, of.late.criteria[0].cause]).toEqual([10, "wrong-output"]);
});

test("BOCA passes only an identical output, with or without input", async () => {
  const root = await imported({
    ...{ "input/a": "1\n2\n", "output/a": "Total 3\n", "input/b": "", "output/b": "Total 0\n" },
    "limits/c": "echo 1\necho 1\necho 256\necho 1024\n",
  });
  const printing = (call) => `import sys\nprint(${call}, sum(map(int, sys.stdin)))`;
  const graded = await gradeAll(root, {
    "right.py": printing("'Total'"),
    "case.py": printing("'total'"),
  });
  expect(gradesOf(graded)).toEqual({ right: 10, case: 0 });
  expect((await inProcess.verify(root)).exitCode).toBe(0);
});

test("a VPL file gives the grades that VPL would", async () => {
  const root = await imported({
    "vpl_evaluate.cases": [
      ...["case=gate", "grade reduction=100%", "input=2", 'output="half 1.0"'],
      ...["case=real", "grade reduction=30%", "input=200001", "output=100000.0"],
      ...["case=words", "grade reduction=20%", "input=0", "output=NOTHING"],
    ].join("\n"),
  });
  const halving = (half, zero) =>
    `n = int(input())\nprint(f'half {${half}}' if n else '${zero}', end='')`;
  const graded = await gradeAll(root, {
    "right.py": halving("n / 2", "Nothing!"),
    "no-zero.py": halving("n / 2", "half 0"),
    "fatal.py": halving("n // 2", "nothing"),
  });
  expect(gradesOf(graded)).toEqual({ right: 10, "no-zero": 8, fatal: 0 });
  expect((await inProcess.verify(root)).exitCode).toBe(0);
});

test("an input with no final line break is sent with none", async () => {
  const root = await imported({
    "1.in": "abc",
    "1.out": "3\n",
    "2.in": "hello\n",
    "2.out": "6\n",
  });
  const counting = (start) =>
    c(`int n = ${start}; while (getchar() != EOF) n++; printf("%d\\n", n);`);
  expect(
    gradesOf(await gradeAll(root, { "right.c": counting(0), "short.c": counting(-1) })),
  ).toEqual({ right: 10, short: 0 });
});

test("a prompt inside an expected output is still a prompt", async () => {
  const root = await imported({
    "1.in": "3 4\n",
    "1.out": "Two sides: Area: 12\n",
    "2.in": "5 6\n",
    "2.out": "Two sides: Area: 30\n",
  });
  const area = (prompt, sign) =>
    `a, b = map(int, input("${prompt}").split())\nprint("Area:", a ${sign} b)`;
  const graded = await gradeAll(root, {
    "typo.py": area("Two sdies:\\n", "*"),
    "none.py": area("", "*"),
    "wrong.py": area("Two sides: ", "+"),
  });
  expect(gradesOf(graded)).toEqual({ typo: 10, none: 10, wrong: 0 });
});

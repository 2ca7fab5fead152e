import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readTree } from "../src/support/files.ts";
import { huntInProcess, inProcess } from "./in-process.ts";
import {
  api,
  assignment,
  firstFailure,
  folder,
  gradeAll,
  gradesOf,
  read,
  specFolder,
  typing,
  unzip,
  write,
} from "./support.ts";

const kindsOf = ({ notes }) => notes.map(({ kind }) => kind);
const problemOf = (result) => firstFailure(result).evidence.finding.problem;

describe("a provided main and library in C", async () => {
  const TWICE = "int twice(int n) { return n + n; }\n";
  const SQUARE = "int square(int n) { return n * n; }\n";
  const COURSE = {
    "main.c": `#include <stdio.h>\n#include <course.h>\nint twice(int), square(int);
int main(void) { for (int n = ask(); n; n = 0) printf("%d\\n", n < 0 ? twice(n) : square(n)); }`,
    "lib/course.h": "int ask(void);\n",
    "lib/course.c": '#include <stdio.h>\nint ask(void) { int n; scanf("%d", &n); return n; }\n',
  };
  const root = await assignment(
    {
      provide: ["main.c", "lib"],
      rubric: {
        twice: { points: 4 },
        square: { points: 5 },
        flat: { points: 1, source: { c: { kind: "for_statement" } }, forbid: true },
      },
      scenarios: {
        negative: { stdin: ["-3"], criteria: "twice" },
        positive: { stdin: ["5"], criteria: "square" },
      },
    },
    { "math.c": TWICE + SQUARE, ...COURSE },
  );
  const graded = await gradeAll(root, {
    "own-main.c": `static ${TWICE}${SQUARE}int main(void) { return 1; }`,
    "spread/src/a.c": TWICE,
    "spread/src/b.c": SQUARE,
    "spread/old/Main.C": "this is not C",
    "misnamed/work.c": TWICE + SQUARE.replace("square", "sqare"),
    "misnamed/test.c": "int main(void) { return 0; }",
    "nothing/main.c": COURSE["main.c"].replaceAll("\n", "\r\n"),
    "in-main/main.c": COURSE["main.c"] + TWICE + SQUARE,
    "python.py": "def twice(n): return 2 * n",
  });

  test("students' functions are linked with them, and source rules do not read them", () => {
    expect(gradesOf(graded)).toMatchObject({ "own-main": 10, spread: 10 });
  });

  test("a misnamed function costs only the scenario that reaches it", () => {
    expect(graded.of.misnamed).toMatchObject({ grade: 5, final: true });
    expect(read(graded.out, "feedback/misnamed.txt")).toMatch(
      /has no function called square\s+The nearest name that it has is sqare/,
    );
  });

  test("the course's files alone are no work, but an edited copy may hold some", () => {
    expect(graded.of.nothing).toMatchObject({ grade: 0, final: true });
    expect(kindsOf(graded.of.nothing)).toEqual(["no-program", "only-provided"]);
    expect(graded.of["in-main"].final).toBe(false);
  });

  test("a language that the main is not in is held", () => {
    expect(graded.of.python.final).toBe(false);
  });

  test("an edit to a provided file makes the goldens stale", async () => {
    write(root, { "lib/course.h": "int ask(void); /* Reads a number. */\n" });
    await expect(api.check(root, folder({ "a.c": TWICE }))).rejects.toThrow(/gabarito record/);
  });
});

test("provided modules and data in the reference's folder replace a student's, in a pack too", async () => {
  const MAIN = "from colours import named\nprint(named(int(input())))\n";
  const root = await assignment(
    {
      reference: "solution",
      provide: ["solution/colours.py", "solution/data"],
      scenarios: typing({ first: ["0"], last: ["1"] }),
    },
    {
      "solution/pick.py": MAIN,
      "solution/colours.py": 'def named(n): return open("data/colours.txt").read().split()[n]\n',
      "solution/data/colours.txt": "blue green\n",
    },
  );
  const out = join(folder(), "pack.zip");
  await inProcess.pack(root, { out });
  const work = folder({
    "project/mine.py": MAIN,
    "project/Colours.py": "def named(n): return 0",
    "project/data/colours.txt": "black white",
  });
  expect((await api.check(out, work)).grade).toBe(10);
});

describe("drivers", async () => {
  const PYTHON = "def twice(n): return n + n\ndef square(n): return n * n\n";
  const JAVA = (name, square = "square") =>
    `class ${name} { static int twice(int n) { return n + n; } static int ${square}(int n) { return n * n; } }`;
  const NODE = "const twice = (n) => n + n;\nfunction square(n) { return n * n; }\n";
  const driver = {
    python: "tests/calc.py",
    java: "tests/Main.java",
    javascript: "tests/calc.js",
    cpp: "tests/calc.cpp",
  };
  const root = await assignment(
    {
      scenarios: {
        twice: { driver, stdin: ["-3"] },
        square: { driver, stdin: ["5"] },
      },
    },
    {
      "calc.py": PYTHON,
      "tests/calc.py":
        "from calc import twice, square\nn = int(input())\nprint(twice(n) if n < 0 else square(n))",
      "tests/Main.java": `public class Main { public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(n < 0 ? Calc.twice(n) : Calc.square(n)); } }`,
      "tests/calc.js": `import { twice, square } from "../calc.js";
        const n = Number(require("fs").readFileSync(0, "utf8"));
        console.log(n < 0 ? twice(n) : square(n));`,
      "tests/calc.cpp": `#include <stdio.h>\n#include "calc.cpp"
        int main() { int n; scanf("%d", &n); printf("%d\\n", n < 0 ? twice(n) : square(n)); }`,
    },
  );
  const graded = await gradeAll(root, {
    "python/My work.py": `print(input("n? "))\n${PYTHON}`,
    "java/ep/Main.java": `package ep;\n${JAVA("Numbers")}\npublic class Main { public static void main(String[] a) {} }`,
    "nested.java": `public class Main { static ${JAVA("Calc")} }`,
    "node.js": `console.log(require("fs").readFileSync(0, "utf8").trim()[9].length);\n${NODE}`,
    "python-half.py": PYTHON.replace("square", "squared"),
    "java-half.java": JAVA("Calc", "squared"),
    "node-half.ts": NODE.replace("square(n)", "squared(n: number)"),
    "cpp-half.cpp": "int twice(int n) { return n + n; }\nint squared(int n) { return n * n; }",
    "no-driver.c": "int twice(int n) { return n + n; }",
  });

  test("import the student's code whatever it is called, and whatever else it does", () => {
    expect(gradesOf(graded)).toMatchObject({ python: 10, java: 10, nested: 10, node: 10 });
  });

  test.each(["python", "java", "node", "cpp"])(
    "in %s, a missing function costs only its scenario",
    (language) => {
      const result = graded.of[`${language}-half`];
      expect(result.grade).toBe(5);
      expect(problemOf(result)).toEqual({
        kind: "missing-function",
        name: "square",
        nearest: "squared",
      });
    },
  );

  test("a language with no driver is held", () => {
    expect(graded.of["no-driver"]).toMatchObject({ final: false, pending: 10 });
  });
});

describe("a hidden driver among scenarios with none", async () => {
  const MARKER = "SECRET4711";
  const WHOLE = "def twice(n): return n + n\nprint(twice(int(input())))\n";
  const root = await assignment(
    {
      scenarios: {
        typed: { stdin: ["4"] },
        one: { driver: "sum.py", stdin: ["1", "20"] },
        two: { driver: "sum.py", stdin: ["3", "2"] },
        secret: { driver: "secret.py", hidden: true },
      },
    },
    {
      "calc.py": WHOLE,
      "sum.py": "import calc\nprint(calc.twice(int(input()) + int(input())))",
      "secret.py": `import calc\nprint(calc.twice("${MARKER}"))`,
    },
  );

  test("is not in a pack, which still knows the reference's name", async () => {
    const out = join(folder(), "pack.zip");
    await inProcess.pack(root, { out });
    expect(JSON.stringify(await unzip(out))).not.toContain(MARKER);
    const { publicScenarios } = await api.check(out, folder({ "mine.py": WHOLE }));
    expect(publicScenarios).toMatchObject({ passed: 3, total: 3 });
  });

  test("is in no feedback, and not beside the program in another scenario", async () => {
    const curious = `import glob, os
def twice(n):
    paths = glob.glob(os.path.dirname(__file__) + "/**/*.py", recursive=True) + glob.glob("*.py")
    raise ValueError([n, *(open(path).read()[-30:] for path in paths)])
print(2 * int(input()))`;
    const { out } = await inProcess.grade(root, { "ana.py": curious });
    expect(read(out, "results.json")).toContain(MARKER);
    const feedback = readTree(join(out, "feedback")).map(({ content }) => String(content));
    expect(feedback.join()).toContain("Driver: sum.py");
    expect(feedback.join()).not.toMatch(/SECRET|secret\.py/);
  });

  test("a hunt varies the input of a driver, and saves the game with it", async () => {
    const work = folder({ "a.py": WHOLE.replace("n + n", "0 if n in (3, 23) else n + n") });
    const { stdin } = await huntInProcess(root, work, { games: 20, save: "found" });
    expect(stdin).toHaveLength(2);
    expect(read(root, "spec.yaml")).toMatch(/found:[\s\S]*sum\.py/);
  });
});

test.each([
  [{ provide: ["gone.h"] }, /spec\.yaml:\d+.*gone\.h/s],
  [{ provide: ["."] }, /spec\.yaml cannot be provided/],
  [{ provide: ["ref.py"] }, /students would get the solution/],
  [{ scenarios: { a: { driver: "tests/t.c" } } }, /"a" has no driver in that language/],
  [{ scenarios: { a: { driver: { pyton: "tests/t.c" } } } }, /python/],
  [{ scenarios: { a: { driver: { java: "tests/t.c" } } } }, /cannot be a driver/],
  [{ languages: ["java"], scenarios: { a: { driver: "tests/t.c" } } }, /languages allows java/],
  [
    { provide: ["tests"], scenarios: { a: { driver: "tests/t.c", hidden: true } } },
    /belongs to a hidden scenario/,
  ],
])("the spec %j is refused", async (spec, message) => {
  const files = { "ref.py": "print(1)", "tests/t.c": "int main(void) {}" };
  await expect(api.record(specFolder({ scenarios: { a: {} }, ...spec }, files))).rejects.toThrow(
    message,
  );
});

test("a student's test code does not run for sharing a variable with the course's main", async () => {
  const python = "saldo = [0]\ndef soma(v):\n    saldo[0] += v\n    return saldo[0]\n";
  const node = "let saldo = 0;\nfunction soma(v) { return saldo += v; }\n";
  const root = await assignment(
    { provide: ["main.py", "main.js"], scenarios: { a: { stdin: ["5"] }, b: { stdin: ["7"] } } },
    {
      "conta.py": python,
      "main.py": "import conta\ntotal = conta.soma(int(input()))\nprint(total)",
      "main.js": `const conta = require("./conta.js");
const texto = require("fs").readFileSync(0, "utf8");
const total = conta.soma(Number(texto));
console.log(total);`,
    },
  );
  const graded = await gradeAll(root, {
    "guard.py": `${python}if __name__ == "__main__":\n    total = soma(100)`,
    "prepares.py": `${python.replace("[0]", "[-1]")}def inicia(): soma(1)\ninicia()`,
    "reads.js": `const texto = require("fs").readFileSync(0, "utf8");\n${node}const total = soma(100);`,
  });
  expect(gradesOf(graded)).toEqual({ guard: 10, prepares: 10, reads: 10 });
});

test("a main may assign to a name that it takes from the student", async () => {
  const root = await assignment(
    { provide: ["main.py", "main.js"], scenarios: { a: { stdin: ["5"] }, b: { stdin: ["7"] } } },
    {
      "conta.py": "total = 3",
      "main.py": "from conta import *\ntotal += int(input())\nprint(total)",
      "main.js": `let total;
({ total } = require("./conta.js"));
console.log(total + Number(require("fs").readFileSync(0, "utf8")));`,
    },
  );
  const graded = await gradeAll(root, {
    "guard.py": `if __name__ == "__main__":\n    total = 3\ndef f(): pass`,
    "node.js": "const total = 3;\nfunction f() {}",
  });
  expect(gradesOf(graded)).toEqual({ guard: 10, node: 10 });
});

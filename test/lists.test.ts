import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { inProcess } from "./in-process.ts";
import { api, c, csvIn, folder, gradeAll, read, typing, unzip, write } from "./support.ts";

const MARKER = "90417";
const program = (expression) => `a, b = map(int, input().split())\nprint(${expression})\n`;
const [SUM, PRODUCT] = [program("b + a"), program("b * a")];
const inC = (expression) => c(`int a, b; scanf("%d %d", &a, &b); printf("%d\\n", ${expression});`);
const listText = (parts, rest = {}) => stringify({ title: "Lista 1", ...rest, parts });
const partFiles = (id, title, expression, spec) => ({
  [`${id}/spec.yaml`]: stringify({ title, reference: "ref.py", ...spec }),
  [`${id}/ref.py`]: `# ${title}\n${program(expression)}`,
});
// A sum passes the product's scenario `dois` too.
const SCENARIOS = {
  ...typing({ dois: ["2 2"], tres: ["3 5"] }),
  grande: { stdin: [`${MARKER} 2`], hidden: true },
};
const PARTS = { ex1: { spec: "soma", points: 4 }, ex2: { spec: "produto", points: 6 } };
const FILES = {
  "spec.yaml": listText(PARTS, { latePenalty: 1 }),
  ...partFiles("soma", "Soma", "a + b", { scenarios: SCENARIOS }),
  ...partFiles("produto", "Produto", "a * b", { scenarios: SCENARIOS }),
};

let root: string;
beforeAll(async () => {
  root = folder(FILES);
  const recorded = await api.record(root);
  expect(recorded.new).toHaveLength(6);
  expect(recorded.new).toContain("ex2.grande");
});

const under = (students) =>
  Object.fromEntries(
    Object.entries(students).flatMap(([id, files]) =>
      Object.entries(files).map(([path, text]) => [`${id}/${path}`, text]),
    ),
  );
/** The grade, with a question mark unless it is final, and the file used for each part. */
const outcomesOf = ({ submissions }) =>
  Object.fromEntries(
    submissions.map(({ id, grade, final, parts }) => [
      id,
      [`${grade}${final ? "" : "?"}`, ...parts.map(({ program }) => program?.entry ?? "-")].join(
        " ",
      ),
    ]),
  );

test("files are placed by name or by what they do, and doubt holds the grade", async () => {
  const drafts = Array.from({ length: 9 }, (_, at) => [
    `d${at}.py`,
    `print(${at})  # ${SUM.length}`,
  ]);
  const graded = await gradeAll(
    root,
    under({
      folders: { "questao_1/main.c": inC("a + b"), "questao_2/main.c": inC("a * b") },
      swapped: { "ex1.py": PRODUCT, "ex2.py": SUM },
      swappedWrong: { "ex1.py": program("a * b % 99"), "ex2.py": SUM },
      ownNames: { "alfa.py": PRODUCT, "beta.py": SUM },
      ownWrong: { "alfa.py": program("a * b % 99"), "beta.py": SUM },
      missing: { "alfa.py": SUM },
      wrongAndMissing: { "ex1.py": program("(a + b) % 99") },
      foreign: { "ex1.py": SUM, "ex20.py": program("a * b % 99") },
      junk: { "ex1.py": SUM, "x.py": "print('oi')" },
      harmlessJunk: { "ex1.py": SUM, "ex2.py": program("0"), "x.py": "print('oi')" },
      unbuilt: { "ex1.py": SUM, "questao_2/main.py": "print(" },
      wrapped: { "questao_2/main.py": "print(" },
      document: { "ex1.py": SUM, "ex2.pdf": "%PDF-1.4" },
      crowded: { ...Object.fromEntries(drafts), "y.py": PRODUCT, "z.py": SUM },
      module: {
        "soma.py": "def ler(): return map(int, input().split())",
        "a.py": "from soma import ler\na, b = ler()\nprint(a + b)",
        "b.py": "from soma import ler\na, b = ler()\nprint(a * b)",
      },
      copier: { "ex2.py": FILES["produto/ref.py"] },
    }),
  );
  expect(outcomesOf(graded)).toEqual({
    folders: "10 questao_1/main.c questao_2/main.c",
    swapped: "10 ex2.py ex1.py",
    swappedWrong: "8 ex2.py ex1.py",
    ownNames: "10 beta.py alfa.py",
    ownWrong: "8 beta.py alfa.py",
    missing: "4 alfa.py -",
    wrongAndMissing: "2.67 ex1.py -",
    foreign: "4? ex1.py -",
    junk: "4? ex1.py x.py",
    harmlessJunk: "4 ex1.py ex2.py",
    unbuilt: "4 ex1.py questao_2/main.py",
    wrapped: "0 - main.py",
    document: "4? ex1.py -",
    crowded: "10 z.py y.py",
    module: "10 a.py b.py",
    copier: "6 - ex2.py",
  });
  const feedback = read(graded.out, "feedback/unbuilt.txt");
  expect(feedback).toContain("ex1 · Soma: ex1.py (4/4)\n  ✓ ex1.dois");
  expect(feedback).toContain("ex2 · Produto: questao_2/main.py (0/6)\nThe program does not build.");
  expect(read(graded.out, "feedback/ownWrong.txt")).not.toContain(MARKER);
  expect(csvIn(graded.out, "grades.csv").find(({ id }) => id === "missing")).toMatchObject({
    "ex1.dois": "1.33",
    "ex2.dois": "0",
    status: "final",
  });
});

test("marks settle a held part, and the penalty is taken once", async () => {
  const marks = {
    ana: { daysLate: 2, criteria: { "ex2.dois": 2, "ex2.tres": 0, "ex2.grande": 0.5 } },
  };
  const { of } = await gradeAll(root, under({ ana: { "ex1.py": SUM, "ex20.py": "print(0)" } }), {
    marks: join(folder({ "marks.yaml": stringify({ students: marks }) }), "marks.yaml"),
  });
  expect(of.ana).toMatchObject({ grade: 4.5, final: true, penalty: 2 });
});

test("one file may hold the functions of several parts, and levels follow marks", async () => {
  const calling = (id, name, rest) => ({
    [`${id}/ref.py`]: `def ${name}(n): return ${id === "a" ? 2 : 3} * n`,
    [`${id}/spec.yaml`]: stringify({
      title: id,
      reference: "ref.py",
      rubric: { um: { points: 1 }, dois: { points: 1 } },
      scenarios: {
        um: { call: `${name}(1)`, criteria: "um" },
        dois: { call: `${name}(2)`, criteria: "dois" },
      },
      ...rest,
    }),
  });
  const levels = { x: { worth: 0.8, criteria: "um" }, y: { worth: 1, criteria: "dois" } };
  const list = folder({
    "spec.yaml": listText({ ex1: { spec: "a", points: 5 }, ex2: { spec: "b", points: 5 } }),
    ...calling("a", "dobro"),
    ...calling("b", "triplo", { levels }),
  });
  await api.record(list);
  const dobro = "def dobro(x): return x + x\n";
  const both = `${dobro}def triplo(x): return x + 2`;
  const marks = "students: { marked: { criteria: { ex2.um: fail } } }";
  const graded = await gradeAll(
    list,
    { "both.py": both, "marked.py": both, "half.py": dobro },
    { marks: join(folder({ "marks.yaml": marks }), "marks.yaml") },
  );
  expect(outcomesOf(graded)).toEqual({
    both: "9 both.py both.py",
    marked: "5 marked.py marked.py",
    half: "5 half.py -",
  });
});

test("a student's pack checks one file, replays a part and holds nothing secret", async () => {
  const cwd = folder({ "prog.py": program("a - b"), "ex2.py": PRODUCT });
  await inProcess.pack(root, { out: "lista.zip", cwd });
  const packed = await unzip(join(cwd, "lista.zip"));
  expect(Object.keys(packed)).toContain("ex2/golden/tres.txt");
  expect(JSON.stringify(packed)).not.toMatch(new RegExp(`${MARKER}|input\\(`));

  const { stdout } = await inProcess.check("lista.zip", "ex2.py", { cwd });
  expect(stdout).toContain("ex2 · Produto: ex2.py (4+?/6)\n2 of 2 public scenarios pass.");
  expect(stdout).toContain("Only ex2.py was checked.");
  const replay = await inProcess.check("lista.zip", "prog.py", { cwd, scenario: "ex2.tres" });
  expect(replay.stdout).toMatch(/Scenario: ex2.tres.*15 .* -2.*This scenario fails/s);
  await expect(inProcess.check(root, cwd, { scenario: "ex1.grande" })).rejects.toThrow("is hidden");
  await expect(inProcess.play("lista.zip", { cwd })).rejects.toThrow('"gabarito play lista/ex1"');
  await expect(inProcess.hunt(root, cwd)).rejects.toThrow(/gabarito hunt \S+\/soma /);
});

test("a pack in a folder drops the parts that left the list", async () => {
  const out = join(folder(), "pack");
  await inProcess.pack(root, { out });
  const shorter = write(join(folder(), "lista"), {
    "spec.yaml": listText({ um: { spec: "ex1", points: 1 } }),
  });
  await inProcess.pack(join(out, "ex1"), { out: join(shorter, "ex1") });
  await inProcess.pack(shorter, { out });
  expect(
    ["um/golden", "ex1/golden", "ex2/spec.yaml"].map((path) => existsSync(join(out, path))),
  ).toEqual([true, false, false]);
});

test("CI formats name each part's criteria, and Gradescope shows only public results", async () => {
  const work = folder({ "ex1.py": program("(a + b) % 99"), "ex2.py": "print(" });
  const github = (await inProcess.check(root, work, { format: "github" })).stdout;
  expect(github).toMatch(/::error .*title=ex1.grande/);
  expect(github).toMatch(/::error .*::ex2:%0AThe program does not build/);
  const { score, tests } = JSON.parse(
    (await inProcess.check(root, work, { format: "gradescope" })).stdout,
  );
  const visible = tests.filter(({ visibility }) => visibility !== "after_published");
  expect(score).toBe(2.67);
  expect(visible.find(({ extra_data }) => extra_data.id === "ex1.grande").status).toBeUndefined();
});

test("verify does every part, and warns of parts that one program passes", async () => {
  const alike = folder({
    "spec.yaml": listText(PARTS),
    ...partFiles("soma", "Soma", "a + b", { scenarios: typing({ a: ["2 2"], b: ["1 5"] }) }),
    ...partFiles("produto", "Produto", "a * b", { scenarios: typing({ a: ["2 2"], b: ["0 0"] }) }),
  });
  await api.record(alike);
  const { stdout, exitCode } = await inProcess.verify(alike);
  expect(stdout).toMatch(/\/ex1\n.*\/ex2\n.*The reference of ex1 also passes ex2/s);
  expect(exitCode).toBe(0);
  write(alike, { "produto/ref.py": SUM });
  await expect(api.check(alike, alike)).rejects.toThrow(
    new RegExp(`gabarito record ${alike}\\b(?!/)`),
  );
});

test.each([
  ["parts: {}", "2: a list needs at least one part"],
  ["parts:\n  a: { spec: nada, points: 1 }", "3: there is no spec.yaml in nada"],
  ["parts:\n  a: { spec: ../x, points: 1 }", "3: ../x is outside the list's folder"],
  ["parts:\n  a: { spec: ., points: 1 }", /:3: .* is itself a list/],
  ["parts:\n  a: { spec: soma, ponts: 1 }", /:3: .*"ponts".*"points"/],
  ["parts:\n  a: { spec: soma, points: 1 }\n  A: { spec: soma, points: 1 }", '4: the part "A"'],
  ["parts:\n  a: { spec: soma, points: 1 }\nview: words", '4: "view" means nothing on a list'],
])("%j is refused at its line", async (text, message) => {
  await expect(api.record(folder({ ...FILES, "spec.yaml": `title: L\n${text}` }))).rejects.toThrow(
    message,
  );
});

/** A recorded list of two parts, each given as its spec and its files, the reference first. */
async function listOf(...parts) {
  const files = parts.flatMap(([spec, own], index) =>
    Object.entries({
      ...own,
      "spec.yaml": stringify({
        title: `Parte ${"AB"[index]}`,
        reference: Object.keys(own)[0],
        ...spec,
      }),
    }).map(([path, text]) => [`${["soma", "produto"][index]}/${path}`, text]),
  );
  const list = folder({ "spec.yaml": listText(PARTS), ...Object.fromEntries(files) });
  await api.record(list);
  return list;
}

const TYPED = typing({ tres: ["3 5"], sete: ["7 2"] });

test("a shared Makefile that stops at another part holds this one", async () => {
  const part = (expression) => [{ build: "make", scenarios: TYPED }, { "r.c": inC(expression) }];
  const shared = { Makefile: "all: ex1 ex2\n", "ex1.c": inC("b + a") };
  const graded = await gradeAll(
    await listOf(part("a + b"), part("a * b")),
    under({
      missing: shared,
      linker: { ...shared, "ex1.c": inC("falta(a)") },
      first: { ...shared, Makefile: "ex1:\nex2:\n", "ex2.c": inC("b * a") },
      unfinished: { ...shared, "ex2.c": "/* Falta fazer. */" },
      faulty: { ...shared, "ex1.c": inC("b +"), "ex2.c": inC("b * a") },
      nested: {
        Makefile: "all: ex1/main ex2/main\n",
        "ex1/main.c": inC("falta(a, b)"),
        "ex2/main.c": inC("b * a"),
      },
      apart: { "ex1/Makefile": "all: nada\n", "ex1/a.c": inC("b + a"), "ex2/b.c": inC("b * a") },
    }),
  );
  expect(graded.submissions.map((one) => [one.id, one.pending])).toEqual([
    ["apart", 0],
    ["faulty", 6],
    ["first", 6],
    ["linker", 0],
    ["missing", 4],
    ["nested", 10],
    ["unfinished", 10],
  ]);
});

test("a provided Makefile goes into each part's folder", async () => {
  const part = (expression) => [
    { build: "make", provide: ["Makefile"], scenarios: TYPED },
    { "r.c": inC(expression), Makefile: "conta: conta.c\n" },
  ];
  const graded = await gradeAll(await listOf(part("a + b"), part("a * b")), {
    "a/ex1/conta.c": inC("b + a"),
    "a/ex2/conta.c": inC("b * a"),
  });
  expect(outcomesOf(graded)).toEqual({ a: "10 ex1/conta.c ex2/conta.c" });
});

test("a part's source rule skips the functions that only another part calls", async () => {
  const part = (name, forbid) => [
    {
      rubric: { valor: { points: 1 }, regra: { points: 1, source: "recursion", forbid } },
      scenarios: { a: { call: `${name}(3)`, criteria: "valor" } },
    },
    { "r.py": `def ${name}(n): return n` },
  ];
  const answer = (plain, recursive) => `def ${plain}(n): return n + 0
def ${recursive}(n): return desce(n)
def desce(n): return n and 1 + desce(n - 1)`;
  const graded = await gradeAll(await listOf(part("laco", true), part("volta", false)), {
    "right.py": answer("laco", "volta"),
    "backwards.py": answer("volta", "laco"),
    "table.py": `${answer("nada", "volta")}\nT = [volta(i) for i in range(9)]\ndef laco(n): return T[n]`,
  });
  expect(graded.submissions.map(({ pending }) => pending)).toEqual([0, 0, 2]);
  expect(outcomesOf(graded)).toEqual({
    right: "10 right.py right.py",
    backwards: "5 backwards.py backwards.py",
    table: "8? table.py table.py",
  });
});

test("a starter may solve another part, and may be edited inside the pack", async () => {
  const list = await listOf(
    [{ scenarios: TYPED }, { "r.py": program("a + b") }],
    [
      { scenarios: TYPED, starter: "inicio" },
      { "r.py": program("a * b"), "inicio/base.py": SUM },
    ],
  );
  const graded = await gradeAll(list, { "solved/ex1.py": SUM, "idle/base.py": SUM });
  expect(outcomesOf(graded)).toEqual({ solved: "4 ex1.py -", idle: "0 - -" });

  const out = join(folder(), "pack");
  await inProcess.pack(list, { out });
  expect((await api.check(out, folder({ "base.py": SUM }))).grade).toBe(0);
  write(out, { "ex2/starter/base.py": PRODUCT });
  expect((await api.check(out, join(out, "ex2/starter/base.py"))).grade).toBe(6);
});

test("each part builds students' programs with its own flags", async () => {
  const source = inC("a SINAL b");
  const part = (sign) => [
    { flags: { c: [`-DSINAL=${sign}`] }, scenarios: TYPED },
    { "r.c": source },
  ];
  const list = await listOf(part("+"), part("*"));
  const graded = await gradeAll(list, { "a/ex1.c": source, "a/ex2.c": `${source}\n` });
  expect(outcomesOf(graded)).toEqual({ a: "10 ex1.c ex2.c" });
});

test("a file that may hold a whole list holds the parts that have no program", async () => {
  const dobro = "def dobro(n): return n + n\n";
  const list = await listOf(
    [{ scenarios: TYPED }, { "r.py": program("a + b") }],
    [{ scenarios: { a: { call: "dobro(4)" } } }, { "r.py": "def dobro(n): return 2 * n" }],
  );
  const whole = PRODUCT + SUM + dobro;
  const graded = await gradeAll(list, { "tudo.py": whole, "meio.py": dobro, "so/ex2.py": whole });
  expect(outcomesOf(graded)).toEqual({
    tudo: "6? - tudo.py",
    meio: "6 - meio.py",
    so: "6 - ex2.py",
  });
});

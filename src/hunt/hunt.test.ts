import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  assignment,
  c,
  folder,
  gabarito,
  gradeAll,
  gradesOf,
  ROOT,
  read,
  typing,
  write,
} from "../../test/support.ts";

async function hunt(root, path, ...flags) {
  const { stdout, stderr, exitCode } = await gabarito([
    "hunt",
    root,
    path,
    "--format",
    "json",
    ...flags,
  ]);
  expect(stdout, stderr).not.toBe("");
  return { exitCode, ...JSON.parse(stdout) };
}

const stack = ({ prompt = "", capacity = 99, empty = 'puts("vazia");' } = {}) =>
  c(
    `int pilha[99], n = 0; char op[9];
    while (printf("${prompt}"), scanf("%8s", op) == 1 && op[0] != 's')
      if (op[0] == 'e') { scanf("%d", &pilha[n]); if (n < ${capacity}) n++; puts("ok"); }
      else if (n == 0) { ${empty} } else printf("%d\\n", pilha[--n]);`,
  );
const STACK = {
  scenarios: {
    ...typing({ um: ["e 1", "d", "s"], dois: ["e 2", "e 3", "d", "d", "s"] }),
    segredo: { stdin: ["e 73519", "d", "s"], hidden: true },
  },
};
const stackSpec = () => assignment(STACK, { "pilha.c": stack({ prompt: "> " }) });

describe("without a generator", () => {
  let root = "";
  beforeAll(async () => {
    root = await stackSpec();
  });

  test("it recombines the scenarios' lines, shrinks, and repeats itself", async () => {
    const small = folder({ "a.c": stack({ capacity: 2 }) });
    const [first, second] = await Promise.all([
      hunt(root, small, "--jobs", "1"),
      hunt(root, small, "--jobs", "3"),
    ]);
    expect(first).toMatchObject({ exitCode: 1, found: true, args: [], cause: "wrong-output" });
    expect(first.stdin.map((line) => line[0]).join("")).toBe("eeeds");
    expect(second).toEqual(first);
    expect(JSON.stringify(first)).not.toContain("73519");
  });

  test("it accuses no correct program, whatever its prompts", async () => {
    const right = folder({ "a.c": stack({ prompt: "Comando 1:\\n" }) });
    expect(await hunt(root, right, "--games", "60")).toMatchObject({ exitCode: 0, found: false });
  });

  test("it says where a crash comes from, and that a program does not build", async () => {
    const { stdout } = await gabarito([
      "hunt",
      root,
      folder({ "a.c": stack({ empty: "*(volatile int *)0 = 1;" }) }),
    ]);
    expect(stdout).toMatch(
      /crashed on turn 1.*a\.c:\d+.*Replay: gabarito hunt.*stdin: \["d", "s"\]/s,
    );
    expect(await hunt(root, folder({ "a.c": "int main( {" }))).toMatchObject({
      exitCode: 1,
      cause: "build",
    });
  });

  const menu = (option, value) =>
    `s = 0\nwhile (o := int(input('${option}'))) != 0:\n    if o == 1: s += int(input('${value}'))\n    else: print('Saldo', s)`;
  const strictMenu = c(
    'int o, v, s = 0; while (scanf("%d", &o), o) if (o == 1) { scanf("%d", &v); s += v; } else if (o == 2) printf("Saldo %d\\n", s);',
  );
  const MENU = { a: ["1", "100", "2", "0"], b: ["2", "1", "30", "1", "100", "2", "0"] };
  const total = "import sys\nprint(sum(map(int, sys.stdin.read().split()[SKIP:])))";
  const adding = (sizes) =>
    c(
      `int n, m = 1, x, s = 0; scanf("${sizes}", &n, &m); for (n *= m; n--; s += x) scanf("%d", &x); printf("%d\\n", s);`,
    );

  test.each([
    [
      "a count",
      { a: ["1", "5"], b: ["2", "7 8"], c: ["3", "1 2 4"] },
      total.replace("SKIP", "1"),
      adding("%d"),
    ],
    [
      "the width of a matrix",
      { a: ["2 2", "1 2", "3 4"], b: ["1 3", "5 6 7"], c: ["2 3", "1 2 3", "9 8 7"] },
      total.replace("SKIP", "2"),
      adding("%d %d"),
    ],
    ["a menu's options", MENU, menu("Opção: ", "Valor: "), strictMenu],
    ["the options of a menu without prompts", MENU, menu("", ""), strictMenu],
    [
      "what rounding allows",
      { a: ["0.25", "0.5"], b: ["0.75", "0.25"] },
      "print(f'{float(input()) + float(input()):.1f}')",
      c('double a, b; scanf("%lf %lf", &a, &b); printf("%.1f\\n", a + b + 1e-9);'),
    ],
  ])("it keeps to %s", async (_, inputs, reference, right) => {
    const spec = await assignment({ scenarios: typing(inputs) }, { "ref.py": reference });
    expect(await hunt(spec, folder({ "a.c": right }), "--games", "16")).toMatchObject({
      found: false,
    });
  });
});

test("over a class, it proposes the fewest scenarios, and only saving them changes a grade", async () => {
  const root = await stackSpec();
  const students = folder({
    "certo.c": stack(),
    "duas.c": stack({ capacity: 2 }),
    "outra.c": stack({ capacity: 2, prompt: "? " }),
    "uma.c": stack({ capacity: 1 }),
  });
  const hunted = await hunt(root, students, "--class", "--games", "48");
  expect(hunted).toMatchObject({
    exitCode: 1,
    fullMarks: 3,
    submissions: [{ id: "duas" }, { id: "outra" }],
    scenarios: [{ exposes: ["duas", "outra"] }],
  });
  expect(gradesOf(await gradeAll(root, students))).toMatchObject({
    certo: 10,
    duas: 10,
    outra: 10,
  });
  await hunt(root, students, "--class", "--games", "48", "--save", "cheia");
  expect(read(root, "spec.yaml")).toMatch(/cheia:\n +hidden: true\n.*73519/);
  expect(gradesOf(await gradeAll(root, students))).toMatchObject({
    certo: 10,
    duas: 7.5,
    outra: 7.5,
  });
});

test("the guide's generator finds a bug, and --save makes a scenario of it", async () => {
  const generator = /```ts\n(.*?)```/s.exec(read(ROOT, "docs/hunting.md"))[1];
  const dividing = (quotient) => `a, b = map(int, input().split())\nprint(${quotient})`;
  const root = await assignment(
    {
      rubric: { divisao: { points: 10 } },
      scenarios: {
        a: { criteria: "divisao", stdin: ["7 2"] },
        b: { criteria: "divisao", stdin: ["9 9"] },
      },
    },
    { "ref.py": dividing("a // b"), "generator.ts": generator },
  );
  const truncating = folder({ "a.py": dividing("int(a / b)") });
  expect(await hunt(root, truncating, "--save", "negativo")).toMatchObject({
    criterion: "divisao",
    stdin: [expect.stringMatching(/^-\d+ 2$/)],
  });
  expect((await gabarito(["check", root, truncating])).stdout).toContain("Scenario: negativo");
});

describe("the bundled generators", () => {
  const fixture = (id, name) => join(ROOT, "fixtures", id, name);

  test.each(["batalha-naval-simples", "campo-minado", "xadrez-peoes", "batalha-naval-computador"])(
    "%s accuses no correct program",
    async (id) => {
      const result = await hunt(id, fixture(id, "correto-c.c"), "--games", "16");
      expect([result.found, result.games >= 16]).toEqual([false, true]);
    },
  );

  test("the minesweeper's finds what a spec without the scenario misses, in one line", async () => {
    const root = folder();
    cpSync(join(ROOT, "specs/campo-minado"), root, { recursive: true });
    write(root, {
      "spec.yaml": read(root, "spec.yaml")
        .replace(/ {2}alem-da-borda:\n.*\n/, "")
        .replace(/ {2}invalida-nao-e-jogada:\n.*\n/, ""),
    });
    const bug = fixture("campo-minado", "bug-aceita-linha-alem-da-borda.c");
    expect((await gabarito(["check", root, bug])).exitCode).toBe(0);
    expect(await hunt(root, bug)).toMatchObject({
      criterion: "posicao-invalida",
      stdin: [expect.stringMatching(/^a \d 0$/)],
    });
  });

  test("a game that only the referee can judge is shrunk too", async () => {
    const id = "batalha-naval-computador";
    const found = await hunt(id, fixture(id, "bug-revela-navios.c"));
    expect([found.criterion, found.stdin.length]).toEqual(["seus-tiros", 4]);
  });
});

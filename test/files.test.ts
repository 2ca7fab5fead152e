import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readTree } from "../src/support/files.ts";
import { inProcess } from "./in-process.ts";
import {
  api,
  assignment,
  c,
  firstFailure,
  folder,
  gradeAll,
  gradesOf,
  read,
  specFolder,
  write,
} from "./support.ts";

const FILTER = `import os, sys
if not os.path.exists("notas.csv"): sys.exit("sem arquivo")
with open("out/aprovados.txt", "w") as out:
    for line in open("notas.csv"):
        nome, nota = line.strip().split(",")
        if int(nota) >= 5: out.write(nome + "\\n")
`;
const filtering = (source, more) => ({
  criteria: "lista",
  files: { "notas.csv": source },
  writes: "out/aprovados.txt",
  ...more,
});
const FILES = {
  "ref/filtro.py": FILTER,
  "ref/a.csv": "Fulano,7\nBeltrano,4\nJoão,5\n",
  "ref/b.csv": "Sicrana,9\r\nBeltrana,1\r\n",
  "ref/c.csv": "Jabuticaba,8\nCaju,2\n",
  "ref/d.csv": "Sicrano,0\n",
};
const root = await assignment(
  {
    reference: "ref",
    rubric: { lista: { points: 6 }, vazia: { points: 2 }, erro: { points: 2 } },
    scenarios: {
      a: filtering("ref/a.csv"),
      b: filtering("ref/b.csv"),
      c: filtering("ref/c.csv", { hidden: true }),
      d: filtering("ref/d.csv", { criteria: "vazia" }),
      sem: { criteria: "erro", alsoJudge: ["exit", "stderr"] },
    },
  },
  FILES,
);
const changed = (from, to) => FILTER.replace(from, to);
const WRONG = changed(">= 5", "> 5");

describe("a program that filters a file", async () => {
  const graded = await gradeAll(root, {
    "windows.c": c(
      `char line[99]; FILE *in = fopen("Notas.csv", "r"); if (!in) { perror("notas"); return 1; }
       FILE *out = fopen("out\\\\aprovados.txt", "w");
       while (fgets(line, 99, in))
         if (strstr(line, ",9\\n") || strstr(line, ",8\\n") || strstr(line, ",7\\n") || strstr(line, ",5\\n"))
           fprintf(out, "%s\\r\\n", strtok(line, ","));
       puts("Arquivo gravado!");`,
      "#include <string.h>",
    ),
    "latin.py": changed('"w")', '"w", encoding="latin-1")'),
    "mkdir.py": changed("with open", 'os.mkdir("out")\nwith open'),
    "beside.py": changed("if not", "os.chdir(os.path.dirname(__file__))\nif not"),
    "sample/main.py": `${FILTER}# mine`,
    "sample/notas.csv": "Exemplo,10\n",
    "ready/main.py": 'name = "out/aprovados.txt"',
    "ready/out/aprovados.txt": "Fulano\nJoão\n",
    "empty.py": 'open("out/aprovados.txt", "w")',
    "boundary.py": WRONG,
    "everyone.py": changed(">= 5", ">= 1"),
    "misnamed.py": changed("aprovados", "aprovado"),
    "status.py": changed('sys.exit("sem arquivo")', 'print("x", file=sys.stderr); sys.exit(2)'),
    "quiet.py": changed('"sem arquivo"', "1"),
  });
  const evidenceOf = (id) => firstFailure(graded.of[id]).evidence;

  test("earns its grade by the file, the status and stderr", () => {
    expect(gradesOf(graded)).toEqual({
      ...{ windows: 10, latin: 10, mkdir: 10, beside: 10, sample: 10 },
      ...{ ready: 0, empty: 0, boundary: 4, everyone: 4, misnamed: 2, status: 8, quiet: 8 },
    });
  });

  test("is told which file and line went wrong", () => {
    expect(evidenceOf("boundary")).toMatchObject({
      file: { name: "out/aprovados.txt" },
      placeInFile: { line: 2 },
      given: [{ name: "notas.csv", text: "Fulano,7\nBeltrano,4\nJoão,5" }],
    });
    const feedback = (id) => read(graded.out, `feedback/${id}.txt`);
    expect(feedback("misnamed")).toContain("The program wrote aprovado.txt instead.");
    expect(feedback("status")).toContain("The exit status should be 1, but was 2.");
    expect(feedback("quiet")).toContain("no message on stderr");
  });
});

test("a golden shows the files as text, and goes stale with a file that it was made from", async () => {
  expect(read(root, "golden/a.txt")).toContain(
    "= exit 0\n@ file out/aprovados.txt\n  Fulano\n  João\n",
  );
  const copy = folder(Object.fromEntries(readTree(root).map((file) => [file.path, file.content])));
  write(copy, { "ref/a.csv": "Fulano,1\n" });
  await expect(api.check(copy, folder({ "a.py": FILTER }))).rejects.toThrow(/a\.txt/);
});

test("a replay shows the files, and no decoy earns anything", async () => {
  const { stdout } = await inProcess.check(root, folder({ "a.py": WRONG }), { scenario: "b" });
  expect(stdout).toMatch(/notas\.csv:\n│ Sicrana,9\n[\s\S]*left out\/aprovados\.txt:\n│ Sicrana\n/);
  expect((await inProcess.verify(root)).stdout).toContain("decoys earn nothing");
});

test("a hidden scenario's files reach no student", async () => {
  const program = folder({ "a.py": changed(">= 5", "in (5, 7, 9, 2)") });
  const shown = async (flags) => (await inProcess.check(root, program, flags)).stdout;
  expect(await shown({ showHidden: true })).toContain("Jabuticaba,8");
  for (const flags of [{}, { format: "json" }, { format: "junit" }])
    expect(await shown(flags)).not.toMatch(/jabuticaba|caju/i);

  const out = join(folder(), "pack");
  await inProcess.pack(root, { out, withReference: true });
  expect(["a", "c"].map((name) => existsSync(join(out, `ref/${name}.csv`)))).toEqual([true, false]);
  const { gunzipSync } = await import("node:zlib");
  const playable = readTree(out).find(({ path }) => path === "reference.play");
  expect(JSON.parse(String(gunzipSync(playable.content))).data).toEqual([]);
});

test("a binary file is updated in place, and a program that never ends goes to review", async () => {
  const adding = (sum) =>
    `n = int(input())\ndata = open("db", "rb").read()\nout = open("db", "wb")\nout.write(bytes(${sum} for b in data))\n`;
  const scenario = (n) => ({ files: "db", writes: "db", stdin: { file: `${n}.in` }, end: "any" });
  const binary = await assignment(
    { scenarios: { um: scenario(1), muitos: scenario(200) } },
    {
      "ref.py": adding("b + n"),
      db: Buffer.from([0, 1, 9, 12, 31, 2, 3, 4, 5, 55]),
      "1.in": "\ufeff1\r\n",
      "200.in": "200",
    },
  );
  const { of } = await gradeAll(binary, {
    "right.py": adding("n + b"),
    "wrong.py": adding("b + n - (b == 55)"),
    "idle.py": "input()",
    "unflushed.py": `${adding("n + b")}import os\ntry: input()\nexcept EOFError: os.abort()`,
  });
  expect([of.right.grade, of.wrong.grade, of.idle.grade]).toEqual([10, 0, 0]);
  expect(firstFailure(of.wrong).evidence).toMatchObject({
    placeInFile: { byte: 10 },
    expected: "01 02 0a 0d 20 03 04 05\n06 38",
  });
  expect(firstFailure(of.unflushed)).toMatchObject({
    verdict: "review",
    evidence: { question: { kind: "unfinished" } },
  });
});

test.each([
  ['open("b", "w")', { writes: "a" }, /did not write a.*\n.*wrote b instead/],
  ['open("a", "w")\nwhile True: print(input())', { writes: "a", end: "any" }, /still wants input/],
  ['import time\nopen("a", "w").write(time.ctime())', { writes: "a" }, /differ in a:/],
  ["", { writes: "../a" }, /spec.yaml:\d+: "..\/a" cannot name a file/],
  ["", { writes: ["a", "a/b"] }, /"a" is listed twice, or is also a folder/],
  ["", { stdin: { file: "nada" } }, /spec.yaml:\d+: .*nada/],
  ["", { stdin: { fille: "ref.py" } }, /fille.*file/],
])("%j with %j cannot be recorded", (source, scenario, message) =>
  expect(
    api.record(specFolder({ scenarios: { x: scenario } }, { "ref.py": source })),
  ).rejects.toThrow(message),
);

const REPORTING = `a, b = map(int, input().split())
print("Soma:", a + b)
with open("o.txt", "w") as out:
    print("Relatório de 2024", file=out)
    print("Taxa: 5", file=out)
    print("Produto:", a * b, file=out)
`;
const reportScenarios = (more) =>
  Object.fromEntries(
    ["2 3", "4 9", "7 5"].map((stdin, at) => [`s${at}`, { stdin, writes: "o.txt", ...more }]),
  );

test("under answers, a line that the source always writes may be left out, but not changed", async () => {
  const reports = await assignment(
    { view: "answers", scenarios: reportScenarios() },
    { "ref.py": REPORTING },
  );
  const bare = REPORTING.replace(/.*Relatório.*\n.*\n/, "");
  const { of } = await gradeAll(reports, {
    "bare.py": bare,
    "wrong.py": bare.replace("*", "-"),
    "contradicts.py": REPORTING.replace("Taxa: 5", "Taxa: 8"),
    "reworded.py": REPORTING.replace("Taxa: 5", "Valor da taxa: 51"),
  });
  const verdicts = [of.bare, of.wrong, of.contradicts, of.reworded].map(
    ({ criteria }) => criteria[0].verdict,
  );
  expect(verdicts).toEqual(["pass", "fail", "review", "review"]);
});

test.each([
  [{ points: 1, answers: ["soma"] }, true],
  [{ points: 1 }, false],
])("with the criterion %j, verify warns that nothing reads the file: %s", async (c, warns) => {
  const spec = {
    answers: { soma: { line: "Soma: {}" } },
    rubric: { c },
    scenarios: reportScenarios({ criteria: "c" }),
  };
  const { stdout } = await inProcess.verify(await assignment(spec, { "ref.py": REPORTING }));
  expect(stdout.includes("Nothing judges what is in o.txt")).toBe(warns);
});

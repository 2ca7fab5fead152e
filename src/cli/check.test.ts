import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { inProcess } from "../../test/in-process.ts";
import {
  assignment,
  CLI,
  c,
  folder,
  gabarito,
  ROOT,
  read,
  SOMA,
  soma,
  typing,
} from "../../test/support.ts";
import { amount } from "./options.ts";

const pathOf = (files) => join(folder(files), Object.keys(files)[0]);
const check = (root, files, flags) => inProcess.check(root, pathOf(files), flags);

/** The text that each row of carets stands under. */
function marked(report) {
  const lines = report.split("\n");
  return lines.flatMap((line, index) =>
    Array.from(line.matchAll(/\^+/g), (carets) =>
      [...lines[index - 1].normalize()]
        .slice(carets.index, carets.index + carets[0].length)
        .join(""),
    ),
  );
}

test("exits 0 with full marks, 1 with a loss and 2 for a bad command", async () => {
  const root = await soma();
  expect((await gabarito(["check", root], { cwd: folder(SOMA.files) })).exitCode).toBe(0);
  expect((await gabarito(["check", root, pathOf({ "a.py": "print(1)" })])).exitCode).toBe(1);
  for (const args of [
    ["check", root, "nada.c"],
    ["check", "campo-minad"],
    ["check", root, "--jobs", "0"],
    ["chek"],
  ])
    expect((await gabarito(args)).exitCode).toBe(2);
});

describe("the report", () => {
  const printing = (code) =>
    assignment({ scenarios: typing({ a: ["1"] }) }, { "ref.py": `input()\n${code}` });

  test("marks the whole character that differs late in a long line", async () => {
    const line = (last) => `print('palavra ' * 400 + '${last} fim')`;
    const { stdout } = await check(await printing(line("maçã")), {
      "a.py": `input()\n${line("maçe\\u0301")}`,
    });
    expect(marked(stdout)).toEqual(["ã", "é"]);
    expect(stdout.length).toBeLessThan(1000);
  });

  test("stays short for 100,000 wrong lines, and shows a repeating block once", async () => {
    const root = await printing("for n in range(1000): print(n)");
    // The bundle compares this much output far faster than the transformed source does.
    const many = await gabarito([
      "check",
      root,
      pathOf({
        "a.c": c('getchar(); for (int n = 0; n < 100000; n++) printf("%d\\n", n < 500 ? n : -n);'),
      }),
    ]);
    expect(marked(many.stdout)).toEqual(["5", "-"]);
    expect(many.stdout.split("\n").length).toBeLessThan(50);

    const endless = await check(root, {
      "a.c": c(
        'getchar(); for (int n = 0; n < 9000000; n++) puts("Opção inválida\\nTente de novo");',
      ),
    });
    expect(endless.stdout).toContain("printed more than 1 MB on turn 1");
    expect(endless.stdout.match(/Tente de novo/g)).toHaveLength(1);
    expect(endless.stdout).toContain("the 2 lines above, over and over");
  });

  test("shows the input so far, and a command that replays the failure", async () => {
    const root = await assignment(
      { scenarios: typing({ longo: ["um", "dois", "três"] }) },
      { "ref.py": "for _ in range(3): print(len(input()))" },
    );
    const { stdout } = await check(root, {
      "meu d'ever (1).py": "for _ in range(3): print(min(len(input()), 3))",
    });
    expect(stdout).toMatch(/Input so far:\n +1 +um\n +2 +dois\n\n/);
    const command = /Replay: gabarito (.*)/.exec(stdout)[1];
    const replay = await execa(`"${process.execPath}" "${CLI}" ${command}`, {
      shell: true,
      reject: false,
      cwd: ROOT,
    });
    expect(replay.exitCode).toBe(1);
    expect(replay.stdout).toMatch(/Turn 1 > um[\s\S]*wrong output on turn 2[\s\S]*Turn 3 > três/);
  });

  test("replays a doubt as a question for a person", async () => {
    const root = await soma({ view: "answers" });
    const path = pathOf({ "a.py": `${SOMA.files["soma.py"]}print("Ou", a * b + 7)` });
    const { stdout, exitCode } = await inProcess.check(root, path, { scenario: "pequenos" });
    expect(stdout).toMatch(/\? needs a look on turn 1[\s\S]*\? A person must judge this scenario/);
    expect(exitCode).toBe(1);
  });

  test("shows one root cause once, in plain words", async () => {
    const { stdout } = await check(await soma(), {
      "a.py": `${SOMA.files["soma.py"]}while True: input()`,
    });
    expect(stdout.match(/still waiting for input after turn 1/g)).toHaveLength(1);
    expect(stdout).toContain("The same failure costs negativos and grandes.");
    expect(stdout).not.toContain("EOF");
  });

  test("has colour only when asked, and never a program's own codes", async () => {
    const root = await soma();
    const files = {
      "a.py": String.raw`input(); print('\x1b]0;titulo\x07\x1b[31m\x1bP\x08\x9b\n::error::x ##[error]y')`,
    };
    const { stdout } = await check(root, files, { env: { COLUMNS: "40" } });
    expect(stdout).not.toMatch(/[\x00-\x09\x0b-\x1f\x80-\x9f]|^\s*::|##\[/m);
    expect((await check(root, files, { env: { FORCE_COLOR: "1" } })).stdout).toContain("\x1b[32m");
    expect(
      (await check(root, files, { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout,
    ).not.toContain("\x1b");
  });
});

test("a hidden scenario's input reaches no student, even from a program that repeats it", async () => {
  const root = await soma({
    scenarios: { aberto: { stdin: ["1 2"] }, segredo: { stdin: ["73519 2"], hidden: true } },
  });
  const files = {
    "a.py":
      "import sys\nline = input()\nprint(line)\nprint(line, file=sys.stderr)\nraise ValueError(line)",
  };
  const outputs = [await check(root, files), await check(root, files, { format: "json" })];
  outputs.push(await check(root, files, { scenario: "aberto" }));
  await expect(check(root, files, { scenario: "segredo" })).rejects.toThrow(
    /^The scenario "segredo" is hidden\D*$/,
  );
  const { out } = await inProcess.grade(root, files);
  const feedback = readdirSync(join(out, "feedback")).map((name) => read(out, "feedback", name));
  expect(feedback).toEqual([expect.stringContaining("failed in a hidden scenario")]);
  expect(
    [...outputs.flatMap(({ stdout, stderr }) => [stdout, stderr]), ...feedback].join(),
  ).not.toMatch(/7351|7352/);
  expect(outputs[0].stdout).toContain("failed in a hidden scenario");
  expect(read(out, "results.json")).toContain("73519");
  const shown = await check(root, files, { showHidden: true, scenario: "segredo" });
  expect(shown.stdout).toContain("73519");
});

test("--min-grade sets the passing mark", async () => {
  const [root, work] = [
    await soma(),
    folder({ "a.py": SOMA.files["soma.py"].replace("a + b", "abs(a + b)") }),
  ];
  const statusAt = async (mark) =>
    (await gabarito(["check", root, work, "--min-grade", mark])).exitCode;
  expect([await statusAt("6,67"), await statusAt("sete")]).toEqual([0, 2]);
  expect((await inProcess.check(root, work, { minGrade: amount("6.68") })).exitCode).toBe(1);
});

test("a view that throws gives an error, and neither a pass nor a zero", async () => {
  const root = await assignment(
    { view: "fragile", scenarios: typing({ a: ["2 1"] }) },
    {
      "ref.py": "print(*sorted(input().split()))",
      "views.ts":
        "export const fragile = (lines: string[]) => { throw new Error('no ' + lines.length); };",
    },
  );
  const { exitCode, stdout, stderr } = await inProcess.check(root, `${root}/ref.py`, {
    format: "json",
  });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ grade: null, criteria: [{ verdict: "error" }] });
  expect(stderr).toContain('the view "fragile" failed');
});

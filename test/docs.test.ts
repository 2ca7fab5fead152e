import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "./in-process.ts";
import { c, folder, gradeAll, ROOT, read, write } from "./support.ts";

const blocksOf = (page, language) =>
  Array.from(
    read(ROOT, page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")),
    ([, code]) => code,
  );

test("the README's report is real", async () => {
  const [report] = blocksOf("README.md", "text");
  const [, name, path] = /Replay: gabarito check (\S+) (\S+) --scenario/.exec(report);
  expect((await inProcess.check(name, path)).stdout).toContain(report.trimEnd());
});

test("the README's assignment passes its reworded program, and says what a wrong one said", async () => {
  const [reference, student] = blocksOf("README.md", "python");
  const root = folder({ "spec.yaml": blocksOf("README.md", "yaml")[0], "area.py": reference });
  for (const command of ["record", "verify"])
    expect((await inProcess[command](root)).exitCode).toBe(0);
  const check = async (source) =>
    (await inProcess.check(root, folder({ "student.py": source }))).stdout;
  expect(await check(student)).toContain("Grade: 10 / 10");
  const [, sentence] = /"(Your program said .*)"/.exec(read(ROOT, "README.md"));
  expect(await check(student.replace("a * b", "a + b"))).toContain(sentence);
});

test("the spec reference's example records and verifies", async () => {
  const root = folder({
    "spec.yaml": blocksOf("docs/spec.md", "yaml")[0],
    "media.py": "n = int(input())\nprint(sum(map(int, input().split())) / n if n else 'Sem notas')",
  });
  for (const command of ["record", "verify"])
    expect((await inProcess[command](root)).exitCode).toBe(0);
});

test("the referee guide's example grades a class", async () => {
  const root = folder({
    "spec.yaml": blocksOf("docs/referees.md", "yaml")[0],
    "referee.ts": blocksOf("docs/referees.md", "ts")[0],
  });
  const guessing = ({
    secret = "random.randint(1, 100)",
    hints = ["maior", "menor"],
    win = "Acertou!",
    prompt = "Palpite: ",
    ending = "break",
  } = {}) => `import random
n = ${secret}
while True:
    p = int(input("${prompt}"))
    print("${win}" if p == n else "${hints[0]}" if n > p else "${hints[1]}")
    if p == n: ${ending}`;
  const { submissions } = await gradeAll(root, {
    "right.py": guessing(),
    "congratulates.py": guessing({ win: "Parabéns, você acertou!" }),
    "sentences.py": guessing({
      hints: ["Não acertou. O número é MAIOR.", "Não acertou. O número é MENOR."],
      prompt: "Um número maior que 0: ",
    }),
    "clock.c": c(
      `srand(time(NULL));
      for (int n = rand() % 100 + 1, p = 0; p != n && scanf("%d", &p) == 1;)
        puts(p == n ? "acertou" : n > p ? "maior" : "menor");`,
      "#include <time.h>",
    ),
    "other-words.py": guessing({ hints: ["Muito baixo", "Muito alto"] }),
    "about-the-guess.py": guessing({ hints: ["Seu palpite é menor", "Seu palpite é maior"] }),
    "fixed.py": guessing({ secret: "42" }),
    "fixed-seed.py": guessing({ secret: "random.Random(7).randint(1, 100)" }),
    "swapped.py": guessing({ hints: ["menor", "maior"] }),
    "goes-on.py": guessing({ ending: "pass" }),
    "always-wins.py": "input()\nprint('acertou')",
    "echo.py": "while True: print(input())",
  });
  const verdicts = submissions.map(({ id, criteria }) => [
    id,
    criteria.map(({ verdict }) => verdict).join(" "),
  ]);
  expect(Object.fromEntries(verdicts)).toEqual({
    right: "pass pass pass",
    congratulates: "pass pass pass",
    sentences: "pass pass pass",
    clock: "pass pass pass",
    "other-words": "review review review",
    "about-the-guess": "review review review",
    fixed: "pass pass fail",
    "fixed-seed": "pass pass fail",
    swapped: "fail fail fail",
    "goes-on": "pass fail pass",
    "always-wins": "fail pass fail",
    echo: "fail fail fail",
  });
  write(root, {
    "fixtures/right.py": guessing(),
    "fixtures/fixtures.yaml": "loses: { right: [] }",
  });
  expect((await inProcess.verify(root, { seed: 5 })).exitCode).toBe(0);
});

test("every link between the docs leads to a file, and to a heading in it", () => {
  const pages = [
    "README.md",
    ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ].filter((page) => page.endsWith(".md"));
  const anchorsIn = (path) =>
    (read(ROOT, path).match(/^#+ .*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...read(ROOT, page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(path).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

test("spec.md has a row for every key of a spec, a scenario and a criterion", () => {
  const rows = read(ROOT, "docs/spec.md")
    .match(/^\|[^|]*/gm)
    .join();
  const { properties } = JSON.parse(read(ROOT, "spec.schema.json"));
  const keysIn = ({ additionalProperties: item }) =>
    Object.keys((item.anyOf?.at(-1) ?? item).properties);
  const keys = [
    ...Object.keys(properties),
    ...[properties.scenarios, properties.rubric].flatMap(keysIn),
  ];
  expect(keys).toContain("stdin");
  expect(keys.filter((key) => !rows.includes(`\`${key}\``))).toEqual([]);
});

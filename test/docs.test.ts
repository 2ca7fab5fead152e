import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folder, gabarito, gradeAll, gradesOf, ROOT, read, write } from "./support.ts";

const blocksOf = (page, language) =>
  Array.from(
    read(ROOT, page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")),
    ([, code]) => code,
  );

test("the README's report is real", async () => {
  const [report] = blocksOf("README.md", "text");
  const command = /Replay: gabarito (.*) --scenario/.exec(report)[1].split(" ");
  expect((await gabarito(command)).stdout).toContain(report.trimEnd());
});

test.each([
  ["README.md", "soma.py", "print(sum(map(int, input().split())))"],
  [
    "docs/spec.md",
    "media.py",
    "n = int(input())\nprint(sum(map(int, input().split())) / n if n else 'Sem notas')",
  ],
])("the spec in %s records and verifies", async (page, name, reference) => {
  const root = folder({ "spec.yaml": blocksOf(page, "yaml")[0], [name]: reference });
  for (const command of ["record", "verify"])
    expect((await gabarito([command, root])).exitCode).toBe(0);
});

test("the referee guide's example grades a class", async () => {
  const root = folder({
    "spec.yaml": blocksOf("docs/referees.md", "yaml")[0],
    "referee.ts": blocksOf("docs/referees.md", "ts")[0],
  });
  const guessing = (answer, ending = "break") =>
    `import random\nn = random.randint(1, 100)\nwhile True:\n    p = int(input('Palpite: '))\n    print('Acertou!' if p == n else ${answer})\n    if p == n: ${ending}`;
  const right = "'maior' if n > p else 'menor'";
  const graded = await gradeAll(root, {
    "right.py": guessing(right),
    "swapped.py": guessing("'menor' if n > p else 'maior'"),
    "goes-on.py": guessing(right, "pass"),
  });
  expect(gradesOf(graded)).toEqual({ right: 10, swapped: 0, "goes-on": 7 });
  write(root, {
    "fixtures/right.py": guessing(right),
    "fixtures/fixtures.yaml": "loses: { right: [] }",
  });
  expect((await gabarito(["verify", root, "--seed", "5"])).exitCode).toBe(0);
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

import { join } from "node:path";
import { expect, test } from "vitest";
import { variedProgram } from "../../scripts/bench/varied-programs.ts";
import { reportsInBrowser, texts } from "../../test/report-page.ts";
import { api, folder, gradesOf, read, soma } from "../../test/support.ts";

const report = reportsInBrowser();

const ORIGINAL = `def digits(n):
    found = []
    while n > 0:
        found.append(n % 10)
        n //= 10
    return found[::-1] or [0]

def value(found):
    total = 0
    for place, digit in enumerate(reversed(found)):
        total += digit * 10 ** place
    return total

def same(n):
    if n < 0:
        return -value(digits(-n))
    return value(digits(n))

parts = [same(int(word)) for word in input().split()]
print("Soma:", sum(parts))
`;
const DISGUISED = `# <b>my own work</b>\n${ORIGINAL.replaceAll("found", "lista").replaceAll("total", "t")}`;
const CLASS = {
  "ana.py": ORIGINAL,
  "bia.py": DISGUISED,
  "caio.py": 'a, b = map(int, input().split())\nprint("Soma:", a + b)',
};

const OTHER_COPIES = Object.fromEntries(
  [..."xyz"].map((id) => [`${id}.py`, variedProgram("py", 1, { functions: 3 })]),
);

test("a disguised copy is listed and shown side by side, and no student hears of it", async () => {
  const { first, grade, out, tab } = await report(await soma(), { ...CLASS, ...OTHER_COPIES });
  expect(first.similar).toBeUndefined();
  const results = await grade({ similarity: true });
  expect(results.similar).toHaveLength(4);
  expect(results.similar).toContainEqual({ ids: ["ana", "bia"], score: 1 });
  expect(gradesOf(results)).toEqual(gradesOf(first));
  expect(read(out, "feedback", "ana.txt")).not.toMatch(/bia|similar/i);

  const page = await tab();
  await texts(page, ".similar summary span").toEqual([
    "x and y",
    "x and z",
    "ana and bia",
    "y and z",
  ]);
  await page.locator(".similar summary", { hasText: "ana" }).click();
  await texts(page, ".similar-side header a").toEqual(["ana", "bia"]);
  await texts(page, ".similar-side mark").toContain("        lista.append(n % 10)");
  await texts(page, ".similar-side li > span").toContain("# <b>my own work</b>");
});

test("six identical submissions are listed, even if they are the whole class", async () => {
  const six = Object.fromEntries([..."abcdef"].map((id) => [`${id}.py`, ORIGINAL]));
  const { tab } = await report(await soma(), { ...six, "class.yaml": "similarity: true" });
  await texts(await tab(), ".similar summary span").toContain("a and f");
});

test("members of a team are not a pair, but members of a section are", async () => {
  const roster = (others) =>
    ["id,group", "caio,", ...["ana", "bia", ...others].map((id) => `${id},g`)].join("\n");
  const { cwd, grade, tab } = await report(
    await soma(),
    { ...CLASS, "bia.py": ORIGINAL, "class.yaml": "similarity: true" },
    { "team.csv": roster([]), "section.csv": roster([..."vwxyz"]) },
  );
  expect((await grade({ roster: [join(cwd, "team.csv")] })).similar).toEqual([]);
  expect((await grade({ roster: [join(cwd, "section.csv")] })).similar).toHaveLength(1);
  const page = await tab("ana");
  await texts(page, ".person h2").toEqual(["ana g"]);
  await texts(page, ".team").toEqual([]);
});

test("in a list, each copied exercise is shown, though most of the work is the student's own", async () => {
  const parts = ["ex1", "ex2", "ex3"];
  const root = folder({
    "spec.yaml": `title: Lista\nparts: {${parts.map((id) => `${id}: { spec: ${id}, points: 1 }`)}}`,
    ...Object.fromEntries(
      parts.flatMap((id) => [
        [`${id}/spec.yaml`, `title: ${id}\nreference: ref.py\nscenarios: { um: { stdin: [] } }`],
        [`${id}/ref.py`, `print("${id}")`],
      ]),
    ),
  });
  await api.record(root);
  const work = (id, own) =>
    [2, 2, 14].map((functions, at) => [
      `${id}/${parts[at]}.py`,
      variedProgram("py", at < 2 ? at : own, { functions }),
    ]);
  const { first, tab } = await report(root, {
    ...Object.fromEntries([...work("ana", 10), ...work("bia", 11)]),
    "class.yaml": "similarity: true",
  });
  expect(first.similar).toEqual([{ ids: ["ana", "bia"], score: 1 }]);
  const page = await tab();
  await page.locator(".similar summary").click();
  await texts(page, ".similar-side:first-child h4").toEqual(["ex2.py", "ex1.py"]);
});

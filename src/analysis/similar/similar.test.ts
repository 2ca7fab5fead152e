import { expect, test } from "vitest";
import { VARIED_EXTENSIONS, variedProgram } from "../../../scripts/bench/varied-programs.ts";
import { similarityFinder } from "./index.ts";

const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const program = (seed, options = {}) => variedProgram("c", seed, { functions: 2, ...options });
const student = (id, text, path = "main.c") => ({ id: `${id}`, files: [{ path, text }] });
const others = (count) => range(count, 100).map((seed) => student(`other${seed}`, program(seed)));
const idsOf = (pairs) => pairs.map(({ ids }) => ids.join(" "));

async function pairsOf(submissions, given = []) {
  const finder = await similarityFinder(given);
  await Promise.all(submissions.map((submission) => finder.add(submission)));
  return finder.pairs();
}

test.each(VARIED_EXTENSIONS)("a disguised copy is the only pair in a %s class", async (kind) => {
  const one = (id, seed, disguise = 0) =>
    student(id, variedProgram(kind, seed, { functions: 3, disguise }), `Main.${kind}`);
  const pairs = await pairsOf([one("copy", 0, 1), ...range(10).map((seed) => one(seed, seed))]);
  expect(pairs).toMatchObject([{ ids: ["0", "copy"], score: 1 }]);
});

const SORT = `function sortAll(list, size) {
  for (let i = 1; i < size; i++) {
    let held = list[i], j = i - 1;
    while (j >= 0 && list[j] > held) { list[j + 1] = list[j]; j--; }
    list[j + 1] = held;
  }
}`;
const SEARCH = `function search(list, size, wanted) {
  let low = 0, high = size - 1;
  while (low <= high) {
    let middle = (low + high) >> 1;
    if (list[middle] == wanted) return middle;
    if (list[middle] < wanted) low = middle + 1; else high = middle - 1;
  }
  show("It isn't there", wanted);
}`;
const disguised = (text) =>
  `\uFEFF/* 😀 It's "mine". */\n${text}`
    .replace(/list/g, "coleção")
    .replace(/\b(held|low)\b/g, "first")
    .replace("It isn't there", "Não // achei")
    .replace(/\{/g, "\n{ // go\n")
    .replace(/\n/g, "\r\n");

test.each([
  ["js", (text) => text],
  ["ts", (text) => text.replace(/size/, "size: number")],
  ["cpp", (text) => text.replace("function", "int").replace(/let|(?<=\()(?=list,)/g, "int ")],
])("names, comments, layout and files do not hide a copy in %s", async (kind, translate) => {
  const [sort, search] = [SORT, SEARCH].map(translate);
  const files = [search, sort].map((text, at) => ({
    path: `${at}.${kind}`,
    text: disguised(text),
  }));
  const original = student("a", `${sort}\n${search}`, `a.${kind}`);
  const [pair] = await pairsOf([original, { id: "b", files }]);
  expect(pair.score).toBe(1);
  expect(pair.shared[0]).toEqual([{ path: `a.${kind}`, lines: [[1, 15]] }]);
  expect(pair.shared[1].map(({ path }) => path)).toEqual([`0.${kind}`, `1.${kind}`]);
  expect(pair.starts.map(([a, b]) => `${a.line} ${b.path}:${b.line}`).sort()).toEqual([
    `1 1.${kind}:2`,
    `8 0.${kind}:2`,
  ]);
});

test("a language with no parser is compared too, without its comments", async () => {
  const text = `${SORT}\n${SEARCH}`.replaceAll("j--", "j = j - 1");
  const copy = text.replaceAll("list", "items").replaceAll("\n", " -- a remark\n");
  const pairs = await pairsOf([student("a", text, "a.lua"), student("b", copy, "b.lua")]);
  expect(pairs).toMatchObject([{ ids: ["a", "b"], score: 1 }]);
});

test("only the shared lines are cited, and code added around a copy does not hide it", async () => {
  const padding = "x = [n ** 2 for n in range(9) if n % 2]\nprint(sorted(x)[::-1])\n";
  const copied = variedProgram("py", 1, { functions: 2 }).split("n = int(")[0].trimEnd();
  const size = copied.split("\n").length;
  const [pair] = await pairsOf([
    student("a", copied, "a.py"),
    student("b", `${padding.repeat(50)}${copied}\n${padding}`, "b.py"),
  ]);
  expect(pair).toMatchObject({
    ids: ["a", "b"],
    score: 1,
    shared: [
      [{ path: "a.py", lines: [[1, size]] }],
      [{ path: "b.py", lines: [[101, 100 + size]] }],
    ],
  });
});

test.each([6, 8, 40])("six identical submissions are 15 pairs in a class of %i", async (size) => {
  const copies = range(6).map((id) =>
    student(id, `${SORT}\n${SEARCH}`.replace(/function/g, "int")),
  );
  const pairs = await pairsOf([...copies, ...others(size - 6)]);
  expect(idsOf(pairs).sort()).toEqual(
    range(6).flatMap((a) => range(5 - a, a + 1).map((b) => `${a} ${b}`)),
  );
});

test("six lightly edited copies are found although they are most of a small class", async () => {
  const edited = (id) => program(1).replace("return 0;", `return ${id} * n;`);
  const copies = range(6).map((id) => student(id, edited(id)));
  expect(await pairsOf([...copies, ...others(2)])).toHaveLength(15);
});

test("five lines that everybody writes alike are not listed", async () => {
  const lines = (sum) =>
    `a = float(input("A: "))\nb = float(input("B: "))\nc = float(input("C: "))\nm = (${sum}) / 3\nprint("Mean:", round(m, 2))`;
  const sums = ["a + b + c", "sum([a, b, c])", "c + b + a"];
  for (const ways of [1, 3])
    expect(
      await pairsOf(range(40).map((id) => student(id, lines(sums[id % ways]), "m.py"))),
    ).toEqual([]);
});

test("a short program is listed with its twin, if few in a varied class have written it so", async () => {
  const short = (name) =>
    `${name} = int(input("N: "))\nprint("Half:", ${name} // 2, ${name} % 2 * 5 + 1)`;
  const twins = (count) => range(count).map((id) => student(id, short(`n${id}`), "m.py"));
  const varied = (count) =>
    range(count, 100).map((seed) =>
      student(seed, variedProgram("py", seed, { functions: 1 }), "m.py"),
    );
  expect(idsOf(await pairsOf([...twins(2), ...varied(8)]))).toEqual(["0 1"]);
  expect(await pairsOf([...twins(2), ...varied(3)])).toEqual([]);
  expect(await pairsOf([...twins(4), ...varied(20)])).toEqual([]);
});

const STARTER = program(7, { functions: 6 });
const withStarter = (id, seed) => student(id, STARTER + program(seed));

test("starter code does not count, even where few students kept it", async () => {
  const students = [withStarter("a", 1), withStarter("b", 2), ...others(6)];
  expect(idsOf(await pairsOf(students))).toEqual(["a b"]);
  expect(await pairsOf(students, [{ path: "starter.c", text: STARTER }])).toEqual([]);
});

test("code that most of the class has does not count, and is not cited", async () => {
  const pairs = await pairsOf([
    ...range(7).map((id) => withStarter(id, id)),
    withStarter("copy", 3),
  ]);
  expect(idsOf(pairs)).toEqual(["3 copy"]);
  expect(pairs[0].shared[0][0].lines[0][0]).toBeGreaterThanOrEqual(STARTER.split("\n").length);
});

test("members of a team are compared only with other students", async () => {
  const team = ["a", "b"].map((id) => ({ ...student(id, program(1)), team: "c" }));
  expect(await pairsOf([...team, ...others(3)])).toEqual([]);
  expect(idsOf(await pairsOf([...team, student("c", program(1))])).sort()).toEqual(["a c", "b c"]);
});

test("a huge cluster gives a bounded list that names everybody, in any order", async () => {
  const students = range(100).map((id) => student(id, `${SORT}\n${SEARCH}`, "a.js"));
  const pairs = await pairsOf(students);
  expect(pairs.length).toBeLessThanOrEqual(600);
  expect(new Set(pairs.flatMap(({ ids }) => ids)).size).toBe(100);
  expect(await pairsOf(students.toReversed())).toEqual(pairs);
});

test("huge, empty and broken files neither fail nor hide a copy beside them", async () => {
  const junk = ["/*".repeat(2e6), "", '("\\'.repeat(2000), "1,".repeat(2e6)];
  const files = [...junk, program(1)].map((text, at) => ({ path: `${at}.c`, text }));
  const students = [student("a", program(1)), { id: "b", files }, { id: "c", files: [] }];
  expect(await pairsOf(students)).toMatchObject([{ ids: ["a", "b"], score: 1 }]);
});

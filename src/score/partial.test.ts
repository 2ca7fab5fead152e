import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "../../test/in-process.ts";
import { api, assignment, folder, gradeAll, gradesOf, read } from "../../test/support.ts";
import { applyMarks, historyOf } from "./apply-marks.ts";

const doubling = (expression, label = '"Dobro:"') =>
  `n = int(input())\nprint(${label}, ${expression})\n`;
const scenarios = {
  um: { criteria: "dobro", stdin: ["1"] },
  dois: { criteria: "dobro", stdin: ["2"] },
  oculto: { criteria: "dobro", stdin: ["-7"], hidden: true },
  dez: { criteria: "extra", stdin: ["10"] },
};
const rubric = { dobro: { points: 7, partial: true }, extra: { points: 3 } };
const doubler = (spec = {}) =>
  assignment({ rubric, scenarios, ...spec }, { "ref.py": doubling("2 * n") });
const CLASS = {
  "absoluto.py": doubling("2 * abs(n)"),
  "caixa.py": doubling("2 * n", '"Dobro:" if n != 2 else "DOBRO:"'),
  "fixo.py": doubling("2"),
};

test("each scenario earns its share, and only the grade is rounded", async () => {
  const graded = await gradeAll(await doubler(), CLASS);
  expect(gradesOf(graded)).toEqual({ absoluto: 7.67, caixa: 8.83, fixo: 0 });
  expect(graded.of.absoluto.criteria[0].earned).toBeCloseTo(14 / 3, 10);
  expect(read(graded.out, "feedback/absoluto.txt")).toContain(
    "2 of 3 scenarios pass; failed in a hidden scenario",
  );
});

test("a share counts as progress towards a level, and still blocks what requires it", async () => {
  const levels = { a: { worth: 0.4, criteria: ["extra"] }, b: { worth: 1, criteria: ["dobro"] } };
  const requiring = { ...rubric, extra: { points: 3, requires: "dobro" } };
  const path = folder({ "absoluto.py": CLASS["absoluto.py"] });
  expect((await api.check(await doubler({ levels }), path)).grade).toBe(8);
  expect((await api.check(await doubler({ rubric: requiring }), path)).grade).toBe(4.67);
});

test("only the doubted share is pending, and pass or fail settles only that", async () => {
  const source = `import random\n${doubling("2 * n if n == 1 else 0")}`.replace(
    "print",
    "if n == 2: random.shuffle([1, 2, 3])\nprint",
  );
  const drawing = { ...scenarios, dois: { ...scenarios.dois, draws: [] } };
  const result = await api.check(await doubler({ scenarios: drawing }), folder({ "a.py": source }));
  expect(result).toMatchObject({ grade: 2.33, pending: 2.33, final: false });
  const marked = ["pass", "fail", 7].map((award) =>
    applyMarks(result, [{ criteria: { dobro: { award } } }], { criteria: [], latePenalty: 0 }),
  );
  expect(marked).toMatchObject([4.67, 2.33, 7].map((grade) => ({ grade, final: true })));
});

test("a pack gives the public share, and leaves the hidden one open", async () => {
  const out = join(folder(), "pack.zip");
  await inProcess.pack(await doubler(), { out });
  const { stdout } = await inProcess.check(out, folder({ "a.py": doubling("2 * n + (n == 2)") }));
  expect(stdout).toContain("Grade: 5.33 / 10, and 2.33 that cannot be checked here");
});

const IN_DOUBT = { total: 4, passed: 2, failed: 1, doubted: 1, unchecked: 0, share: 0.5 };
const resultWith = (partial, verdict) => ({
  ...{ code: "c", notes: [], daysLate: 0 },
  criteria: [
    { id: "a", kind: "behaviour", points: 8, earned: 8 * partial.share, verdict, partial },
    { id: "b", kind: "behaviour", points: 2, earned: 2, verdict: "pass" },
  ],
});
const marking = (result, award, earlier, criteria = []) =>
  applyMarks(
    result,
    [{ criteria: { a: { award } } }],
    { criteria, latePenalty: 0 },
    earlier && historyOf(earlier),
  );

test("a pass that answered a doubt gives no more once the spec has settled that doubt", () => {
  const doubted = resultWith(IN_DOUBT, "review");
  const settled = resultWith({ ...IN_DOUBT, passed: 3, doubted: 0, share: 0.75 }, "fail");
  const marked = marking(doubted, "pass", doubted);
  const regraded = marking(settled, "pass", marked);
  const earlier = [doubted, marked, regraded, settled];
  expect(earlier.map((one) => marking(settled, "pass", one).grade)).toEqual([8, 8, 8, 10]);
});

test.each([
  ["pass", { passed: 2, failed: 2 }, [3, 6]],
  ["pass", { passed: 4, failed: 0 }, [4, 8]],
  ["pass", { passed: 0, failed: 4 }, [1, 2]],
  ["fail", { passed: 3, failed: 1 }, [2, 4]],
  ["fail", { passed: 4, failed: 0 }, [3, 6]],
  ["fail", { passed: 2, failed: 2 }, [2, 4]],
])("a %s on a doubt stands when the spec then decides %j", (award, counts, expected) => {
  const doubted = resultWith(IN_DOUBT, "review");
  const decided = { ...IN_DOUBT, ...counts, doubted: 0, share: counts.passed / 4 };
  const marked = marking(doubted, award, doubted);
  const [{ partial, earned }] = marking(resultWith(decided, "fail"), award, marked).criteria;
  expect([partial.passed, earned]).toEqual(expected);
});

test("a mark keeps its meaning when doubts come later, and is new when given to new code", () => {
  const doubted = resultWith(IN_DOUBT, "review");
  const settled = resultWith({ ...IN_DOUBT, passed: 3, doubted: 0, share: 0.75 }, "fail");
  expect(marking(doubted, "pass", marking(settled, "pass", settled)).grade).toBe(10);

  const resent = { ...settled, code: "new" };
  const stale = marking(resent, "pass", marking(doubted, "pass", doubted));
  const again = [{ code: "new", criteria: { a: { award: "pass" } } }];
  const renewed = applyMarks(resent, again, { criteria: [], latePenalty: 0 }, historyOf(stale));
  expect([stale.final, renewed.final, renewed.grade]).toEqual([false, true, 10]);
});

test("a doubt that a person fails blocks what requires its criterion", () => {
  const doubted = resultWith({ ...IN_DOUBT, passed: 3, failed: 0, share: 0.75 }, "review");
  const rubric = [{ id: "b", requires: ["a"] }];
  const grades = ["pass", "fail"].map((award) => marking(doubted, award, doubted, rubric).grade);
  expect(grades).toEqual([10, 6]);
});

test("a criterion may be called constructor", () => {
  const settled = resultWith({ ...IN_DOUBT, passed: 3, doubted: 0, share: 0.75 }, "fail");
  settled.criteria[0].id = "constructor";
  const marks = [{ criteria: { constructor: { award: "pass" } } }];
  const policy = { criteria: [], latePenalty: 0 };
  expect(applyMarks(settled, marks, policy, historyOf(settled)).grade).toBe(10);
});

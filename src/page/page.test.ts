import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../test/browser.ts";
import { api, assignment, folder, gradesOf, read, write } from "../../test/support.ts";

const board = (cell = "'X' if r == n else '~'", prompt = "") =>
  `for _ in 'ab':\n    n = int(input(${prompt}))\n    for r in range(3):\n        print(' '.join(${cell} for c in range(4)))\n`;
const FAULTY = {
  short: "'X' if r == n and (c < 2 or n < 2) else '~'",
  top: "'X' if r == (n or 1) else '~'",
};
const HOSTILE = "</script><img src=x onerror=alert(1)>";
const PROMPTS = ["", "'Linha: '", "'> '", "'Digite n: '", "'n? '"];

let browser: Awaited<ReturnType<typeof launchChromium>>;
let root = "";
beforeAll(async () => {
  browser = await launchChromium();
  root = await assignment(
    {
      rubric: {
        base: { points: 4 },
        topo: { points: 2 },
        meio: { points: 2 },
        estilo: { points: 2, manual: true },
      },
      scenarios: {
        ultima: { criteria: "base", stdin: ["1", "2"] },
        primeira: { criteria: "topo", stdin: ["1", "0"] },
        segunda: { criteria: "meio", stdin: ["1", "1"] },
      },
    },
    { "linha.py": board() },
  );
});
afterAll(() => browser?.close());

async function report(files, marks = {}) {
  const cwd = write(
    folder(marks),
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`turma/${name}`, text])),
  );
  const grade = () => api.grade(root, join(cwd, "turma"), { out: join(cwd, "out") });
  await grade();
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  page.on(
    "dialog",
    (dialog) =>
      (dialog.type() === "beforeunload" || faults.push(dialog.message())) && dialog.accept(),
  );
  const open = () => page.goto(pathToFileURL(join(cwd, "out/report.html")).href);
  async function save() {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Save marks" }).click(),
    ]);
    await download.saveAs(join(cwd, "out", download.suggestedFilename()));
    return grade();
  }
  await open();
  return { cwd, page, faults, grade, open, save };
}

const TEN = Object.fromEntries(
  Object.entries(FAULTY).flatMap(([bug, cell]) =>
    PROMPTS.map((prompt, index) => [`${bug}-${index}.py`, board(cell, prompt)]),
  ),
);
const texts = (page, selector) => expect.poll(() => page.locator(selector).allTextContents());

test("ten submissions with two bugs make two groups, which are marked at once", async () => {
  const kept =
    "# Minha nota.\nstudents:\n  top-0: &base\n    comment: Antes. # fica\n  outra-turma: *base\n";
  const { cwd, page, faults, save } = await report(
    { ...TEN, "Ângela.py": `pass\n${board()}` },
    { "out/marks.yaml": kept },
  );
  await texts(page, ".cause .count").toEqual(["5", "5"]);
  await texts(page, ".histogram b").toEqual(["", "", "", "", "5", "", "5", "", "1", "", ""]);
  await texts(page, ".rates .share").toEqual(["54%", "54%", "100%", "0%"]);

  await page.locator(".cause summary", { hasText: "topo" }).click();
  await page.getByLabel("Mark for topo").fill("0,5");
  await page.getByLabel("Comment for the student").fill("true: # a linha 0");
  await page.getByRole("button", { name: "Apply to 5 students" }).click();
  await page.reload();
  await texts(page, "tbody tr:has-text('top-') .grade").toEqual(Array(5).fill("6.5"));

  const results = await save();
  expect(gradesOf(results)).toMatchObject({ "top-0": 6.5, "top-4": 6.5, "short-0": 4 });
  expect(results.submissions.find(({ id }) => id === "top-0").comment).toBe(
    "Antes.\ntrue: # a linha 0",
  );
  expect(read(cwd, "out/marks.yaml")).toMatch(
    /^# Minha nota\..*# fica.*outra-turma:\s+comment: Antes\. /s,
  );
  expect(faults).toEqual([]);
});

test("the keyboard alone finds a student, replays a game and gives a mark", async () => {
  const { page, faults, save, cwd, grade, open } = await report({
    ...TEN,
    "Ângela.py": `pass\n${board()}`,
  });
  await page.getByRole("button", { name: "Grade", exact: true }).press("Enter");
  await expect.poll(() => page.locator("tbody a").first().textContent()).toBe("short-0");
  await page.keyboard.press("/");
  await page.keyboard.type("angela");
  await texts(page, "tbody a").toEqual(["Ângela"]);
  await page.getByRole("searchbox").fill("short");
  await page.locator("tbody a", { hasText: "short-0" }).press("Enter");

  await texts(page, ".expected mark").toEqual(["X", "X"]);
  await texts(page, ".actual mark").toEqual(["~", "~"]);
  await page.keyboard.press("ArrowLeft");
  await texts(page, ".headline").toEqual(["Turn 1"]);
  await texts(page, ".output pre div:nth-child(2)").toEqual(["X X X X", "X X X X"]);

  await page.keyboard.press("Tab");
  await page.keyboard.type("3");
  await texts(page, "[role=alert]").toEqual(["Expected a number from 0 to 2."]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1.5");
  await texts(page, ".total .grade").toEqual(["5.5"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("j");
  await texts(page, ".person h2").toEqual(["short-1 "]);
  write(cwd, { "turma/tardio.py": board() });
  await grade();
  await open();
  expect((await save()).submissions.find(({ id }) => id === "short-0")).toMatchObject({
    grade: 5.5,
    final: true,
  });

  write(cwd, { "turma/short-0.py": `pass\npass\n${board()}` });
  await grade();
  await open();
  await page.getByRole("button", { name: "Code changed since it was marked" }).click();
  await page.locator("tbody a").click();
  await page.getByRole("button", { name: "Keep these marks" }).click();
  expect((await save()).submissions.find(({ id }) => id === "short-0")).toMatchObject({
    grade: 9.5,
    final: true,
  });
  expect(faults).toEqual([]);
});

test("students' text stays text, in the light and in the dark", async () => {
  const name = "<img src=x onerror=alert(2)>\"'";
  const { page, faults } = await report({
    [`${name}.py`]: `print(${JSON.stringify(HOSTILE)} + input()) # <!--`,
  });
  await page.getByRole("link", { name }).click();
  await texts(page, ".actual pre").toEqual([`${HOSTILE}1`]);
  await page.getByRole("button", { name: "Source" }).click();
  await texts(page, ".listing li").toEqual([expect.stringContaining(HOSTILE)]);
  expect([await page.locator("img").count(), faults]).toEqual([0, []]);

  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await expect.poll(background).toBe(light);
});

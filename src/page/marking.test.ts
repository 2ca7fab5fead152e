import { renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { course, NO_SIGN, RIGHT, WORKSHEET_HEADER, worksheetRow } from "../../test/classes.ts";
import { button, reportsInBrowser, texts } from "../../test/report-page.ts";
import { csvIn, read, write } from "../../test/support.ts";

const report = reportsInBrowser();
const THREE = { "ana.py": RIGHT, "bia.py": NO_SIGN, "caio.py": RIGHT };
const style = (page) => page.getByLabel("Mark for estilo");
const comment = (page) => page.getByLabel("Comment for the student");
const visit = (page, id) =>
  page
    .evaluate(`location.hash = "${id}"`)
    .then(() => texts(page, ".person h2").toEqual([expect.stringContaining(id)]));

test("assistants' files are merged, and a disagreement holds the grade until someone chooses", async () => {
  const { cwd, out, grade, profile, tab, save } = await report(await course(), THREE, {
    "turma/class.yaml": "assistants: [Monitor A, Monitor B]",
  });
  const [first, second] = [await tab(), await (await profile())()];
  await first.getByLabel("Share to mark").selectOption("Monitor A");
  await second.getByLabel("Share to mark").selectOption("Monitor B");
  await texts(first, "tbody a").toEqual(["ana", "caio"]);
  await texts(second, "tbody a").toEqual(["bia"]);
  for (const [page, id, mark] of [
    [first, "ana", "2"],
    [first, "caio", "1"],
    [second, "bia", "0,5"],
    [second, "caio", "1.5"],
  ]) {
    await visit(page, id);
    await style(page).fill(mark);
  }
  const [a, b] = [await save(first), await save(second)];
  expect(basename(b)).toMatch(/^marks-case-\w+-Monitor-B-\w{6}\.yaml$/);
  renameSync(a, a.replace(".yaml", " (1).yaml"));
  // This edit is newer than both tabs, and neither may erase it.
  write(cwd, {
    "out/marks.yaml": "students: { ana: { comment: Depois. } }",
    "turma/abel.py": RIGHT,
  });

  const { of } = await grade();
  expect(of.ana).toMatchObject({
    grade: 10,
    final: true,
    comment: "Depois.",
    assistant: "Monitor A",
  });
  expect([of.bia.grade, of.bia.assistant, of.abel.assistant]).toEqual([
    5.5,
    "Monitor B",
    "Monitor B",
  ]);
  expect(of.caio).toMatchObject({ grade: 8, final: false });
  expect(read(out, "feedback/caio.txt")).not.toContain("Monitor");

  await first.reload();
  await texts(first, ".dispute").toEqual([
    expect.stringMatching(/1 \(Monitor A, .*1\.5 \(Monitor B, /),
  ]);
  await button(first, "Keep 1.5").click();
  await save(first);
  expect((await grade()).of.caio).toMatchObject({ grade: 9.5, final: true });
});

test("saved files count in any order of --marks, and a deleted comment leaves the upload", async () => {
  const worksheet = (text) =>
    [WORKSHEET_HEADER, worksheetRow(1, "Aluno 1") + text, worksheetRow(2, "Aluno 2")].join("\n");
  const { cwd, out, grade, profile, tab, save } = await report(
    await course(),
    {
      "Aluno 1_1_assignsubmission_file/a.py": RIGHT,
      "Aluno 2_2_assignsubmission_file/a.py": RIGHT,
    },
    { "turma/class.yaml": "roster: ../w.csv", "w.csv": worksheet("") },
  );
  const [first, second] = [await tab("1"), await (await profile())("2")];
  await style(first).fill("2");
  await comment(first).fill("Bom.");
  await style(second).fill("1");
  const marks = [join(cwd, "a.yaml"), join(cwd, "b.yaml")];
  renameSync(await save(first), marks[0]);
  renameSync(await save(second), marks[1]);
  const uploaded = async (files) => {
    await grade({ marks: files });
    return csvIn(out, "moodle-worksheet.csv").map((row) => [
      row.Nota,
      row["Comentários de feedback"],
    ]);
  };
  const both = [
    ["10", "Bom."],
    ["9", ""],
  ];
  expect([await uploaded(marks), await uploaded(marks.toReversed())]).toEqual([both, both]);

  write(cwd, { "w.csv": worksheet("Bom.") });
  await first.reload();
  await comment(first).fill("");
  await save(first);
  expect(await uploaded(marks)).toEqual([
    ["10", ""],
    ["9", ""],
  ]);
});

test("tabs share a draft, which stays until a regrade has taken it in", async () => {
  const { grade, tab, save } = await report(await course(), THREE);
  const [first, second] = [await tab("ana"), await tab("bia")];
  await style(first).fill("2");
  await style(second).fill("1");
  for (const page of [first, second])
    await texts(page, "header [role=status]").toEqual(["Marks for 2 students are not saved yet."]);

  rmSync(await save(first));
  await grade();
  await first.reload();
  await texts(first, ".total .grade").toEqual(["10"]);
  await texts(first, ".next-step").toEqual([expect.stringContaining("not in these results yet")]);
  await save(first, () => first.keyboard.press("s"));
  await style(first).fill("1.5");
  await save(first, () => first.keyboard.press("Control+s"));
  const { of } = await grade();
  expect([of.ana.grade, of.ana.final, of.bia.grade]).toEqual([9.5, true, 6]);
  await first.reload();
  await texts(first, ".next-step").toEqual([]);
  expect(await button(first, "Save marks").isDisabled()).toBe(true);
  await texts(second, "header p").toEqual([expect.stringContaining("graded again since")]);
});

test("an invalid mark blocks saving, stays visible and leaves the saved one alone", async () => {
  const { cwd, grade, tab, save } = await report(await course(), THREE, {
    "out/marks.yaml": "students: { ana: { criteria: { estilo: 2 } } }",
  });
  const page = await tab("ana");
  await page.keyboard.press("c");
  await page.keyboard.type("Muito bem ");
  await style(page).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("15");
  await visit(page, "bia");
  await page.reload();
  expect(await button(page, "Save marks").isDisabled()).toBe(true);
  await page.getByRole("link", { name: "ana, the mark for estilo: “15”" }).click();
  await texts(page, "[role=alert]").toEqual(["Expected a number from 0 to 2."]);
  await texts(page, ".total .grade").toEqual(["10"]);

  await style(page).fill("");
  await save(page);
  await visit(page, "caio");
  await style(page).fill("9");
  rmSync(join(cwd, "turma/caio.py"));
  const { of, changes } = await grade();
  expect(of.ana).toMatchObject({ grade: 8, comment: "Muito bem" });
  expect(changes[0]).toMatchObject({ id: "ana", reasons: [{ id: "estilo", removed: true }] });
  const next = await tab();
  await next.getByText("estilo mark removed").waitFor({ state: "attached" });
  // Nobody could correct the invalid mark of a student who has left.
  await texts(next, "header .blocked").toEqual([]);
});

test("a team is marked together until that is turned off, and an extension can be given", async () => {
  const { grade, tab, save } = await report(
    await course(),
    { "ana.py": RIGHT, "caio.py": RIGHT },
    {
      "turma/class.yaml": "roster: ../lista.csv\ndue: 2026-03-10 23:59",
      "lista.csv":
        "id,group,submitted_at\nana,G,2026-03-12 10:00\nbia,G,\ncaio,,2026-03-01 10:00\n",
    },
  );
  const page = await tab("ana");
  await style(page).fill("2");
  await page.getByLabel("Mark the whole team").uncheck();
  await visit(page, "caio");
  await page.reload();
  await visit(page, "bia");
  await comment(page).fill("Só para você.");
  await page.getByLabel("Extension").fill("2026-02-30");
  await texts(page, "[role=alert]").toEqual([expect.stringContaining("Expected days")]);
  await page.getByLabel("Extension").fill("2");

  // What is one member's own is neither copied nor overwritten once the team is marked again.
  await page.getByLabel("Mark the whole team").check();
  await texts(page, ".team p").toEqual([expect.stringContaining("the comment leaves out ana")]);
  await comment(page).fill("");
  await comment(page).fill("Só para você.");
  await visit(page, "ana");
  await page.getByLabel("Extension").fill("0");
  await save(page);
  const { of } = await grade();
  expect([of.ana.grade, of.ana.comment]).toEqual([8, undefined]);
  expect([of.bia.grade, of.bia.comment]).toEqual([10, "Só para você."]);
});

test("new code shows what changed, and holds the marks that were given without it", async () => {
  const { cwd, out, grade, tab, save } = await report(
    await course(),
    { "bia.py": NO_SIGN },
    {
      "turma/class.yaml": "roster: ../lista.csv\ndue: 2026-03-10",
      "lista.csv": "id,submitted_at\nbia,2026-03-01\ndani,2026-03-01\n",
      "out/marks.yaml":
        "students:\n  bia: { criteria: { estilo: 1 }, daysLate: 1 }\n  dani: { grade: 0, comment: Faltou. }",
    },
  );
  expect(read(out, "feedback/dani.txt")).toMatch(/No submission.*Faltou\..*Grade: 0 \/ 10/s);
  write(cwd, { "turma/bia.py": RIGHT, "turma/dani.py": RIGHT });
  await grade();
  const { of } = await grade();
  expect(of.bia).toMatchObject({ final: false, earlier: { grade: 5 } });
  expect(of.dani).toMatchObject({ grade: 0, final: false });

  const page = await tab("bia");
  await texts(page, ".notice").toEqual([
    expect.stringContaining("grade was 5"),
    expect.stringMatching(/^1 day late/),
    expect.stringContaining("the mark for estilo and the days late"),
  ]);
  await texts(page, ".patch .removed").toEqual([expect.stringContaining("abs(")]);
  await style(page).fill("1.0");
  await texts(page, ".notice:last-of-type").toEqual([
    expect.stringContaining("since you set the days late."),
  ]);
  await button(page, "Keep these marks").click();
  await visit(page, "dani");
  await page.getByText("had handed in nothing, and was given 0").waitFor();
  await page.getByLabel("Replace the grade").fill("");
  await style(page).fill("2");
  await save(page);
  expect((await grade()).submissions).toMatchObject([
    { grade: 8, final: true },
    { grade: 10, final: true },
  ]);
  expect(read(join(out, "marks.yaml"))).toContain("grade: 0");
});

import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { course, NO_SIGN, RIGHT } from "../../test/classes.ts";
import { inProcess } from "../../test/in-process.ts";
import {
  api,
  csvIn,
  folder,
  gabarito,
  gradeByCommand,
  gradesOf,
  read,
  SOMA,
  soma,
  unzip,
} from "../../test/support.ts";

const AUTOMATIC = { rubric: { positivos: { points: 7 }, negativos: { points: 3 } } };
const file = (text, name = "roster.csv") => join(folder({ [name]: text }), name);

test("Canvas's gradebook gets only final grades, and only our column", async () => {
  const gradebook = file(
    [
      "Student;ID;SIS Login ID;Section;Lab 0 (5500);Teste (5501);Current Score",
      ";;;;;Manual Posting;",
      "    Points Possible;;;;10,00;100,00;(read only)",
      "One, Student;4021;one;A;7,5;;75",
      "Two, Student;4022;two;A;8;40;80",
      "Three, Student;4023;three;A;;EX;",
      "Four, Student;4024;four;A;;;",
    ].join("\n"),
  );
  const files = {
    "onestudent_4021_1_main-1.py": "import contas",
    "onestudent_4021_2_contas-1.py": NO_SIGN,
    "twostudent_LATE_4022_3_main.py": RIGHT,
    "threestudent_4023_4_main.py": RIGHT,
  };
  const root = await course(AUTOMATIC);
  const column = ({ out }) => csvIn(out, "canvas-gradebook.csv").map((row) => row["Teste (5501)"]);
  const graded = await inProcess.grade(root, files, { roster: [gradebook] });
  expect(column(graded)).toEqual(["Manual Posting", "100.00", "70", "40", "EX", ""]);
  expect(csvIn(graded.out, "canvas-gradebook.csv")[2]).toEqual({
    Student: "One, Student",
    ID: "4021",
    "SIS Login ID": "one",
    Section: "A",
    "Teste (5501)": "70",
  });
  expect(graded.stdout).toContain("Time of hand-in unknown: Two, Student");

  const times = file("id,submitted_at\n4022,2026-03-11 10:00");
  const timed = await gradeByCommand(root, files, [
    "--roster",
    gradebook,
    "--roster",
    times,
    "--due",
    "2026-03-09",
  ]);
  expect(column(timed).slice(2, 4)).toEqual(["70", "80"]);
  const { exitCode, stderr } = await gabarito([
    "grade",
    root,
    folder(files),
    "--roster",
    gradebook,
    "--column",
    "Lab 9",
    "--out",
    folder(),
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('no column "Lab 9"')]);
});

test("a team's submission gives each member a grade, and the team one feedback file", async () => {
  const worksheet = file(
    [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments",
      'Participant 7,Student Seven,Submitted,Team B,,10.00,"Monday, 9 March 2026, 2:05 PM",-,kept',
      'Participant 8,Student Eight,Submitted,Team A,,10.00,"Tuesday, 10 March 2026, 2:05 PM",-,',
      'Participant 9,Student Nine,"Submitted - Extension granted until: Monday, 16 March 2026, 11:59 PM",Team A,,10.00,"Tuesday, 10 March 2026, 2:05 PM",-,',
    ].join("\n"),
  );
  const marks = file(
    "students:\n  Team A: { criteria: { estilo: 2 } }\n  Student Eight: { comment: Só para você. }\n  Ninguém: { grade: 1 }",
    "m.yaml",
  );
  const files = {
    "Team A_7_assignsubmission_file/a.py": RIGHT,
    "Team B_3_assignsubmission_file/a.py": NO_SIGN,
  };
  const graded = await gradeByCommand(await course(), files, [
    "--roster",
    worksheet,
    "--marks",
    marks,
    "--due",
    "2026-03-09 23:59",
  ]);
  expect(gradesOf(graded)).toEqual({ 7: 5, 8: 9, 9: 10 });
  expect(graded.stderr).toContain('m.yaml:4: "Ninguém" matches no');
  expect(
    csvIn(graded.out, "moodle-worksheet.csv").map((row) => [
      row.Grade,
      row["Feedback comments"].slice(0, 7),
    ]),
  ).toEqual([
    ["", "kept"],
    ["9", "Só para"],
    ["10", ""],
  ]);
  const feedback = await unzip(join(graded.out, "moodle-feedback.zip"));
  expect(Object.keys(feedback)).toEqual([
    "Team A_7_assignsubmission_file_/feedback.txt",
    "Team B_3_assignsubmission_file_/feedback.txt",
  ]);
  expect(Object.values(feedback).join()).not.toContain("Só para você");
});

test("a class file stands for the flags, and a regrade leaves no outdated file", async () => {
  const root = await course(AUTOMATIC);
  const cwd = folder({
    "turma/class.yaml": "roster: lista.csv\ndue: 2026-03-09 23:59\ncloses: 2026-03-12\n",
    "turma/lista.csv": "id,submitted_at\nana,2026-03-10 08:00\nbia,2026-03-13 00:00",
    "turma/ana.py": RIGHT,
    "turma/bia.py": RIGHT,
    "outra.yaml": "submissions: moodle\nout: gabarito-results\n",
    "moodle/Ana_1_assignsubmission_file/a.py": RIGHT,
  });
  const grade = async (...args) =>
    JSON.parse((await gabarito(["grade", root, ...args, "--format", "json"], { cwd })).stdout);
  expect(gradesOf(await grade("outra.yaml"))).toEqual({ 1: 10 });
  const outdated = () =>
    ["moodle-feedback.zip", "feedback/1.txt"].map((name) =>
      existsSync(join(cwd, "gabarito-results", name)),
    );
  expect(outdated()).toEqual([true, true]);
  expect(gradesOf(await grade("turma"))).toEqual({ ana: 9, bia: 0 });
  expect(outdated()).toEqual([false, false]);
  expect(read(cwd, "gabarito-results/feedback/bia.txt")).toContain(
    "after the assignment closed (2026-03-12 23:59)",
  );
  expect(gradesOf(await grade("turma", "--due", "2026-03-10"))).toEqual({ ana: 10, bia: 0 });
});

test("results are not replaced by those of another assignment with the same name", async () => {
  const [course, out] = [folder(), join(folder(), "out")];
  const students = folder({ "ana.py": SOMA.files["soma.py"] });
  const [first, second] = ["lab1/ex1", "lab2/ex1"].map((path) => join(course, path));
  cpSync(await soma(), first, { recursive: true });
  cpSync(await soma({ title: "Outro" }), second, { recursive: true });
  await api.grade(first, students, { out });
  await expect(api.grade(second, students, { out })).rejects.toThrow(
    /lab1.ex1, which has the same name/,
  );

  // An assignment that has moved, and changed on the way, is still graded again.
  rmSync(first, { recursive: true });
  expect((await api.grade(second, students, { out })).submissions).toHaveLength(1);
});

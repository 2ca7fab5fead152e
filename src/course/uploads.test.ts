import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folder } from "../../test/support.ts";
import { readRoster } from "./roster.ts";
import { gradebookWritersFor } from "./uploads.ts";

function filled(lines, upload = {}, column) {
  const roster = readRoster(join(folder({ "r.csv": lines.join("\n") }), "r.csv"));
  const graded = { id: "area", title: "Area", maxGrade: 10 };
  const [write] = gradebookWritersFor([roster], graded, column).values();
  const { csv, warnings } = write(() => ({ grade: 8, comment: "", ...upload }));
  return { rows: parse(csv, { bom: true }), warnings, students: roster.students };
}

const worksheet = (comment, maximum = "10") => [
  "Identifier,Grade,Maximum Grade,Feedback comments",
  `Participant 1,,"${maximum}","${comment}"`,
];
const LATE =
  "Handed in 2026-03-10 08:00, due 2026-03-09 23:59: 1 day late, which costs 0.5 points.";

test.each(["- no report", "+1 for style", "=)", " <p>não</p>\n ok ".normalize("NFD")])(
  "Moodle's comment %j goes back unchanged",
  (comment) => {
    expect(filled(worksheet(comment)).rows[1]).toEqual(["Participant 1", "8", "10", comment]);
  },
);

test.each([
  ["Good.", { lateness: LATE }, `Good.<br>${LATE}`, 0],
  [`Good.<br>${LATE}`, { lateness: LATE }, `Good.<br>${LATE}`, 0],
  [`<p>Good.<br />${LATE} See me.</p>`, {}, "<p>Good. See me.</p>", 0],
  ["2 dias de atraso, o que custa 1,5 pontos.", {}, "", 0],
  ["Good.", { comment: "=1+1" }, "&#61;1+1", 1],
  ["<p>a &lt; b</p>", { comment: "a < b" }, "a &lt; b", 0],
])("Moodle's comment %j with %j", (existing, upload, comment, warningCount) => {
  const { rows, warnings } = filled(worksheet(existing), upload);
  expect([rows[1][3], warnings.length]).toEqual([comment, warningCount]);
});

test.each(["", "0", "ten", "1.000,00", "#REF!"])("the maximum grade %j is refused", (maximum) => {
  expect(() => filled(worksheet("", maximum))).toThrow(/r.csv:2: the maximum grade must be/);
});

test("a worksheet with no maximum grade is filled with a warning", () => {
  expect(filled(["Identifier,Grade", "Participant 1,"]).warnings).toEqual([
    expect.stringContaining("are out of 10"),
  ]);
});

const gradebook = (points) => [
  "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Section,Notes,Exam (70),Area (71),Final Score",
  ",,,,,,,,Manual Posting,,",
  `    Points Possible,,,,,,,,10.00,${points},(read only)`,
  "One,Student,501,s1,one,i1,A,shy,6.00,,60",
  "Average,,,,,,,,6.00,,60",
];

test("Canvas's upload holds the students, and no column but ours", () => {
  const { rows, students } = filled(gradebook("50.00"));
  expect(students).toMatchObject([{ id: "501", name: "One, Student" }]);
  expect(rows.map((cells) => cells.join())).toEqual([
    "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Section,Area (71)",
    "Points Possible,,,,,,,50.00",
    "One,Student,501,s1,one,i1,A,40",
  ]);
});

test("Canvas's points possible may be 0, but not unreadable", () => {
  expect(filled(gradebook("0.00")).rows[2].at(-1)).toBe("8");
  expect(() => filled(gradebook("50 pts"))).toThrow(/r.csv:3: the maximum grade/);
  expect(() => filled(gradebook("50"), {}, "Final Score")).toThrow('"(read only)" is not');
  expect(() => filled(gradebook("50"), {}, "ID")).toThrow('no column "ID"');
});

test("a new column comes after the identifying ones, in Canvas's order", () => {
  const lines = ["Section,ID,Student,A (1),B (2)", ",,Points Possible,5,5", "T,501,One,1,2"];
  expect(filled(lines).rows).toEqual([
    ["Student", "ID", "Section", "Area"],
    ["Points Possible", "", "", "10"],
    ["One", "501", "T", "8"],
  ]);
});

test("a guessed column that holds other grades is warned of", () => {
  const lines = [
    "Student,ID,Exam (1)",
    "Points Possible,,10",
    "One,501,5.00",
    "Two,502,8.00",
    "Three,503,",
  ];
  expect(filled(lines).warnings.at(-1)).toContain("changes 1 grade that is already in");
  expect(filled(lines, {}, "Exam").warnings).toEqual([]);
});

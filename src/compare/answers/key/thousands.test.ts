import { expect, test } from "vitest";
import { thousandsSeparatorOf } from "./thousands.ts";

test.each([
  [["Total: 1.250,50"], "."],
  [["Total: $1,250"], ","],
  [["Sum: 15", "Sum: 42", "Sum: 5,445"], ","],
  [["125 seconds is 2 minutes", "3,600 seconds is 1 hour", "86,400 seconds is 1 day"], ","],
  [["Km: 0", "Km: 1,609"], undefined],
  [["Km: 2", "Km: 1,609", "Km: 8,045"], undefined],
  [["Faixa de 5 km", "Percurso de 1,609 km"], undefined],
  [["Km: 200", "Km: 1,609", "Km: 1,5"], undefined],
])("the mark that parts thousands in %j is %j", (lines, mark) => {
  expect(thousandsSeparatorOf(lines)).toBe(mark);
});

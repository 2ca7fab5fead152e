import type { CriterionId } from "./survey.ts";
import type { Verdict } from "./verdict.ts";

const about = (name: string, form: string): Record<Verdict, string> => ({
  pass: `The output shows ${name}.`,
  fail: `No board or matrix shows ${name}: ${form}.`,
  review: `Some marked cells may be ${name}, but they can also be read in another way.`,
});

export const MESSAGES: Record<CriterionId, Record<Verdict, string>> = {
  coordenadas: {
    pass: "The output gives the coordinates of a horizontal and a vertical ship.",
    fail: "The output does not give the coordinates of every cell of a horizontal and a vertical ship.",
    review:
      "The output has coordinates, but it is unclear whether they are every cell of two ships.",
  },
  "dois-navios": {
    pass: "A board shows a horizontal and a vertical ship.",
    fail: "No board shows both a horizontal and a vertical ship.",
    review: "It is unclear whether one board has both a horizontal and a vertical ship.",
  },
  tabuleiro: {
    pass: "The output shows a 10x10 board with 0 for water and 3 for ships.",
    fail: "No board is 10x10 with 0 for water and 3 for ships.",
    review: "A board has 0 for water and 3 for ships, but it is unclear whether it is 10x10.",
  },
  "quatro-navios": {
    pass: "A board shows at least four ships, two of them diagonal.",
    fail: "No board shows four ships with two of them diagonal.",
    review:
      "Ships touch or are partly hidden, so it is unclear whether there are four, two of them diagonal.",
  },
  cone: about("a cone", "a tip that widens on both sides, row after row"),
  cruz: about("a cross", "a row and a column that cross, larger than 3x3"),
  octaedro: about("an octahedron", "a diamond, of which the smallest is a 3x3 plus"),
};

export const SILENT = "The program printed nothing.";
export const NO_BOARD = "The output has no board or matrix.";
export const UNREADABLE = "Part of the output looks like a board but could not be read.";

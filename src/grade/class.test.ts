import { expect, test } from "vitest";
import {
  allAt,
  c,
  gradeAll,
  gradesOf,
  PRINT_SUM,
  READ_TWO,
  SOMA,
  soma,
  verdictsOf,
} from "../../test/support.ts";

test("one job and eight jobs give the same verdicts", async () => {
  const root = await soma({ limits: { cpu: 0.4, wall: 0.4 } });
  const busy = (steps) =>
    c(`${READ_TWO} for (volatile long i = 0; i < ${steps}; i++); ${PRINT_SUM}`);
  const files = Object.fromEntries(
    Array.from({ length: 7 }, (_, index) => [`slow-${index}.c`, busy(20_000_000 + index)]),
  );
  const students = {
    ...files,
    "endless.c": busy("(a < 0 ? 90000000000 : 1)"),
    "right.py": SOMA.files["soma.py"],
  };
  const [alone, crowded] = await Promise.all(
    [1, 8].map((jobs) => gradeAll(root, students, { jobs, cache: false })),
  );
  expect(verdictsOf(crowded)).toEqual(verdictsOf(alone));
  expect(gradesOf(alone)).toEqual({ ...allAt(10, alone), endless: 6.67 });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support.ts";
import { decodeOutput, rawText } from "../support/decode.ts";
import { goldenFromRows, goldenRows } from "./golden-text.ts";

const awkward = fc.string({
  unit: fc.constantFrom(..."\\nx0 \t\r\x1b>?=@é\u2028😀"),
  maxLength: 8,
});
const bytes = fc.uint8Array({ maxLength: 12 }).map((data) => rawText(Buffer.from(data)));
const output = fc
  .array(fc.oneof(awkward, bytes, fc.constant("\n")), { maxLength: 5 })
  .map((parts) => parts.join(""));

test("any transcript comes back whole from rows that no editor would trim", () => {
  const turn = fc.tuple(output, awkward, fc.boolean()).map(([text, prompt, finished]) => ({
    ...decodeOutput(`${text}${prompt}${finished ? "\n" : ""}`),
    prompts: prompt ? [[text.length, text.length + prompt.length]] : [],
  }));
  fc.assert(
    fc.property(
      turn,
      fc.array(fc.tuple(fc.array(awkward, { minLength: 1, maxLength: 2 }), turn)),
      (opening, rest) => {
        const turns = [
          opening,
          ...rest.map(([lines, own]) => ({ input: lines.join("\n"), ...own })),
        ];
        const golden = { turns, ending: { kind: "exit", code: 3 } };
        const rows = Buffer.from(goldenRows(golden).join("\n")).toString().split("\n");
        expect(rows.filter((row) => row !== row.trimEnd())).toEqual([]);
        const read = goldenFromRows(rows);
        expect(read.ending).toEqual(golden.ending);
        expect(read.turns).toEqual(turns.map(({ prompts, ...facts }) => facts));
      },
    ),
    SEEDED,
  );
});

test("a prompt inside a turn comes back as a read", () => {
  const { turns } = goldenFromRows(["? a: \\", "> 2 2", "? b: \\", "  Sum: 4", "= exit 0"]);
  expect(turns[1]).toEqual({ input: "2 2", output: "b: Sum: 4\n", asks: [3] });
});

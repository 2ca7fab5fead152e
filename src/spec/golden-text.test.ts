import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support.ts";
import { decodeLosslessly } from "../support/decoding.ts";
import { goldenFromRows, goldenRows } from "./golden-text.ts";

const awkward = fc.string({
  unit: fc.constantFrom(..."\\nx0 \t\r\x1b>?=@é\u2028😀"),
  maxLength: 8,
});
const bytes = fc.uint8Array({ maxLength: 12 }).map((data) => decodeLosslessly(Buffer.from(data)));
const output = fc
  .array(fc.oneof(awkward, bytes, fc.constant("\n")), { maxLength: 5 })
  .map((parts) => parts.join(""));

test("any transcript comes back whole from rows that no editor would trim", () => {
  const turn = fc.tuple(output, awkward, fc.boolean()).map(([text, prompt, finished]) => ({
    output: `${text}${prompt}${finished ? "\n" : ""}`,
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
        expect(goldenFromRows(rows)).toEqual(golden);
      },
    ),
    SEEDED,
  );
});

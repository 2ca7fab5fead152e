import { describe, expect, test } from "vitest";
import { simulatedAssignment } from "../../test/simulated-runner.ts";
import { firstFailure, gradesOf, typing } from "../../test/support.ts";
import { rawText } from "../support/decode.ts";

describe("presentation", () => {
  /** Prints the text with its input in place of `%d`, as the runner would decode those bytes. */
  const printing =
    (text, encoding = "utf8") =>
    ({ ask, write }) =>
      write(rawText(Buffer.from(text.replace("%d", ask()), encoding)));
  const REFERENCE = "X . O\n. X .\nVocê venceu %d!\n";
  const game = (spec) =>
    simulatedAssignment(
      { scenarios: typing({ a: ["1"], b: ["2"] }), ...spec },
      printing(REFERENCE),
    );

  test("spacing and encodings are forgiven, and a moved cell is not", async () => {
    const { gradeAll } = await game();
    const graded = await gradeAll({
      spaces: printing("  X  .  O  \n\n. X .\t\nVocê venceu %d! \n\n"),
      crlf: printing("X . O\r\n. X .\r\nVocê venceu %d!"),
      latin1: printing(REFERENCE, "latin1"),
      nfd: printing(REFERENCE.normalize("NFD")),
      moved: printing("X . O\n. . X\nVocê venceu %d!\n"),
    });
    expect(gradesOf(graded)).toEqual({ spaces: 10, crlf: 10, latin1: 10, nfd: 10, moved: 0 });
    expect(firstFailure(graded.of.moved).evidence.cell).toEqual({
      row: 1,
      column: 1,
      expected: "X",
      actual: ".",
    });
  });

  test("a missing accent earns the formatting credit, and a cell in another case does not", async () => {
    const { gradeAll } = await game({ formattingCredit: 0.8 });
    const { of } = await gradeAll({
      slip: printing("X . O\n. X .\nVoce venceu %d\n"),
      glyph: printing("x . o\n. x .\nVoce venceu %d\n"),
    });
    expect([of.slip.grade, firstFailure(of.slip).cause]).toEqual([8, "formatting"]);
    expect([of.glyph.grade, firstFailure(of.glyph).cause]).toEqual([0, "wrong-output"]);
  });
});

describe("output after the end of input", () => {
  test("does not count as the answer to a line that the program ignored", async () => {
    const game =
      (obeysQuit) =>
      ({ lines, say }) => {
        for (const line of lines()) {
          if (line !== "f") say(`ok ${line}\n`);
          else if (obeysQuit) break;
        }
        say("fim");
      };
    const scenarios = {
      plays: { stdin: ["a"], end: "any" },
      quits: { stdin: ["a", "f"], end: "exit" },
    };
    const { gradeAll } = await simulatedAssignment({ scenarios }, game(true));
    expect(gradesOf(await gradeAll({ ignores: game(false) }))).toEqual({ ignores: 5 });
  });

  test("is wrong if it answers the last line again, as a loop on feof does", async () => {
    const doubling =
      (repeatsLast) =>
      ({ lines, say }) => {
        let answer = "";
        for (const line of lines()) {
          answer = `Dobro: ${2 * line}`;
          say(answer);
        }
        if (repeatsLast) say(answer);
      };
    const scenarios = typing({ a: ["1", "2"] });
    const { gradeAll } = await simulatedAssignment({ scenarios }, doubling(false));
    const graded = await gradeAll({ right: doubling(false), feof: doubling(true) });
    expect(gradesOf(graded)).toEqual({ right: 10, feof: 0 });
  });
});

import type { Diagnosis } from "../api/doctor.ts";
import { examineMachine } from "../api/doctor.ts";
import { say } from "../messages/index.ts";
import { indented, padded, symbolOf, wrapped } from "../report/terminal.ts";
import { type Format, print, printJson, terminalStyle } from "./terminal.ts";

const words = say.machine.doctor;

export async function doctor({ format }: { format: Format }): Promise<number> {
  const machine = await examineMachine();
  if (format === "json") {
    printJson(machine);
    return 0;
  }
  const { languages, protections } = machine;
  const style = terminalStyle();
  const linesOf = ({ name, works, detail }: Diagnosis) =>
    wrapped(detail(), style.width - 16).map((line, index) =>
      index === 0
        ? `${symbolOf(works ? "pass" : "fail", style)} ${padded(name(), 10)}  ${line}`
        : " ".repeat(14) + line,
    );
  const sections = new Map([
    [words.languages(), languages],
    [words.protections(), protections],
  ]);
  for (const [title, diagnoses] of sections)
    print([style.colours.bold(title), ...indented(diagnoses.flatMap(linesOf))].join("\n"));
  print(words.cache({ folder: machine.cache }));
  return 0;
}

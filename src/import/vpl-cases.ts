import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";

export interface Setting {
  /** The key as it was written. */
  key: string;
  value: string;
  place: string;
  /**
   * The setting is inside an input or an output, where VPL's classic evaluator reads it as data.
   */
  isMisplaced: boolean;
}

export interface VplCase {
  name: string;
  input: string;
  outputs: string[];
  /** The settings, each under its key in lower case and with letters only. */
  settings: Map<string, Setting>;
}

/** An input or an output that may continue on the next line. */
interface OpenValue {
  tag: "input" | "output";
  text: string;
  place: string;
}

const ENDS_A_VALUE = /^(case|output|gradereduction)$/;
/** The remaining keys that either of VPL's two evaluators accepts. */
const SETTING =
  /^((fail|pass|timeout|failoutput|failexitcode|finalreport)message|(fail|pass|timeout|error)mark|program(torun|arguments|args)|expectedexitcode|variation|timelimit|casetitleformat|(input|output|multiline)end)$/;

const newCase = (name: string): VplCase => ({ name, input: "", outputs: [], settings: new Map() });

/** Parses a VPL cases file. The first element holds whatever comes before the first `case=`. */
export function parseCases(source: string, path: string): [VplCase, ...VplCase[]] {
  let current = newCase("");
  const cases: [VplCase, ...VplCase[]] = [current];
  const terminators = { input: "", output: "" };
  let open: OpenValue | undefined;

  function close({ tag, text }: OpenValue): void {
    if (tag === "input") current.input += text;
    else current.outputs.push(terminators.output ? text : text.replace(/\n$/, ""));
    open = undefined;
  }
  function extend(value: OpenValue, line: string): void {
    const end = terminators[value.tag] ? line.indexOf(terminators[value.tag]) : -1;
    value.text += end < 0 ? `${line}\n` : line.slice(0, end);
    if (end >= 0) close(value);
  }

  const lines = source.replaceAll("\r", "").replace(/\n$/, "").split("\n");
  for (const [index, line] of lines.entries()) {
    const [, key = "", value = ""] = /^([^=]*)=(.*)/s.exec(line) ?? [];
    const tag = key.replace(/[^a-z]/gi, "").toLowerCase();
    const isMisplaced = open !== undefined && SETTING.test(tag);
    const isKey =
      isMisplaced || ENDS_A_VALUE.test(tag) || (tag === "input" && open?.tag === "output");
    if (open && (terminators[open.tag] || !isKey)) {
      extend(open, line);
      continue;
    }
    if (open) close(open);
    const place = `${path}:${index + 1}`;
    if (tag === "case") {
      current = newCase(value.trim());
      cases.push(current);
    } else if (tag === "input" || tag === "output") {
      open = { tag, text: "", place };
      extend(open, value);
    } else if (tag === "inputend") terminators.input = value.trim();
    else if (tag === "outputend") terminators.output = value.trim();
    else if (tag)
      current.settings.set(tag, { key: key.trim(), value: value.trim(), place, isMisplaced });
  }
  if (open && terminators[open.tag])
    throw new Fault(
      say.importing.unclosed({ place: open.place, terminator: terminators[open.tag] }),
    );
  if (open) close(open);
  return cases;
}

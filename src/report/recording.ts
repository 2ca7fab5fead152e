import { say } from "../messages/index.ts";
import type { RecordingFault } from "../model/result.ts";
import { findingLines, noteLines } from "./failure.ts";
import { endingPhrase, when } from "./phrases.ts";
import { indented, PLAIN_STYLE } from "./terminal.ts";

export function recordingFaultLines(fault: RecordingFault): string[] {
  switch (fault.kind) {
    case "build-failed":
      return noteLines(fault, PLAIN_STYLE).map((line) =>
        line.replace(say.notes.unbuilt(), say.notes.referenceUnbuilt()),
      );
    case "ended-badly":
      return [
        `In the scenario "${fault.scenario}", the reference ${endingPhrase(fault.ending, fault.turn)}.`,
        ...indented(fault.finding ? findingLines(fault.finding, PLAIN_STYLE) : []),
      ];
    case "unrepeatable":
      return [
        `In the scenario "${fault.scenario}", two runs of the reference differ ${when(fault.turn)}:`,
        `  first:  ${fault.first.slice(0, 200)}`,
        `  second: ${fault.second.slice(0, 200)}`,
        'Make it repeatable, or hide that part with a regular expression under "mask" in the spec.',
      ];
  }
}

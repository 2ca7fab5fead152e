import { say } from "../messages/index.ts";
import type { RecordingFault } from "../model/recording.ts";
import { inertLines } from "../support/inert.ts";
import { findingLines, noteLines } from "./failure.ts";
import { endingPhrase, when } from "./phrases.ts";
import { indented, PLAIN_STYLE } from "./terminal.ts";

const STDERR_LINES = 12;

export function recordingFaultLines(fault: RecordingFault): string[] {
  switch (fault.kind) {
    case "build-failed":
      return noteLines(fault, PLAIN_STYLE).map((line) =>
        line.replace(say.notes.unbuilt(), say.notes.referenceUnbuilt()),
      );
    case "ended-badly":
      return [
        say.authoring.record.endedBadly({
          id: fault.scenario,
          ending: endingPhrase(fault.ending, fault.turn),
        }),
        ...indented(fault.finding ? findingLines(fault.finding, PLAIN_STYLE) : []),
      ];
    case "failed-silently":
      return [
        say.authoring.record.failedSilently({ id: fault.scenario, code: fault.code }),
        ...indented(
          inertLines(fault.stderr.trim())
            .slice(-STDERR_LINES)
            .map((line) => `│ ${line.slice(0, 200)}`),
        ),
      ];
    case "unsteered":
      return [say.authoring.record.unsteered({ id: fault.scenario })];
    case "unrepeatable":
      return [
        say.authoring.record.unrepeatable({
          id: fault.scenario,
          when: when(fault.turn),
          first: fault.first.slice(0, 200),
          second: fault.second.slice(0, 200),
          example: "{ pick: 1, of: 6 }",
        }),
      ];
  }
}

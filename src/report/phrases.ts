import type { Cause, Evidence, Note, Protection } from "../model/result.ts";
import type { Refusal } from "../model/submission.ts";
import type { Ending } from "../model/transcript.ts";
import { count, listOf } from "../support/wording.ts";

const SIGNALS: Record<string, string> = {
  SIGSEGV: "invalid memory access",
  SIGBUS: "invalid memory access",
  SIGFPE: "division by zero",
  SIGABRT: "it aborted",
  SIGILL: "invalid instruction",
};

export const when = (turn: number): string => (turn === 0 ? "before any input" : `on turn ${turn}`);

/** How a run ended, to follow "The program". */
export function endingPhrase(ending: Ending, turn: number): string {
  switch (ending.kind) {
    case "exit":
      return `ended ${when(turn)}`;
    case "waiting":
      return turn === 0
        ? "was still waiting for input at the start"
        : `was still waiting for input after turn ${turn}`;
    case "crash":
      return `crashed ${when(turn)}${ending.signal ? ` (${SIGNALS[ending.signal] ?? ending.signal})` : ""}`;
    case "timeout":
      return ending.clock === "cpu"
        ? `ran out of time ${when(turn)} (more than ${ending.seconds} s of CPU)`
        : `ran out of time ${when(turn)} (stuck for more than ${ending.seconds} s without reading input)`;
    case "memory":
      return `used more than ${ending.megabytes} MB of memory ${when(turn)}`;
    case "output-limit":
      return `printed more than ${ending.megabytes} MB ${when(turn)}`;
    case "disk-limit":
      return `wrote more than ${ending.megabytes} MB to disk ${when(turn)}`;
    case "process-limit":
      return `started more than ${ending.processes} processes or threads ${when(turn)}`;
  }
}

export const CAUSES: Record<Cause, string> = {
  "wrong-output": "wrong output",
  formatting: "formatting only",
  unreadable: "needs a look",
  "no-program": "no program found",
  build: "does not build",
  waiting: "still waiting for input",
  crash: "crashed",
  timeout: "ran out of time",
  memory: "too much memory",
  "output-limit": "too much output",
  "disk-limit": "too much disk",
  "process-limit": "too many processes",
};

export function headline(cause: Cause, { ending, turn, lastTurn, referee }: Evidence): string {
  if (referee?.input.length === 0) return CAUSES[cause];
  return cause === ending.kind
    ? endingPhrase(ending, lastTurn).replace(/^was /, "")
    : `${CAUSES[cause]} ${when(turn)}`;
}

/** The sentences under the two outputs. */
export function explanation(cause: Cause, evidence: Evidence): string[] {
  const { cell, difference, ending, turn, lastTurn } = evidence;
  if (evidence.referee) return [evidence.referee.message ?? ""];
  if (cause === "unreadable")
    return ["This output could not be compared with confidence, so a person must look at it."];
  if (cause === "waiting")
    return [
      difference
        ? "The marked answer never came, and the program should have ended here."
        : "The program should have ended here.",
    ];
  if (cause === ending.kind) return [];
  const said: string[] = [];
  if (cell)
    said.push(
      `Row ${cell.row}, column ${cell.column} should be ${cell.expected}, but is ${cell.actual}.`,
    );
  if (cause === "formatting")
    said.push("The answer is right, but not written as the handout has it.");
  if (difference === "missing") said.push("The marked part is missing.");
  if (difference === "extra") said.push("The marked part should not be there.");
  const endedEarly = ending.kind === "exit" && lastTurn < turn;
  if (endedEarly) said.push(`The program had already ${endingPhrase(ending, lastTurn)}.`);
  if (ending.kind !== "exit" && ending.kind !== "waiting")
    said.push(`Later, the program ${endingPhrase(ending, lastTurn)}.`);
  return said;
}

function refusalPhrase(refusal: Refusal): string {
  switch (refusal.kind) {
    case "too-large":
      return `it is larger than ${refusal.megabytes} MB`;
    case "too-many-files":
      return `it has more than ${count(refusal.files, "file")}`;
    case "too-deep":
      return `it is nested more than ${refusal.levels} levels deep`;
    case "unreadable":
      return `${refusal.path} cannot be read (${refusal.reason})`;
  }
}

const NO_EFFORT = {
  silent: "The program answered nothing in any scenario",
  echo: "The program only repeats its input",
  fixed: "The program prints the same whatever the input",
};

export function noteSentence(note: Note): string {
  switch (note.kind) {
    case "refused":
      return `The submission was not opened: ${refusalPhrase(note.refusal)}.`;
    case "no-program":
      return `No program was found. ${note.found.length > 0 ? `The submission holds ${listOf(note.found)}` : "The submission is empty"}; expected a ${listOf(note.expected, "or")} file.`;
    case "build-failed":
      return note.limit
        ? `The program does not build: the compiler ${endingPhrase(note.limit, 0).replace(" before any input", "")}.`
        : "The program does not build.";
    case "chosen": {
      const why =
        note.reason === "best-grade"
          ? "no other earns more"
          : "they earn the same and it looks most like the work";
      return `Found ${note.among.length} programs (${listOf(note.among)}) and graded ${note.entry}, because ${why}.`;
    }
    case "joined":
      return `Ran ${listOf(note.run)}, and joined what they show.${note.unbuilt.length > 0 ? ` Left out, because of build errors: ${listOf(note.unbuilt)}.` : ""}`;
    case "unplayable":
      return note.why === "runner"
        ? "The referee could not play, because this machine's runner cannot see this program wait for input."
        : "The referee could not play, because the program reads all of its input before it answers. A person must judge the rest.";
    case "portability":
      return `Not portable, though it cost nothing here: ${listOf(note.features)}.`;
    case "no-effort":
      return `${NO_EFFORT[note.how]}, so it earns no points.`;
  }
}

/** What stands between a program and the machine when there is no sandbox. */
export const PROTECTIONS: Record<Protection, string> = {
  bubblewrap: "Programs run in a bubblewrap sandbox.",
  landlock: "Landlock still keeps programs away from your files and the network.",
  unprivileged: "Programs run as an unprivileged user, and can read whatever every user can.",
  none: "Programs can do whatever you can.",
};

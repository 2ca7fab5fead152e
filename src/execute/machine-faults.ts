import type { Run } from "../model/run.ts";

/** What the system, a compiler or a runtime says when the machine has run short of something. */
const SHORTAGE =
  /^.*(?:No space left on device|Disk quota exceeded|Input\/output error|Too many open files in system|Cannot allocate memory|insufficient memory for the Java|error while loading shared libraries|(?:Killed|Bus error) signal terminated|terminated with signal (?:7|9)\b).*/m;

/** The line of a tool's output that blames the machine, if there is one. */
export const shortageIn = (log: string): string | undefined => SHORTAGE.exec(log)?.[0].trim();

const endedBadly = ({ ending }: Run): boolean =>
  ending.kind === "crash" || (ending.kind === "exit" && ending.code !== 0);

/**
 * Whether the machine may have ended the run. Our own limits have endings of their own, so SIGKILL
 * comes from outside, as when the system is out of memory.
 */
export const mayBeMachinesFault = (run: Run): boolean =>
  endedBadly(run) &&
  ((run.ending.kind === "crash" && run.ending.signal === "SIGKILL") ||
    shortageIn(run.stderr) !== undefined);

/** Whether the run looks as every run would if the interpreter itself were broken. */
export const showsNoWork = (run: Run): boolean =>
  endedBadly(run) || run.turns.every(({ output }) => output === "");

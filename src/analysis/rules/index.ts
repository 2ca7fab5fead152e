import type { ReadyMadeRule } from "../../model/source-rule.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import { comments } from "./comments.ts";
import { dictionary } from "./dictionary.ts";
import { linkedList } from "./linked-list.ts";
import { matrix } from "./matrix.ts";
import { nestedLoops } from "./nested-loops.ts";
import { recursion } from "./recursion.ts";
import { sleep } from "./sleep.ts";
import { struct } from "./struct.ts";

/** A rule returns undefined for a language that lacks its construct. */
export const READY_MADE: Record<ReadyMadeRule, (program: ParsedProgram) => Matches | undefined> = {
  dictionary,
  matrix,
  "nested-loops": nestedLoops,
  recursion,
  struct,
  "linked-list": linkedList,
  comments,
  sleep,
};

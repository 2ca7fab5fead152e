export const READY_MADE_RULES = [
  "dictionary",
  "matrix",
  "nested-loops",
  "recursion",
  "struct",
  "linked-list",
  "comments",
  "sleep",
] as const;

export type ReadyMadeRule = (typeof READY_MADE_RULES)[number];

/** A ready-made rule's name, or an ast-grep rule for each language id. */
export type SourceRule = ReadyMadeRule | Record<string, object>;

/** A place in a submission's source. */
export interface Citation {
  file: string;
  line: number;
  /** That line of the source. */
  code: string;
}

/** What a rule found in one program. */
export interface RuleMatches {
  found: Citation[];
  /** Present if the rule may have missed something, so that too few matches prove nothing. */
  doubt?: Doubt;
}

export type Doubt =
  | { kind: "no-rule"; language: string }
  | { kind: "unparsed"; file: string }
  /** Something that may be what is asked for, and that only a person can tell. */
  | { kind: "lookalike"; at: Citation };

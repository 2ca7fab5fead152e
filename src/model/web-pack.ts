import type { Lang } from "../support/language.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { Assignment } from "./assignment.ts";

/** A set of tools that a web pack can hold. Each is an optional package. */
export type WebToolchain = "clang" | "python" | "node";

export const TOOLCHAIN_OF: Partial<Record<string, WebToolchain>> = {
  ...{ c: "clang", cpp: "clang", python: "python" },
  ...{ javascript: "node", typescript: "node" },
};

/** What the page shows before anything has been checked. */
export interface WebPackData {
  lang: Lang;
  title: string;
  /** The names of the languages that the page can run, and of those that need the command. */
  languages: string[];
  otherLanguages: string[];
  toolchains: WebToolchain[];
  /** The handout's texts, as HTML that holds no markup of the instructor's own. */
  handout: string[];
  /** The other files that students receive, in base64. */
  downloads: { path: string; content: string }[];
  playable: PlayableReference[];
}

export interface PlayableReference {
  /** The id of its part, in a list of exercises. */
  part?: string;
  title: string;
  /** The arguments of a scenario, as an example. */
  args: string[];
}

/** The reference that a pack holds for students to play. Its entry comes first. */
export interface PackedReference {
  language: string;
  files: SourceFile[];
  data: SourceFile[];
}

/** A students' pack, already read, with its modules as scripts that a browser can run. */
export interface WebAssignment extends Omit<Assignment, "views" | "parts"> {
  /** A function's body, which returns the custom views by name. */
  viewsCode?: string;
  reference?: PackedReference;
  parts?: ReadonlyMap<string, WebAssignment>;
}

/** Why a verdict that the browser reaches may not be the grader's. */
export type Limitation =
  | { kind: "language" | "library" | "unset"; name: string }
  | { kind: "make" | "long" | "exceptions" | "recursion" | "compiler" | "tools" };

import { posix } from "node:path";
import * as z from "zod";

const schema = z.object({
  metadata: z
    .object({ language_info: z.object({ file_extension: z.string().optional() }).optional() })
    .optional(),
  cells: z.array(
    z.object({
      cell_type: z.string(),
      source: z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(""))]),
    }),
  ),
});

const WRITES_FILE = /^\s*%%(?:writefile|file)[ \t]+(-a[ \t]+|--append[ \t]+)?(.+)\n?/;
/** A cell magic other than these hands the cell to another language. */
const FOREIGN_CELL = /^\s*%%(?!time|capture|prun)/;
/** Matches long strings too, so that a line of theirs that starts with `%` or `!` is left alone. */
const MAGIC_LINE =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|^([ \t]*)(?:%%?[a-z_]+(?=\s|$)|!(?!=)|pip install ).*/gm;

export interface NotebookCode {
  /** The code cells as one program, in the notebook's language. It is empty if there is no code. */
  program: string;
  extension: string;
  /** The files that `%%writefile` cells write, by their paths. */
  written: Map<string, string>;
  /** What later cells wrote over, by its path. The last cell may have been only a trial. */
  overwritten: [string, string][];
  /** Whether some cell was left out because it is in another language. */
  hasForeignCell: boolean;
}

const withoutMagics = (cell: string): string =>
  cell.replace(MAGIC_LINE, (found, indent?: string) =>
    indent === undefined ? found : indent && `${indent}pass`,
  );

/** Colab works in `/content`, and no path may lead outside the submission. */
const ownPath = (typed: string): string =>
  posix.join("/", typed.trim().replace(/^["']|["']$/g, "")).replace(/^\/(content\/)?/, "");

function parsed(json: string) {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Reads the code of a Jupyter notebook. It returns nothing if the text is not a notebook. */
export function codeOfNotebook(json: string): NotebookCode | undefined {
  const notebook = parsed(json);
  if (!notebook) return undefined;
  const { cells, metadata } = notebook;
  const written = new Map<string, string>();
  const overwritten: [string, string][] = [];
  const code: string[] = [];
  let hasForeignCell = false;
  for (const { source } of cells.filter(({ cell_type }) => cell_type === "code")) {
    const [magic, appends, name] = WRITES_FILE.exec(source) ?? [];
    if (magic && name) {
      const path = ownPath(name);
      const before = written.get(path) ?? "";
      if (before && !appends) overwritten.push([path, before]);
      written.set(path, `${appends ? before : ""}${source.slice(magic.length)}\n`);
    } else if (FOREIGN_CELL.test(source)) hasForeignCell = true;
    else code.push(withoutMagics(source));
  }
  return {
    program: code.flatMap((cell) => (cell.trim() ? `${cell.trimEnd()}\n` : [])).join("\n"),
    extension: metadata?.language_info?.file_extension ?? ".py",
    written,
    overwritten,
    hasForeignCell,
  };
}

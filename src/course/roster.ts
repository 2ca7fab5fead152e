import { say } from "../messages/index.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { folded } from "./spelling.ts";
import { readTable, type Table, type TableRow } from "./table.ts";

export type RosterKind = "moodle" | "canvas" | "plain";

export interface RosterRow extends TableRow {
  /** The file and the line, for messages. */
  place: string;
  id: string;
  name?: string;
  /** E-mail addresses, logins and other ids that a submission may be named after. */
  aliases: string[];
  group?: string;
  handedIn?: string;
  /** A date, or a number of days. */
  extension?: string;
  closes?: string;
  isDraft?: boolean;
}

export interface Roster extends Table {
  kind: RosterKind;
  students: RosterRow[];
}

/** Patterns for the headers after `folded`. The first column that matches is used. */
const COLUMNS = {
  moodle: {
    id: /^(identifier|identificador)$/,
    name: /^(full name|nome completo)$/,
    alias:
      /^(email address|endereco de e ?mail|id number|numero de identificacao|username|identificacao de usuario)$/,
    group: /^(group|grupo)$/,
    handedIn: /^(last modified submission|ultima modificacao envio)$/,
    extension: /^(due date|data de entrega)$/,
    closes: /^(cut off date|data limite)$/,
  },
  canvas: { id: /^id$/, name: /^(student|aluno|estudante)$/, alias: /^sis (user|login) id$/ },
  plain: {
    id: /^(id|student id|matricula)$/,
    name: /^(name|full name|nome|nome completo)$/,
    alias: /^(e ?mail|login|username)$/,
    group: /^(group|team|grupo|equipe|dupla)$/,
    handedIn: /^(submitted ?at|(entregue|enviado) em)$/,
    extension: /^(extension( days)?|extensao|prorrogacao)$/,
  },
} satisfies Record<RosterKind, Partial<Record<Field, RegExp>>>;

type Field = "id" | "name" | "alias" | "group" | "handedIn" | "extension" | "closes";

export const columnIn = (header: string[], pattern: RegExp | undefined): number =>
  header.findIndex((cell) => pattern?.test(folded(cell)));

function kindOf(header: string[]): RosterKind | undefined {
  const has = (pattern: RegExp) => columnIn(header, pattern) >= 0;
  const { moodle, canvas, plain } = COLUMNS;
  if (has(moodle.id)) return "moodle";
  if (has(canvas.id) && has(canvas.name) && !has(plain.handedIn)) return "canvas";
  return has(plain.id) ? "plain" : undefined;
}

export const isPointsRow = ({ cells }: TableRow): boolean =>
  cells.some((cell) => /^(points possible|pontos possiveis)$/.test(folded(cell)));

/** Moodle writes an extension into the status, as in "Extension granted until: <date>". */
const EXTENSION_IN_STATUS = /(?:extension|extens[aã]o|prorroga)[^:]*:\s*(.+?)(?: - |$)/i;
const EMPTY_CELL = /^([-–—]|n\/?a|null|none)?$/i;

function studentIn(row: TableRow, { file, header }: Table, kind: RosterKind): RosterRow[] {
  const columns: Partial<Record<Field, RegExp>> = COLUMNS[kind];
  const at = (index: number) => {
    // Spreadsheets write `'007` or `="007"` to keep an id from becoming a number.
    const text = (row.cells[index] ?? "").trim().replace(/^'|^="(.*)"$/, "$1");
    return EMPTY_CELL.test(text) ? undefined : text;
  };
  const read = (field: Field) => at(columnIn(header, columns[field]));
  const place = `${file}:${row.line}`;
  const written = read("id");
  // Canvas puts rows that describe its columns above the students' rows.
  if (kind === "canvas" && !written && (isPointsRow(row) || !read("name"))) return [];
  if (row.cells.slice(header.length).some((cell) => cell.trim() !== ""))
    throw new Fault(say.roster.tooManyCells({ place }));
  const id = kind === "moodle" ? (/\d+$/.exec(written ?? "")?.[0] ?? written) : written;
  const status = kind === "moodle" ? (at(columnIn(header, /^status$/)) ?? "") : "";
  return [
    {
      ...row,
      place,
      id: id?.replace(/^(\d+)[.,]0+$/, "$1") ?? read("name") ?? place,
      name: read("name"),
      aliases: header.flatMap((cell, index) =>
        columns.alias?.test(folded(cell)) ? (at(index) ?? []) : [],
      ),
      group: read("group"),
      handedIn: read("handedIn"),
      extension: EXTENSION_IN_STATUS.exec(status)?.[1] ?? read("extension"),
      closes: read("closes"),
      isDraft: /^(draft|rascunho)/i.test(status),
    },
  ];
}

/** Reads Moodle's grading worksheet, Canvas's gradebook or a plain CSV. The header says which. */
export function readRoster(path: string): Roster {
  const table = readTable(path, (cells) => kindOf(cells) !== undefined);
  const kind = kindOf(table.header) ?? "plain";
  const rows = table.rows.flatMap((row) => studentIn(row, table, kind));
  const students = [...groupBy(rows, ({ id }) => id).values()].map(([first, ...others]) => {
    const duplicate = others.find(({ cells }) => cells.join() !== first.cells.join());
    if (duplicate)
      throw new Fault(
        say.roster.repeatedId({ place: duplicate.place, id: first.id, line: first.line }),
      );
    return first;
  });
  if (students.length === 0) throw new Fault(say.roster.noStudents({ file: table.file }));
  return { ...table, kind, students };
}

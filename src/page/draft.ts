import type { Marks } from "../model/manual-marks.ts";
import type { PageData } from "../report/page-data.ts";
import { NO_MARKS } from "./people.ts";
import { store, stored } from "./storage.ts";

export interface Draft {
  /** The edited marks, each with the student's key in the marks file. */
  marks: [string, Marks][];
  isSaved: boolean;
}

interface StoredDraft extends Draft {
  fingerprint: string;
  /** The same students' marks in the file, before the edits. */
  bases: [string, Marks][];
}

export const NO_DRAFT: Draft = { marks: [], isSaved: true };

const storageKey = ({ assignment }: PageData): string => `draft ${assignment} ${location.pathname}`;
const marksInFile = ({ students }: PageData) =>
  new Map(students.map(({ key, marks = NO_MARKS }) => [key, marks]));

export function storeDraft(data: PageData, draft: Draft): void {
  const inFile = marksInFile(data);
  const bases = draft.marks.map(([key]): [string, Marks] => [key, inFile.get(key) ?? NO_MARKS]);
  store(storageKey(data), { ...draft, bases, fingerprint: data.fingerprint } satisfies StoredDraft);
}

/** Applies to `current` every field that changed between `base` and `edited`. */
function merged<Fields extends object>(base: Fields, edited: Fields, current: Fields): Fields {
  const keys = Object.keys({ ...base, ...edited }) as (keyof Fields)[];
  const changed = keys.filter((key) => JSON.stringify(edited[key]) !== JSON.stringify(base[key]));
  return { ...current, ...Object.fromEntries(changed.map((key) => [key, edited[key]])) };
}

/**
 * Restores the draft from the browser. After a regrade, unsaved edits are applied on top of the
 * marks file's current contents.
 */
export function restoredDraft(data: PageData): Draft {
  const draft = stored<StoredDraft>(storageKey(data));
  if (draft?.fingerprint === data.fingerprint) return draft;
  if (!draft || draft.isSaved) return NO_DRAFT;
  const [inFile, bases] = [marksInFile(data), new Map(draft.bases)];
  const marks = draft.marks.flatMap(([key, edited]): [string, Marks][] => {
    const [base = NO_MARKS, current] = [bases.get(key), inFile.get(key)];
    if (!current) return [];
    const criteria = merged(base.criteria, edited.criteria, current.criteria);
    return [[key, { ...merged(base, edited, current), criteria }]];
  });
  return { marks, isSaved: marks.length === 0 };
}

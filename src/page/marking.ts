import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CriterionMark, Marks } from "../model/manual-marks.ts";
import type { PageData } from "../report/page-data.ts";
import { type Draft, NO_DRAFT, restoredDraft, storeDraft } from "./draft.ts";
import { editedMarksFile } from "./marks-file.ts";
import { hasStaleMarks, NO_MARKS, type Person, personOf } from "./people.ts";

export type Edit = (marks: Marks, person: Person) => Marks;

export interface Marking {
  people: Person[];
  /** How many students have marks that differ from the file's. */
  edited: number;
  isSaved: boolean;
  edit(people: Person[], change: Edit): void;
  save(): void;
  discard(): void;
}

export const markCriterion =
  (id: string, mark: CriterionMark): Edit =>
  (marks) => ({
    ...marks,
    criteria: { ...marks.criteria, [id]: { ...marks.criteria[id], ...mark } },
  });

/**
 * Confirms the marks for the current code. The team's marks are copied to the student's own entry,
 * because that is where the confirmed version of the code is recorded.
 */
export const confirmMarks: Edit = (marks, { result }) => {
  const criteria = { ...marks.criteria };
  for (const { id, mark } of result?.criteria ?? [])
    if (mark) criteria[id] = { ...criteria[id], award: mark.award };
  const grade = result?.override && Number(result.override.award);
  return { ...marks, criteria, grade, code: result?.code };
};

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = name;
  link.click();
}

/** Holds the marks entered on this page, and keeps a draft of them in the browser. */
export function useMarking(data: PageData): Marking {
  const [draft, setDraft] = useState(() => restoredDraft(data));
  const known = useRef<Person[]>([]);
  const people = useMemo(() => {
    const drafted = new Map(draft.marks);
    known.current = data.students.map((student, index) => {
      const marks = drafted.get(student.key) ?? student.marks ?? NO_MARKS;
      const person = known.current[index];
      return person?.marks === marks ? person : personOf(student, marks, data);
    });
    return known.current;
  }, [data, draft]);

  useEffect(() => {
    const askFirst = (event: Event) => event.preventDefault();
    if (!draft.isSaved) addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [draft]);

  function keep(next: Draft): void {
    storeDraft(data, next);
    setDraft(next);
  }

  return {
    people,
    edited: draft.marks.length,
    isSaved: draft.isSaved,
    edit(targets, change) {
      const marks = new Map(draft.marks);
      for (const person of targets) {
        // Marks for older code stay flagged until they are confirmed.
        const code = hasStaleMarks(person) ? person.marks.code : person.result?.code;
        marks.set(person.student.key, change({ ...person.marks, code }, person));
      }
      keep({ marks: [...marks], isSaved: false });
    },
    save() {
      const drafted = new Set(draft.marks.map(([key]) => key));
      const edited = people.filter(({ student }) => drafted.has(student.key));
      download(data.marks.file.replace(/.*[/\\]/, ""), editedMarksFile(data.marks.text, edited));
      keep({ ...draft, isSaved: true });
    },
    discard: () => keep(NO_DRAFT),
  };
}

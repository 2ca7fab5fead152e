import {
  type Document,
  isMap,
  isNode,
  isScalar,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
} from "yaml";
import type { CriterionMark } from "../model/manual-marks.ts";
import { NO_MARKS, type Person } from "./people.ts";

const keyIn = (map: YAMLMap, key: string) =>
  map.items.find((pair) => String(isScalar(pair.key) ? pair.key.value : pair.key) === key);

function mapAt(parent: YAMLMap, key: string): YAMLMap {
  const found = keyIn(parent, key)?.value;
  if (isMap(found)) return found;
  const map = new YAMLMap();
  if (isNode(found)) map.commentBefore = found.comment ?? found.commentBefore;
  parent.set(key, map);
  return map;
}

function put(map: YAMLMap, key: string, value: string | number | undefined): void {
  const before = keyIn(map, key)?.value;
  if (value === undefined || value === "") map.delete(key);
  else
    map.set(
      key,
      Object.assign(new Scalar(String(value)), {
        comment: isNode(before) ? before.comment : undefined,
      }),
    );
}

function putMark(criteria: YAMLMap, id: string, { award, comment }: CriterionMark): void {
  if (!comment && !isMap(keyIn(criteria, id)?.value)) {
    put(criteria, id, award);
    return;
  }
  const mark = mapAt(criteria, id);
  put(mark, "points", award);
  put(mark, "comment", comment);
}

/** Expands YAML aliases, so that an edit to one student does not change another. */
function withoutAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const copy = alias.resolve(document)?.clone();
      return isNode(copy) ? Object.assign(copy, { anchor: undefined }) : undefined;
    },
  });
}

/** Returns the marks file with these students' marks updated. The rest is kept, even comments. */
export function editedMarksFile(text: string, people: Person[]): string {
  // The failsafe schema reads every scalar as a string, so `007` keeps its spelling.
  const document: Document = parseDocument(text, { schema: "failsafe" });
  withoutAliases(document);
  const root = isMap(document.contents) ? document.contents : new YAMLMap();
  document.contents = root;
  const students = mapAt(root, "students");
  students.flow = false;
  for (const { student, marks, row } of people) {
    const before = student.marks ?? NO_MARKS;
    const own = mapAt(students, student.key);
    if (!keyIn(own, "name") && row.name !== student.key) put(own, "name", row.name);
    for (const key of ["code", "comment", "grade", "daysLate"] as const)
      if (marks[key] !== before[key]) put(own, key, marks[key]);
    for (const [id, mark] of Object.entries(marks.criteria)) {
      const old = before.criteria[id];
      if (mark.award !== old?.award || mark.comment !== old?.comment)
        putMark(mapAt(own, "criteria"), id, mark);
    }
  }
  return document.toString({ lineWidth: 0 });
}

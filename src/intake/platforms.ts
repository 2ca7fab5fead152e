import { groupBy } from "../support/collections.ts";

/** What a learning platform's name for an entry says about it. */
export interface PlatformOrigin {
  platform: "moodle" | "canvas";
  /** Of the student or the team. Canvas runs its words together. */
  name: string;
  /** Moodle's participant or team number, or Canvas's user id. */
  number?: string;
  /** Canvas's own verdict. It gives no time. */
  isLate?: boolean;
}

export interface Label {
  origin: PlatformOrigin;
  /** The name that the student gave the file. */
  file: string;
}

const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z\d]+(?:_(.*))?$/s;
const CANVAS_FORMS = [
  /^(?<late>LATE_)?(?<name>anon)_(?<number>[A-Za-z\d]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<page>text|link)\.html)$/s,
  /^(?<name>[^\p{Lu}\s.-]*?)(?<late>_LATE|_late)?_(?<number>\d+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<page>text|link)\.html)$/su,
];

export const isMoodleName = (name: string): boolean => MOODLE.test(name);

function moodleLabel(entry: string): Label | undefined {
  const [, name, number, file = ""] = MOODLE.exec(entry) ?? [];
  return name === undefined ? undefined : { origin: { platform: "moodle", name, number }, file };
}

/** `ana_2026_1_lista.c` also has Canvas's form, so the whole class must bear it out. */
function canvasLabels(entries: { name: string; isFolder: boolean }[]): (Label | undefined)[] {
  const parsed = entries.map(({ name, isFolder }) =>
    isFolder ? undefined : CANVAS_FORMS.map((form) => form.exec(name)?.groups).find(Boolean),
  );
  const found = parsed.filter((groups) => groups !== undefined);
  const attachments = found.flatMap(({ attachment }) => attachment ?? []);
  const isCanvas =
    found.length > entries.length / 2 &&
    new Set(attachments).size === attachments.length &&
    [...groupBy(found, ({ number }) => number).values()].every((own) =>
      own.every(({ name }) => name === own[0].name),
    );
  return parsed.map((groups) => {
    if (!groups || !isCanvas) return undefined;
    const { name, number, late, file, page } = groups;
    const shown = name === "anon" || !name ? `anon ${number}` : name;
    return {
      origin: { platform: "canvas", name: shown, number, isLate: late !== undefined },
      file: file ?? `${page}.html`,
    };
  });
}

/** A label for each entry of a class that a platform named. */
export function labelsOf(entries: { name: string; isFolder: boolean }[]): (Label | undefined)[] {
  const moodle = entries.map(({ name }) => moodleLabel(name));
  return moodle.some(Boolean) ? moodle : canvasLabels(entries);
}

/** What is left of each name after the prefix that they share, or after a part of that prefix. */
export function endingsOf(names: string[]): string[][] {
  const parts = names.map((name) => name.split("-"));
  const [first = []] = parts;
  const shared = first.findIndex((part, index) =>
    parts.some((other) => other[index] !== part || index === other.length - 1),
  );
  return parts.map((own) =>
    Array.from({ length: shared }, (_, index) => own.slice(shared - index).join("-")),
  );
}

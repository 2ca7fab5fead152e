/** A browser may deny storage to a local file, and the page then works without it. */
export function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`gabarito ${key}`) ?? "");
  } catch {
    return undefined;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(`gabarito ${key}`, JSON.stringify(value));
  } catch {
    // The draft is not stored, but the page still warns before it closes with unsaved marks.
  }
}

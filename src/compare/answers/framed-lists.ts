/** A list at the end of a line with a hyphen on both sides of each item, as in `-8-6-`. */
export const FRAMED_LIST = /(?<![-\d])-(\d+)(?:-\d+)*-$/;

/**
 * Makes a function that blanks the first hyphen of such a list, so that it is not read as a minus.
 * It stays a minus if the program ever starts that list without one.
 */
export function frameRemover(printed: string[]): (line: string) => string {
  const startsBare = new Set(printed.flatMap((line) => /^(\D*)\d/.exec(line)?.[1] ?? []));
  return (line) => {
    const at = line.search(FRAMED_LIST);
    const lead = line.slice(0, at);
    return at < 0 || /\d/.test(lead) || startsBare.has(lead)
      ? line
      : `${lead} ${line.slice(at + 1)}`;
  };
}

/** The name without what tells `eh_primo` from `ehPrimo`. */
export const looseName = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/[\p{M}_\- ]/gu, "")
    .toLowerCase();

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

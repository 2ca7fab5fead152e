/** Removes case, accents and punctuation: `Nota máxima` becomes `nota maxima`. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

/** Also removes spaces, so that `João Silva`, `joao-silva` and `joaosilva` are equal. */
export const squeezed = (text: string): string => folded(text).replaceAll(" ", "");

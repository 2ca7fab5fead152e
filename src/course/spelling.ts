/** A header or a name without case, accents or punctuation: `Nota máxima` gives `nota maxima`. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

/** Alike for `João Silva`, `joao-silva` and `joaosilva`. */
export const squeezed = (text: string): string => folded(text).replaceAll(" ", "");

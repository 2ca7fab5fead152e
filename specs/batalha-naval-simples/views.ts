import { type Answer, type View, words } from "gabarito/kit";

type Kind = "shot" | "sunk" | "total";

const SHIP = "(submarino|destroyer|cruzador)";
const ANY_SHIP = /\b(submarino|destro[iy]er|cruzador)\b/g;

/** Recognises the handout's own messages. */
function message(said: string): [Kind, string] | undefined {
  if (new RegExp(`^(agua|${SHIP})$`).test(said)) return ["shot", said];
  if (/^entrada invalida\b/.test(said)) return ["shot", "entrada invalida"];
  const sunk = new RegExp(`^${SHIP} destruido \\+ ?(\\d+) pontos$`).exec(said);
  if (sunk) return ["sunk", `${sunk[1]} +${sunk[2]}`];
  const total = /^total de pontos (-?\d+)$/.exec(said);
  return total ? ["total", `total ${total[1]}`] : undefined;
}

/** Recognises the same messages in other words, which costs only the `mensagens` criterion. */
function rewording(said: string): [Kind, string] | undefined {
  const ships = (said.match(ANY_SHIP) ?? []).map((name) => name.replace("destroier", "destroyer"));
  const numbers = said.match(/-?\d+/g) ?? [];
  if (/\binvalid[ao]\b/.test(said)) return ["shot", "entrada invalida"];
  if (/\b(agua|errou)\b/.test(said)) return ["shot", "agua"];
  if (/\bnao\b/.test(said) || ships.length > 1) return undefined;
  if (ships.length === 1 && /\b(destrui|afund)/.test(said))
    return ["sunk", `${ships[0]} +${numbers.join()}`];
  if (ships.length === 1) return ["shot", ships[0] ?? ""];
  return /\b(total|final)\b/.test(said) && numbers.length === 1
    ? ["total", `total ${numbers[0]}`]
    : undefined;
}

const picking =
  (...kinds: Kind[]): View =>
  (lines) =>
    lines.flatMap((text, line): Answer[] => {
      const said = words(text);
      const exact = message(said);
      const [kind, meaning] = exact ?? rewording(said) ?? [];
      if (!kind || !meaning || !kinds.includes(kind)) return [];
      // A hint may follow "entrada inválida", so only those two words count for wording.
      const wording =
        exact && meaning === "entrada invalida" ? /^\P{L}*\p{L}+ ?\p{L}+/u.exec(text)?.[0] : text;
      return [{ line, meaning, wording, reworded: !exact }];
    });

export const tiros = picking("shot");
export const afundados = picking("shot", "sunk");
export const total = picking("total");
export const jogo = picking("shot", "sunk", "total");

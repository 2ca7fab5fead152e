// These lists of words may raise a doubt. They are never the reason that an answer passes.
import { stemOf } from "./terms.ts";

const stemsOf = (words: string) => new Set(words.split(" ").map(stemOf));

const OUTCOMES = [
  stemsOf("win wins winner venceu vence venci vencedor ganhou ganha ganhei ganhador vitoria"),
  stemsOf("lose loser perdeu perde perdi perdedor derrota"),
];

const MOST =
  "max maximum maximo largest greatest biggest highest greater larger bigger higher maior";
const LEAST = "min minimum minimo smallest least lowest smaller lesser less lower menor";

const OPPOSITES = [
  [stemsOf(`${MOST} best melhor`), stemsOf(`${LEAST} worst pior`)],
  [stemsOf("high above alto acima"), stemsOf("low below baixo abaixo")],
  [stemsOf("even par"), stemsOf("odd impar")],
  [stemsOf("older oldest velho"), stemsOf("younger youngest novo jovem")],
  [stemsOf("longer longest taller tallest longo"), stemsOf("shorter shortest curto")],
  [stemsOf("faster fastest rapido"), stemsOf("slower slowest lento")],
  [stemsOf("heavier heaviest pesado"), stemsOf("lighter lightest leve")],
  [stemsOf("expensive caro"), stemsOf("cheaper cheapest barato")],
  [stemsOf("earlier earliest antes"), stemsOf("later latest depois")],
  [stemsOf("profit gain lucro"), stemsOf("loss prejuizo")],
];

function takeOtherSides(sides: Set<string>[], words: string[], others: string[]): boolean {
  const [said, meant] = [words, others].map((own) =>
    sides.map((side) => own.some((word) => side.has(word))),
  );
  return said?.[0] !== said?.[1] && meant?.[0] !== meant?.[1] && said?.[0] !== meant?.[0];
}

/** These name the same extremes only in a label. As a hint, "too high" means "smaller". */
const EXTREMES = [stemsOf(`${MOST} top high alto`), stemsOf(`${LEAST} bottom low baixo`)];

/** Whether a label has a word that opposes a name, and none that agrees. */
export const opposes = (label: string[], names: string[]): boolean =>
  [...OPPOSITES, EXTREMES].some((sides) => takeOtherSides(sides, label, names));

/** Whether the words have one side of a pair of opposites, and not the other. */
export const takesSide = (words: string[]): boolean =>
  OPPOSITES.some(
    (sides) => sides.filter((side) => words.some((word) => side.has(word))).length === 1,
  );

/** Whether a line says that someone loses where the answer says that someone wins, or the reverse. */
export const hasOtherOutcome = (terms: string[], answer: string[]): boolean =>
  takeOtherSides(OUTCOMES, terms, answer);

/** Like `opposes`, for a whole answer in words, which may also say who wins. */
export const opposesAnswer = (terms: string[], answer: string[]): boolean =>
  [...OPPOSITES, OUTCOMES].some((sides) => takeOtherSides(sides, terms, answer));

const COMPARATIVES = stemsOf(
  "high higher low lower big bigger small smaller great greater larger less more maior menor mais menos alto baixo acima abaixo < >",
);

/** Whether a word compares, so that its meaning turns round with the sentence's subject. */
export const isComparative = (term: string): boolean => COMPARATIVES.has(term);

/** Whether a word says that someone wins or loses. */
export const isOutcome = (term: string): boolean => OUTCOMES.some((side) => side.has(term));

const PASS_OR_FAIL_WORDS = stemsOf(
  "pass passed fail failed approved rejected aprovado reprovado recuperacao",
);

/** Whether a word says that someone has passed or failed. */
export const isPassOrFailWord = (term: string): boolean => PASS_OR_FAIL_WORDS.has(term);

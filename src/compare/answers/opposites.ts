// These lists of words may raise a doubt. They are never the reason that an answer passes.
import { stemOf } from "./terms.ts";

const stemsOf = (words: string) => new Set(words.split(" ").map(stemOf));

const OUTCOMES = [
  stemsOf("win wins winner venceu vence venci vencedor ganhou ganha ganhei ganhador"),
  stemsOf("lose loser perdeu perde perdi perdedor"),
];

const OPPOSITES = [
  [
    stemsOf("max maximum maximo largest greatest biggest highest greater larger bigger maior"),
    stemsOf("min minimum minimo smallest least lowest smaller lesser menor"),
  ],
  [stemsOf("even par"), stemsOf("odd impar")],
  OUTCOMES,
];

/** Whether a label has a word that opposes a name, and none that agrees. */
export const opposes = (label: string[], names: string[]): boolean =>
  OPPOSITES.some((sides) => {
    const [said, meant] = [label, names].map((own) =>
      sides.map((side) => own.some((word) => side.has(word))),
    );
    return said?.[0] !== said?.[1] && meant?.[0] !== meant?.[1] && said?.[0] !== meant?.[0];
  });

const COMPARATIVES = stemsOf(
  "high higher low lower big bigger small smaller great greater larger less more maior menor mais menos alto baixo acima abaixo",
);

/** Whether a word compares, so that its meaning turns round with the sentence's subject. */
export const isComparative = (term: string): boolean => COMPARATIVES.has(term);

/** Whether a word says that someone wins or loses. */
export const isOutcome = (term: string): boolean => OUTCOMES.some((side) => side.has(term));

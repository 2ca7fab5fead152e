/** `gabarito/kit`: what the code beside a spec may import. Every export here is public API. */
export type { GameGenerator, GeneratedGame, GeneratedLine } from "./generator.ts";
export { type Grid, readGrids } from "./grid.ts";
export type { Random } from "./random.ts";
export type { Game, GameOptions, Match, Note, Referee, Reply, Text } from "./referee.ts";
export { words } from "./text.ts";
export type { Answer, View } from "./view.ts";

import { expect, test } from "vitest";
import { choicesIn, isPause } from "./waits.ts";

test.each([
  ["Pressione ENTER para continuar...", true],
  ["Aperte qualquer tecla", true],
  ["Press <Enter> to go on", true],
  ["0 3 0\n0 3 0\n0 3 0", true],
  ["Enter your choice:", false],
  ["Digite a linha:", false],
  ["Pressione Enter para sair ou T para o tabuleiro", false],
  ["1 - Novato\n2 - Mestre\nEscolha e pressione Enter:", false],
  ["0 3 0\n0 3 0\n0 3 0\n>", false],
  ["", false],
])("whether %j is a pause", (text, expected) => {
  expect(isPause(text.split("\n"))).toBe(expected);
});

test.each([
  ["1 - Novato\n2 - Mestre\n0 - Sair\nOpção:", ["1", "2", "0"]],
  ["[1] Cone [2] Cruz (3) Octaedro", ["1", "2", "3"]],
  ["1. Ver\n2) Sair", ["1", "2"]],
  ["a) Tabuleiro\nb) Sair", ["a", "b"]],
  ["Tabuleiro 10x10: escolha a linha (0-9):", ["1"]],
  [[..."123456789"].map((key) => `${key} - Opção`).join("\n"), [..."123456789"]],
])("the choices of %j", (text, expected) => {
  expect(choicesIn(text.split("\n"))).toEqual(expected);
});

import { type Answer, words } from "gabarito/kit";

/** One line of a game's output, with its kind and its meaning. */
export interface Reading extends Answer {
  kind: "header" | "row" | "counter" | "message";
}

type ParsedLine = Omit<Reading, "line">;

const MESSAGES: [message: string, reworded: RegExp][] = [
  ["nao ha mais jogadas para voltar", /\b(nao|nenhuma|nada|sem)\b.*\b(jogadas?|voltar|desfazer)\b/],
  ["comando invalido", /\b(comando|opcao)\b.*\b(invalid[oa]|desconhecid[oa])\b/],
  ["posicao invalida", /\binvalida\b|\bja (esta |foi )?aberta\b|\bfora do\b/],
  ["voce perdeu", /\b(perdeu|derrota)\b/],
  ["voce ganhou", /\b(ganhou|venceu|vitoria)\b/],
  ["fim do jogo", /\bfim d[eo] jogo\b|\bjogo (encerrado|terminado|finalizado)\b/],
];

const COUNTERS: [label: string, reworded: RegExp][] = [
  ["total de posicoes abertas", /\btotal\b/],
  ["posicoes abertas nesta jogada", /\babertas?\b.*\b(jogada|agora)\b/],
  [
    "posicoes fechadas nesta jogada",
    /\bfechadas?\b.*\b(jogada|agora)\b|^(posicoes |casas )?fechadas$/,
  ],
];

const isRule = (line = ""): boolean => /^-[- ]*$/.test(line);

/** Spacing is free, so numbers that a narrow column ran together still count as a header. */
function header(text: string, next: string | undefined): ParsedLine | undefined {
  const packed = text.replaceAll(" ", "");
  const [, corner, numbers] = /^([^\p{L}\d]*)(\d+)\|?$/u.exec(packed) ?? [];
  const isHeader =
    corner === "..|" ||
    (/^(01|0$)/.test(numbers ?? "") &&
      !/^\d+ ?\|/.test(text) &&
      (Boolean(corner) || /^[-=+_]/.test(next ?? "")));
  if (!numbers || !isHeader) return undefined;
  const columns = text
    .match(/\d+/g)
    ?.map((number) => number.replace(/^0(?=\d$)/, ""))
    .join("");
  return {
    kind: "header",
    meaning: `colunas ${columns}`,
    wording: corner + (isRule(next) ? " ---" : ""),
    reworded: corner !== "..|",
  };
}

function row(text: string): ParsedLine | undefined {
  const [, label, bar, cells = ""] = /^(\d+) ?([|:]|(?<= ))(.*)$/.exec(text) ?? [];
  const packed = cells.replace(/[ |]/g, "");
  if (!label || !(bar === "|" ? /^(?:[^\p{L}>:=]|[BbXx])+$/u : /^[*\dB]+$/).test(packed))
    return undefined;
  return {
    kind: "row",
    meaning: `${Number(label)}|${packed}`,
    wording: cells.includes("|") ? "|" : `${bar}...`,
    reworded: bar !== "|",
  };
}

function sentence(text: string): ParsedLine | undefined {
  const said = words(text);
  const [, label = "", value] = /^(\D+?) (-?\d+)$/.exec(said) ?? [];
  if (COUNTERS.some(([exact]) => exact === label))
    return {
      kind: "counter",
      meaning: `${label} ${Number(value)}`,
      wording: text.replace(/ ?-?\d+$/, ""),
    };
  if (MESSAGES.some(([exact]) => exact === said)) return { kind: "message", meaning: said };
  const counter = COUNTERS.find(([, reworded]) => reworded.test(label))?.[0];
  if (counter) return { kind: "counter", meaning: `${counter} ${Number(value)}`, reworded: true };
  const message = MESSAGES.find(([, reworded]) => reworded.test(said))?.[0];
  return message ? { kind: "message", meaning: message, reworded: true } : undefined;
}

export const readTurn = (lines: readonly string[]): Reading[] =>
  lines.flatMap((text, line) => {
    const parsed = header(text, lines[line + 1]) ?? row(text) ?? sentence(text);
    return parsed ? [{ line, ...parsed }] : [];
  });

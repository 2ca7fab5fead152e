import { m } from "./message.ts";

/** Messages of `hunt` and `verify --mutate`. */
export const hunting = {
  needsReference: m(
    "{id} has neither a reference nor a referee, so nothing can judge a new game.",
    "{id} não tem referência nem árbitro, então nada pode julgar uma partida nova.",
  ),
  noDefaultExport: m(
    "its default export must be a function that takes fast-check",
    "a exportação padrão deve ser uma função que recebe o fast-check",
  ),
  generatorFailed: m("generator.ts failed: {reason}", "generator.ts falhou: {reason}"),
  unknownCriterion: m(
    'generator.ts names "{id}", which is not a criterion. Those turns are compared with the spec\'s default view.',
    'generator.ts cita "{id}", que não é um critério. Esses turnos são comparados com a visão padrão da especificação.',
  ),
  foundAfter: m(
    "Found within {games|game|games}.",
    "Falha encontrada em {games|partida|partidas}.",
  ),
  shrunk: m(
    "Shrunk from {from|line|lines} to {to}.",
    "A entrada foi reduzida de {from|linha|linhas} para {to}.",
  ),
  nothing: m("No failure in {games|game|games}.", "Nenhuma falha em {games|partida|partidas}."),
  ranOut: m(
    "The search ran out of inputs to try, so it may have missed a failure. Add a generator.ts beside the spec to make more.",
    "A busca ficou sem entradas para tentar, então pode ter deixado passar uma falha. Ponha um generator.ts ao lado da especificação para gerar outras.",
  ),
  seeCheck: m(
    'However, this program does not pass every criterion. Run "gabarito check" to see why.',
    'Mesmo assim, este programa não passa em todos os critérios. Rode "gabarito check" para ver por quê.',
  ),
  maybeAClass: m(
    "If these are different students' programs, pass --class.",
    "Se estes programas são de alunos diferentes, passe --class.",
  ),
  recombined: m(
    "This input was made by mixing lines from the scenarios. Check that the handout allows it.",
    "Esta entrada foi montada misturando linhas dos cenários. Confira se o enunciado a permite.",
  ),
  newId: m("ID", "ID"),
  toSave: m(
    "No grade has changed. --save ID adds the game to the spec, as:",
    "Nenhuma nota mudou. --save ID acrescenta a partida à especificação, assim:",
  ),
  toSaveAll: m(
    "No grade has changed. --save ID adds these scenarios to the spec.",
    "Nenhuma nota mudou. --save ID acrescenta estes cenários à especificação.",
  ),
  alreadyThere: m(
    'Nothing was saved: the scenario "{id}" already shows this.',
    'Nada foi salvo: o cenário "{id}" já mostra isto.',
  ),
  onlyByReferee: m(
    "Only the referee can judge this game, so it cannot be a scenario.",
    "Só o árbitro sabe julgar esta partida, então ela não pode virar um cenário.",
  ),
  classSummary: m(
    "{total|submission|submissions}, {fullMarks} with all the points for behaviour. The hunt found a failure in {failing} of those.",
    "{total|entrega|entregas}, {fullMarks} com todos os pontos de comportamento. A busca encontrou falha em {failing} delas.",
  ),
  exposes: m(
    "This scenario shows the failure of {names}:",
    "Este cenário revela a falha de {names}:",
  ),
  noScenarioFor: m(
    "Only the referee can judge the games of {names}, so no scenario is proposed.",
    "Só o árbitro sabe julgar as partidas de {names}, então nenhum cenário é proposto.",
  ),
  onlyWithMutate: m(
    "--time, --games and --save can only be used with --mutate.",
    "--time, --games e --save só podem ser usados com --mutate.",
  ),
  cannotMutate: m(
    "A reference in {name} cannot be mutated. Expected {known|or}.",
    "Uma referência em {name} não pode sofrer mutações. Esperava {known|or}.",
  ),
  caught: m(
    "{caught} of {counted|mutant|mutants} caught ({percent}%)",
    "{caught} de {counted|mutante|mutantes} detectados ({percent}%)",
  ),
  besides: m(
    ", besides {count|harmless one|harmless ones}",
    ", fora {count|inofensivo|inofensivos}",
  ),
  tooFew: m(
    "{claim}, which is under {least}%. Add scenarios, or say in {file} why a survivor is harmless.",
    "{claim}, o que fica abaixo de {least}%. Acrescente cenários, ou diga em {file} por que um mutante não detectado é inofensivo.",
  ),
  proven: m(
    "The scenarios miss {count|mutant|mutants} that another input shows to be wrong.",
    "Os cenários deixam passar {count|mutante|mutantes} cujo erro aparece com outra entrada.",
  ),
  dropped: m("dropped: {code}", "removido: {code}"),
  noDifference: m(
    "No input was found on which these mutants differ from the reference:",
    "Não foi encontrada uma entrada em que estes mutantes difiram da referência:",
  ),
  caughtBy: m("This scenario would catch it:", "Este cenário o detectaria:"),
  caughtByEarlier: m(
    "The scenario {id}, above, would catch it.",
    "O cenário {id}, acima, o detectaria.",
  ),
  harmless: m("Harmless: {reason}", "Inofensivo: {reason}"),
  onlyPresentation: m("Only the presentation changes.", "Só a apresentação muda."),
  unusedHarmless: m(
    "{file} lists {places} as harmless, but no mutant survives there.",
    "{file} lista {places} entre os inofensivos, mas nenhum mutante sobrevive ali.",
  ),
  place: m("FILE:LINE or FILE:FIRST-LAST", "ARQUIVO:LINHA ou ARQUIVO:PRIMEIRA-ÚLTIMA"),
  staleHarmless: m(
    'the reference has changed since these lines were listed as harmless. Check them, and then write "reference: {hash}".',
    'a referência mudou desde que estas linhas foram listadas como inofensivas. Confira-as, e depois escreva "reference: {hash}".',
  ),
  doubted: m(", {count} of them only by a review", ", {count} deles só com revisão manual"),
};

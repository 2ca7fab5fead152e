import { m } from "./message.ts";

/** What `hunt` and `verify --mutate` say. */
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
    'generator.ts names "{id}", which is no criterion. The spec\'s own view judges those turns.',
    'generator.ts cita "{id}", que não é um critério. Esses turnos são julgados pela visão geral da especificação.',
  ),
  foundAfter: m("Found within {games|game|games}.", "Encontrada em {games|partida|partidas}."),
  shrunk: m(
    "Shrunk from {from|line|lines} to {to}.",
    "Encurtada de {from|linha|linhas} para {to}.",
  ),
  nothing: m("No failure in {games|game|games}.", "Nenhuma falha em {games|partida|partidas}."),
  ranOut: m(
    "That says little: no more could be made. A generator.ts beside the spec would give others.",
    "Isso diz pouco: não foi possível montar mais nenhuma. Um generator.ts ao lado da especificação daria outras.",
  ),
  seeCheck: m(
    'Yet "gabarito check" has something to say about this program.',
    'Mesmo assim, "gabarito check" tem algo a dizer sobre este programa.',
  ),
  maybeAClass: m(
    "If these are different students' programs, pass --class.",
    "Se estes programas são de alunos diferentes, passe --class.",
  ),
  recombined: m(
    "Such input is a mix of the scenarios' lines. Check that the handout allows it.",
    "Esta entrada é uma mistura de linhas dos cenários. Confira se o enunciado a permite.",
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
    "Of {total|submission|submissions}, full marks for behaviour: {fullMarks}. Of those, still failing somewhere: {failing}.",
    "De {total|entrega|entregas}, com nota máxima no comportamento: {fullMarks}. Dessas, ainda falham em algo: {failing}.",
  ),
  exposes: m("This scenario exposes {names}:", "Este cenário revela a falha de {names}:"),
  noScenarioFor: m(
    "Only the referee can judge the games of {names}, so no scenario is proposed.",
    "Só o árbitro sabe julgar as partidas de {names}, então nenhum cenário é proposto.",
  ),
  onlyWithMutate: m(
    "--time, --games and --save go with --mutate.",
    "--time, --games e --save acompanham --mutate.",
  ),
  cannotMutate: m(
    "A reference in {name} cannot be mutated. Expected {known|or}.",
    "Uma referência em {name} não pode sofrer mutações. Esperava {known|or}.",
  ),
  caught: m(
    "{caught} of {counted|mutant|mutants} caught ({percent}%)",
    "{caught} de {counted|mutante|mutantes} apanhados ({percent}%)",
  ),
  besides: m(
    ", besides {count|harmless one|harmless ones}",
    ", fora {count|inofensivo|inofensivos}",
  ),
  tooFew: m(
    "{claim}, which is under {least}%. Add scenarios, or say in {file} why a survivor is harmless.",
    "{claim}, o que fica abaixo de {least}%. Acrescente cenários, ou diga em {file} por que um sobrevivente é inofensivo.",
  ),
  proven: m(
    "A game shows {count|survivor|survivors} to differ from the reference.",
    "Há uma partida que distingue da referência {count|sobrevivente|sobreviventes}.",
  ),
  dropped: m("dropped: {code}", "removido: {code}"),
  noDifference: m(
    "No game was found that tells these from the reference:",
    "Não foi encontrada uma partida que distinga estes da referência:",
  ),
  caughtBy: m("This scenario would catch it:", "Este cenário o apanharia:"),
  caughtByEarlier: m(
    "The scenario {id}, above, would catch it.",
    "O cenário {id}, acima, o apanharia.",
  ),
  harmless: m("Harmless: {reason}", "Inofensivo: {reason}"),
  onlyPresentation: m("Only the presentation changes.", "Só a apresentação muda."),
  idleExcuses: m(
    "{file} excuses {places}, where no mutant survives.",
    "{file} desculpa {places}, onde nenhum mutante sobrevive.",
  ),
  place: m("FILE:LINE or FILE:FIRST-LAST", "ARQUIVO:LINHA ou ARQUIVO:PRIMEIRA-ÚLTIMA"),
  staleExcuses: m(
    'the reference has changed since these lines were excused. Check them, and then write "reference: {hash}".',
    'a referência mudou desde que estas linhas foram desculpadas. Confira-as, e depois escreva "reference: {hash}".',
  ),
  doubted: m(", {count} of them only by a review", ", {count} deles só por revisão"),
};

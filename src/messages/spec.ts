import { m } from "./message.ts";

export const spec = {
  keyOfOtherKind: m(
    'a {kind} criterion has no use for "{key}"',
    'um critério do tipo {kind} não usa "{key}"',
  ),
  notJudgedByRuns: m(
    '"{id}" is a {kind} criterion, so no scenario or level can name it',
    '"{id}" é um critério do tipo {kind}, e nenhum cenário ou nível pode citá-lo',
  ),
  laterPrerequisite: m(
    '"{id}" is decided before "{required}": behaviour comes first, then source rules, then manual marks',
    '"{id}" é decidido antes de "{required}": primeiro vem o comportamento, depois as regras de código e por fim as notas manuais',
  ),
  noBehaviourPoints: m(
    "the rubric has no points for behaviour",
    "a rubrica não dá pontos ao comportamento",
  ),
  noGrammar: m(
    'source rules cannot read the language "{language}". {advice}',
    'as regras de código não leem a linguagem "{language}". {advice}',
  ),
};

import { criteria } from "./criteria.ts";
import { m } from "./message.ts";
import { parts } from "./parts.ts";

/** Messages of `grade`. */
export const grade = {
  submission: m("Submission", "Entrega"),
  grade: m("Grade", "Nota"),
  criteria: m("Criteria", "Critérios"),
  firstProblem: m("First problem", "Primeiro problema"),
  notGraded: m("not graded: {error}", "sem nota: {error}"),
  graded: m(
    "{count|submission|submissions} graded",
    "{count|entrega corrigida|entregas corrigidas}",
  ),
  averages: m("mean {mean}, median {median}", "média {mean}, mediana {median}"),
  awaiting: m("Not final yet: {count}.", "Ainda provisórias: {count}."),
  ungraded: m("{count} could not be graded.", "Sem nota: {count}."),
  andMore: m("{count} more", "mais {count}"),
  advice: {
    reworded: m(
      "{count} of {total} submissions have right answers in other words, and lose points for that.",
      "{count} de {total} entregas têm respostas certas com outras palavras, e perdem pontos por isso.",
    ),
    sameQuestion: m(
      "{count} of {total} submissions need your decision on the same question: {question}",
      "{count} de {total} entregas dependem da sua decisão sobre a mesma pergunta: {question}",
    ),
    sameFailure: m(
      "{count} of {total} submissions fail {ids} in the same way, so the spec may be at fault.",
      "{count} de {total} entregas falham em {ids} do mesmo jeito, então o erro pode estar na especificação.",
    ),
    atTop: m(
      "If the handout allows that, this line at the top level of the spec ({place}) accepts it: {yaml}",
      "Se o enunciado permite isso, esta linha no nível principal da especificação ({place}) o aceita: {yaml}",
    ),
    under: m(
      'If the handout allows that, this line under "{id}" ({place}) accepts it: {yaml}',
      'Se o enunciado permite isso, esta linha em "{id}" ({place}) o aceita: {yaml}',
    ),
    declareFirst: m(
      'If the handout allows that, paste the answers that "gabarito record" prints into the spec, and add this under "{id}": {yaml}',
      'Se o enunciado permite isso, cole na especificação as respostas que "gabarito record" mostra, e acrescente isto em "{id}": {yaml}',
    ),
    checkScenario: m(
      'Check that the scenario "{id}" ({place}) and the reference\'s output for it agree with the handout.',
      'Confira se o cenário "{id}" ({place}) e a saída da referência nele estão de acordo com o enunciado.',
    ),
  },
  flags: {
    missing: m("Handed in nothing", "Sem entrega"),
    lost: m(
      "Handed in according to the roster, but not found",
      "Entregou, segundo a lista, mas não foi encontrado",
    ),
    unlisted: m("Not on the roster", "Fora da lista de alunos"),
    refused: m("Could not be opened", "Não pôde ser aberta"),
    "no-program": m("No program", "Sem programa"),
    "missing-library": m("Needs a missing library", "Precisa de uma biblioteca ausente"),
    "memory-unchecked": criteria.flag,
    unplaced: parts.flag,
    untried: m(
      "Held for work that may have been missed",
      "Retida por trabalho que pode ter ficado de fora",
    ),
    copy: m("Copy of the reference or a fixture", "Cópia da referência ou de um programa de teste"),
    "stale-marks": m("Code changed since it was marked", "Código mudou depois da nota manual"),
    disputed: m("Marks that disagree", "Notas manuais divergentes"),
    closed: m("Handed in after closing", "Entregue depois do fechamento"),
    early: m("Handed in before opening", "Entregue antes da abertura"),
    untimed: m("Time of hand-in unknown", "Hora da entrega desconhecida"),
    draft: m("Draft", "Rascunho"),
  },
  strayMarks: m(
    '{place}: "{key}" matches no student or group of this class, or more than one, so these marks are not used.',
    '{place}: "{key}" não corresponde a nenhum aluno ou grupo desta turma, ou corresponde a mais de um, então estas notas não são usadas.',
  ),
  marksGone: m(
    "The last grading used manual marks, but no marks file in {file} has any. If they are in another file, name it with --marks.",
    "A última correção tinha notas manuais, e nenhum arquivo de notas em {file} tem. Se elas estão em outro arquivo, indique-o com --marks.",
  ),
  noDeadline: m(
    "No late penalty was applied, because no deadline was given (--due).",
    "Nenhum desconto por atraso foi aplicado, porque não foi informado um prazo (--due).",
  ),
  noRate: m(
    'Late days cost nothing, because the spec has no "latePenalty".',
    'Os dias de atraso não custam nada, porque a especificação não tem "latePenalty".',
  ),
  changes: m("Changed since the last grading:", "Mudou desde a última correção:"),
  noChanges: m(
    "No grade changed since the last grading.",
    "Nenhuma nota mudou desde a última correção.",
  ),
  reasons: {
    new: m("new in the class", "nova na turma"),
    gone: m("no longer in the class", "não está mais na turma"),
    code: m("new code", "código novo"),
    override: m("the grade given in the marks", "a nota dada no arquivo de notas"),
    closed: m("the closing time", "o horário de fechamento"),
    error: m("one of the gradings failed", "uma das correções falhou"),
  },
  lateChange: m("days late {before} → {after}", "dias de atraso {before} → {after}"),
  penaltyChange: m("penalty {before} → {after}", "desconto {before} → {after}"),
  removedChange: m("{id} mark removed", "nota de {id} removida"),
  removedOverride: m("mark removed", "nota manual removida"),
  nothingFound: m("No submission was found.", "Nenhuma entrega foi encontrada."),
  shares: m(
    "Each assistant opens their share with the list at the top of the report: {shares}.",
    "Cada monitor abre a sua parte pela lista no alto do relatório: {shares}.",
  ),
  markedChange: m("{id} marked {after}", "{id} avaliado em {after}"),
  damagedResults: m(
    "{file} cannot be read, so changes since the last grading are not listed.",
    "Não é possível ler {file}, então as mudanças desde a última correção não são listadas.",
  ),
  newerResults: m(
    "{file} has format {version}, which needs a newer gabarito.",
    "{file} tem o formato {version}, que pede um gabarito mais novo.",
  ),
  writtenIn: m("In {folder}:", "Em {folder}:"),
  outputs: {
    report: m("review the class and give marks", "para rever a turma e dar notas"),
    marks: m(
      "your marks; grade again to apply them",
      "suas notas manuais; corrija de novo para aplicá-las",
    ),
    grades: m("every grade, and every detail", "todas as notas e todos os detalhes"),
    feedback: m("a report for each student", "um relatório para cada aluno"),
    setAside: m("earlier files, kept for you", "arquivos anteriores, guardados para você"),
    feedbackZip: m("to upload as feedback files", "para enviar como arquivos de feedback"),
  },
  toUpload: m(
    "to upload, with {count|final grade|final grades}",
    "para enviar, com {count|nota final|notas finais}",
  ),
  ownGrades: m(
    "Each member's grade is in the gradebook.",
    "A nota de cada integrante está no quadro de notas.",
  ),
  emptyClass: m("{path} holds no submissions.", "{path} não contém entregas."),
  sharedFolder: m(
    "The results need a folder of their own, apart from the class. Name one with --out.",
    "Os resultados precisam de uma pasta própria, separada da turma. Indique uma com --out.",
  ),
  unwritable: m(
    "Results cannot be written to {out}: {reason}",
    "Não é possível gravar os resultados em {out}: {reason}",
  ),
  otherDisk: m(
    "{folder} is on another disk than the other results, so they cannot be replaced together. Make it an ordinary folder, or name another folder with --out.",
    "{folder} fica em outro disco que os demais resultados, então não é possível substituí-los juntos. Faça dela uma pasta comum, ou indique outra pasta com --out.",
  ),
  insideWork: m(
    "The results would go inside {entry}, which may be a student's work. Name another folder with --out.",
    "Os resultados ficariam dentro de {entry}, que pode ser o trabalho de um aluno. Indique outra pasta com --out.",
  ),
  namesake: m(
    "{out} holds the results of {other}, which has the same name and another spec. Name another folder with --out.",
    "{out} tem os resultados de {other}, que tem o mesmo nome e outra especificação. Indique outra pasta com --out.",
  ),
  wouldReplaceInput: m(
    "The results would replace {file}, which this grading reads. Rename it, or name another folder with --out.",
    "Os resultados substituiriam {file}, que esta correção lê. Mude o nome dele, ou indique outra pasta com --out.",
  ),
  wouldReplace: m(
    "The results would replace {files}, which gabarito did not write. Move what is in the way, or name another folder with --out.",
    "Os resultados substituiriam {files}, que o gabarito não gravou. Mova o que está no caminho, ou indique outra pasta com --out.",
  ),
  notReplaced: m(
    "{file} cannot be written, so no result was saved or changed: {reason}",
    "Não é possível gravar {file}, então nenhum resultado foi salvo ou alterado: {reason}",
  ),
  changedMeanwhile: m(
    "Another program moved or created {file} during the grading, so no result was saved or changed. Grade again.",
    "Outro programa moveu ou criou {file} durante a correção, então nenhum resultado foi salvo ou alterado. Corrija de novo.",
  ),
  otherResults: m(
    '{out} held the results of "{id}". They are now in {to}, with any marks that were beside them. Give each assignment its own --out.',
    '{out} continha os resultados de "{id}". Agora eles estão em {to}, com as notas manuais que havia ao lado. Dê a cada trabalho o seu --out.',
  ),
  marksReturned: m(
    "This assignment's marks were brought back from {from}, and are applied.",
    "As notas manuais deste trabalho foram trazidas de volta de {from}, e estão aplicadas.",
  ),
  editedOutputs: m(
    "Edited since the last grading, and so moved to {to}: {files}. The new results do not have those edits. Grades and comments belong in the marks file.",
    "Editado depois da última correção, e por isso movido para {to}: {files}. Os novos resultados não têm essas edições. Notas e comentários vão no arquivo de notas manuais.",
  ),
  strayUpload: m(
    "{file} is not from this grading, and was left as it is. Do not upload it as these grades.",
    "{file} não é desta correção, e ficou como estava. Não o envie como se tivesse estas notas.",
  ),
  failure: m("Not graded: {error}", "Sem nota: {error}"),
};

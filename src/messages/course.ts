import { m } from "./message.ts";

export const roster = {
  absent: m("There is no roster at {file}.", "Não há lista de alunos em {file}."),
  tooLarge: m("{file} is larger than {megabytes} MB.", "{file} tem mais de {megabytes} MB."),
  workbook: m(
    "{file} is a workbook or a ZIP. Save the roster as CSV.",
    "{file} é uma pasta de trabalho ou um ZIP. Salve a lista como CSV.",
  ),
  noHeader: m(
    'The header of {file} was not recognised. Expected Moodle\'s "Identifier" or "Identificador", Canvas\'s "Student" and "ID", or "id" and "submitted_at". It starts with "{found}".',
    '{file} não tem um cabeçalho conhecido. Era esperado "Identificador" ou "Identifier" (Moodle), "Student" e "ID" (Canvas), ou "id" e "submitted_at". Ele começa com "{found}".',
  ),
  notCsv: m("{file} is not valid CSV: {reason}", "{file} não é um CSV válido: {reason}"),
  tooManyCells: m(
    "{place}: this row has more cells than the header. Put quotes around a value that holds the separator.",
    "{place}: esta linha tem mais células que o cabeçalho. Ponha entre aspas o valor que contém o separador.",
  ),
  repeatedId: m(
    '{place}: the id "{id}" is also on line {line}, with other values. Keep one of the two rows.',
    '{place}: o id "{id}" também está na linha {line}, com outros valores. Deixe só uma das duas.',
  ),
  notAStudent: m(
    '{place}: the row "{text}" does not seem to be a student, and was skipped. If it is one, give it an id and a name.',
    '{place}: a linha "{text}" não parece ser de um aluno, e foi ignorada. Se for, dê a ela um id e um nome.',
  ),
  noStudents: m("{file} lists no students.", "{file} não lista nenhum aluno."),
  noSubmissionsKey: m(
    'a class file needs "submissions: FOLDER-OR-ZIP"',
    'um arquivo de turma precisa de "submissions: PASTA-OU-ZIP"',
  ),
};

export const dates = {
  unreadable: m(
    '{place}: "{text}" is not a date. Write it as in 2026-03-09 23:59.',
    '{place}: "{text}" não é uma data. Escreva como em 2026-03-09 23:59.',
  ),
  impossible: m(
    '{place}: there is no such date as "{text}".',
    '{place}: a data "{text}" não existe.',
  ),
  ambiguous: m(
    '{place}: "{text}" is ambiguous: the day or the month may come first, and no other date shows which. Pass --date-order dmy or --date-order mdy.',
    '{place}: "{text}" é ambígua: pode começar pelo dia ou pelo mês, e nenhuma outra data mostra qual. Use --date-order dmy ou --date-order mdy.',
  ),
  mixedOrders: m(
    '{place}: "{text}" and "{other}" have the day and the month in opposite orders.',
    '{place}: "{text}" e "{other}" trazem o dia e o mês em ordens opostas.',
  ),
  unknownZone: m(
    '{place}: "{text}" is not a time zone. Expected a name such as America/Sao_Paulo, or UTC-3.',
    '{place}: "{text}" não é um fuso horário. Era esperado um nome como America/Sao_Paulo, ou UTC-3.',
  ),
  needsZone: m(
    '{place}: "{text}" has no time zone, but "{other}" has one. Say which zone the course is in, as in --timezone America/Sao_Paulo.',
    '{place}: "{text}" não tem fuso horário, e "{other}" tem. Informe o fuso do curso, como em --timezone America/Sao_Paulo.',
  ),
  outOfOrder: m(
    '{place}: "{text}" comes before "{other}". An assignment opens, is due and closes, in that order.',
    '{place}: "{text}" vem antes de "{other}". Um trabalho abre, vence e fecha, nessa ordem.',
  ),
  wholeDays: m(
    '{place}: an extension is a whole number of days or a new deadline, and "{text}" is neither.',
    '{place}: uma prorrogação é um número inteiro de dias ou um novo prazo, e "{text}" não é nenhum dos dois.',
  ),
};

export const marks = {
  absent: m("There is no marks file at {file}.", "Não há arquivo de notas manuais em {file}."),
  aMark: m("a number, pass or fail", "um número, pass ou fail"),
  marksByCriterion: m("a mark under each criterion's id", "uma nota sob o id de cada critério"),
  marksByStudent: m("marks under each student's id", "notas sob o id de cada aluno"),
  changes: m("changes", "mudanças"),
  changeIds: m("ids of marks", "ids de notas"),
  names: m("names", "nomes"),
  pointsOfCriterion: m(
    'only "points" and "comment" belong to a criterion, and "points" needs one',
    'só "points" e "comment" pertencem a um critério, e "points" precisa de um',
  ),
  notRead: m(
    "{file} holds marks, and was not read, since it may be a backup. To merge it, name it with --marks.",
    "{file} contém notas, e não foi lido, pois pode ser uma cópia de segurança. Para juntá-lo, indique-o com --marks.",
  ),
  empty: m(
    "{file} is empty, so its download may have failed. Save the marks from the report again.",
    "{file} está vazio, e o download pode ter falhado. Salve de novo as notas no relatório.",
  ),
  noLongerRead: m(
    "The last grading read {file}, and this one does not, so it lacks {count|mark|marks}. If that is a mistake, put the file back or name it with --marks.",
    "A última correção leu {file}, e esta não, por isso fica sem {count|nota|notas}. Se foi engano, reponha o arquivo ou indique-o com --marks.",
  ),
  savedForOther: m(
    '{file} holds marks for "{id}", and was not read.',
    '{file} contém notas de "{id}", e não foi lido.',
  ),
  savedHeader: m(
    "Marks from report.html. Put this file in the results folder, and leave it there.",
    "Notas do report.html. Ponha este arquivo na pasta de resultados, e deixe-o lá.",
  ),
  fields: {
    points: m("the mark for {id}", "a nota de {id}"),
    criterionComment: m("the comment on {id}", "o comentário sobre {id}"),
    comment: m("the comment", "o comentário"),
    grade: m("the whole grade", "a nota inteira"),
    daysLate: m("the days late", "os dias de atraso"),
    extension: m("the extension", "a prorrogação"),
  },
  dispute: m("People disagree on {what}: {marks}.", "Há divergência sobre {what}: {marks}."),
  removed: m("removed", "removida"),
  settle: m(
    "The grade is held until you choose one in the report.",
    "A nota fica retida até que você escolha uma no relatório.",
  ),
  outOfRange: m(
    '{key}: expected a number from 0 to {most}, found "{value}"',
    '{key}: era esperado um número de 0 a {most}, e veio "{value}"',
  ),
  unknownCriterion: m(
    'unknown criterion "{id}". {advice}',
    'critério desconhecido "{id}". {advice}',
  ),
  wholeInLevels: m(
    '"{id}" counts towards a level, so it cannot get partial points. Write pass or fail',
    '"{id}" conta para um nível, então não aceita nota parcial. Escreva pass ou fail',
  ),
  otherAssignment: m(
    'these marks are for "{found}", not "{id}". Give each assignment its own --out, or correct this line.',
    'estas notas são de "{found}", e não de "{id}". Dê a cada trabalho o seu --out, ou corrija esta linha.',
  ),
  damagedHistory: m(
    "{file} is damaged, and was started again. It says which code each mark was given to, so check the marks of anyone who has handed in new code.",
    "{file} está danificado, e foi recomeçado. Ele diz a qual código cada nota manual foi dada, então confira as notas de quem entregou código novo.",
  ),
  twice: m(
    '{place}: "{key}" and "{other}" are the same student. Join their marks.',
    '{place}: "{key}" e "{other}" são o mesmo aluno. Junte as notas dos dois.',
  ),
  template: m(
    `Your marks. Gabarito reads this file at each grading and never overwrites it.
report.html saves its marks in files of their own. Under a student's id, or a group's name:

  criteria:
    ID: 0.5              # points, pass or fail, for any criterion
    ID:
      points: 0.5
      comment: Shown to the student.
  comment: Shown to the student.
  extension: 2           # days, or a new deadline such as 2026-03-16 23:59
  daysLate: 0            # replaces the count of late days
  grade: 7.5             # replaces the whole grade`,
    `Suas notas. O Gabarito lê este arquivo a cada correção e nunca o sobrescreve.
O report.html salva as notas dele em outros arquivos. Sob o id de um aluno, ou o nome de um grupo:

  criteria:
    ID: 0.5              # pontos, pass ou fail, para qualquer critério
    ID:
      points: 0.5
      comment: Aparece para o aluno.
  comment: Aparece para o aluno.
  extension: 2           # dias, ou um novo prazo, como 2026-03-16 23:59
  daysLate: 0            # substitui a contagem dos dias de atraso
  grade: 7.5             # substitui a nota inteira`,
  ),
  upTo: m("0 to {most}", "0 a {most}"),
};

export const uploads = {
  noGradeColumn: m(
    '{file} has no "Grade" or "Nota" column, which Moodle needs. Download the worksheet again.',
    '{file} não tem a coluna "Nota" ou "Grade", que o Moodle exige. Baixe a planilha de novo.',
  ),
  scale: m(
    "{file} grades by a scale and not by points, so no grade was filled in.",
    "{file} avalia por escala, e não por pontos, então nenhuma nota foi preenchida.",
  ),
  unreadableMaximum: m(
    '{place}: the maximum grade must be a number above 0, and "{text}" is not. Correct it, or download the file again.',
    '{place}: a nota máxima deve ser um número maior que 0, e "{text}" não é. Corrija-a, ou baixe o arquivo de novo.',
  ),
  noMaximum: m(
    "{file} does not give the maximum grade, so the grades in its upload file are out of {from}.",
    "{file} não informa a nota máxima, então as notas do arquivo de envio vão até {from}.",
  ),
  replacedComments: m(
    "Uploading the worksheet replaces the comment that Moodle has for {names} with the one in your marks.",
    "O envio da planilha troca o comentário que o Moodle tem para {names} pelo das suas notas manuais.",
  ),
  scaled: m(
    "{file} grades out of {to}, so the grades in its upload file are scaled from {from}.",
    "Em {file} a nota máxima é {to}, então as notas do arquivo de envio foram convertidas de {from}.",
  ),
  locked: m(
    "Moodle has locked the grade of {names}, and will skip it.",
    "O Moodle travou a nota de {names} e vai ignorá-la.",
  ),
  column: m(
    'The grades for {file} go in its column "{title}".',
    'As notas de {file} vão na coluna "{title}".',
  ),
  replaces: m(
    "Uploading them changes {count|grade that is|grades that are} already in that column. If it belongs to another assignment, create this one in Canvas and export the gradebook again.",
    "O envio altera {count|nota que já está|notas que já estão} nessa coluna. Se ela é de outro trabalho, crie este no Canvas e exporte o boletim de novo.",
  ),
  newColumn: m(
    'No column of {file} clearly matches this assignment, so "{title}" was added. To use an existing column, name it with --column.',
    'Nenhuma coluna de {file} corresponde claramente a este trabalho, então "{title}" foi criada. Para usar uma coluna existente, indique-a com --column.',
  ),
  unknownColumn: m(
    '{file} has no column "{wanted}". {advice}',
    '{file} não tem a coluna "{wanted}". {advice}',
  ),
  twoOfAKind: m(
    "{file} is a second roster from the same platform. Give only one, and put any other data in a plain CSV.",
    "{file} é a segunda lista da mesma plataforma. Use uma só, e ponha os outros dados em um CSV simples.",
  ),
};

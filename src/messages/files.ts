import { m } from "./message.ts";

/** A scenario's files, and the exit status and stderr where it judges them. */
export const files = {
  spec: {
    files: m(
      "a list of files, or a path for each name in the working folder",
      "uma lista de arquivos, ou um caminho para cada nome na pasta de trabalho",
    ),
    alsoJudge: m("the words exit and stderr", "palavras, entre exit e stderr"),
    badName: m(
      '"{name}" cannot name a file in the working folder. Write a short relative path with no "..".',
      '"{name}" não serve de nome para um arquivo na pasta de trabalho. Escreva um caminho relativo curto e sem "..".',
    ),
    clash: m(
      '"{name}" is listed twice, or is also a folder in this scenario.',
      '"{name}" aparece duas vezes, ou também é uma pasta neste cenário.',
    ),
    tooManyWrites: m(
      "A scenario may judge at most {most} written files.",
      "Um cenário pode julgar no máximo {most} arquivos gravados.",
    ),
    binaryInput: m(
      "{path} is not text, so it cannot be typed. Give it to the program under files.",
      "{path} não é texto, então não pode ser digitado. Entregue-o ao programa em files.",
    ),
  },
  record: {
    notWritten: m(
      'In the scenario "{id}", the reference did not write {name}, which is listed under "writes".',
      'No cenário "{id}", a referência não gravou {name}, que está listado em "writes".',
    ),
    raiseLimit: m(
      "To allow a larger file, raise limits.output.",
      "Para permitir um arquivo maior, aumente limits.output.",
    ),
    unfinished: m(
      'In the scenario "{id}", the reference still wants input at the end. "writes" and "alsoJudge" judge a program that has ended, so add the input that makes it quit.',
      'No cenário "{id}", a referência ainda espera entrada no fim. "writes" e "alsoJudge" julgam um programa que terminou, então acrescente a entrada que o faz sair.',
    ),
    unsteadyStatus: m(
      'In the scenario "{id}", two runs of the reference differ in their exit status or stderr, so "alsoJudge" cannot judge that.',
      'No cenário "{id}", duas execuções da referência diferem no código de saída ou em stderr, então "alsoJudge" não pode julgar isso.',
    ),
    inFile: m("in {name}", "em {name}"),
    ifMeant: m(
      "If the scenario tests that error, give it alsoJudge: [exit, stderr].",
      "Se o cenário testa esse erro, ponha nele alsoJudge: [exit, stderr].",
    ),
    written: m("Files, which a program must write:", "Arquivos, que um programa precisa gravar:"),
    unjudged: m(
      "Nothing judges what is in {names}, so even an empty file passes. Judge the scenario in a criterion whose view reads that file.",
      "Nada julga o conteúdo de {names}, então até um arquivo vazio passa. Julgue o cenário em um critério cuja visão leia esse arquivo.",
    ),
    notUtf8: m(
      "Programs get {paths} byte for byte, and that is not UTF-8, which Python and Java expect here. Save the text as UTF-8, or name its encoding in the handout.",
      "Os programas recebem {paths} byte a byte, e isso não está em UTF-8, que Python e Java esperam aqui. Salve o texto em UTF-8, ou diga a codificação no enunciado.",
    ),
    windowsMarks: m(
      "The reference got {paths} with Windows line endings or a BOM, and seems to have read those as data. Unless that is the point of the assignment, save the text without them.",
      "A referência recebeu {paths} com fins de linha do Windows ou com BOM, e parece tê-los lido como dados. Se não for esse o assunto do trabalho, salve o texto sem eles.",
    ),
  },
  absent: {
    missing: m("There is no file {name}.", "Não há arquivo {name}."),
    others: m("The program wrote {names} instead.", "Em vez dele, o programa gravou {names}."),
    link: m("{name} is a link, and not a file of its own.", "{name} é um link, e não um arquivo."),
    folder: m("{name} is a folder, and not a file.", "{name} é uma pasta, e não um arquivo."),
    special: m("{name} is not an ordinary file.", "{name} não é um arquivo comum."),
    tooLarge: m("{name} is larger than {megabytes} MB.", "{name} tem mais de {megabytes} MB."),
  },
  notWritten: m("did not write {name}", "não gravou {name}"),
  inFile: m("{cause} in {name}", "{cause} em {name}"),
  atLine: m("{what}, line {line}", "{what}, linha {line}"),
  atByte: m("{what}, byte {byte}", "{what}, byte {byte}"),
  wrongExit: m("wrong exit status", "código de saída errado"),
  noMessage: m("no message on stderr", "nenhuma mensagem em stderr"),
  wrongStderr: m("wrong use of stderr", "uso errado de stderr"),
  exitWas: m(
    "The exit status should be {expected}, but was {code}.",
    "O código de saída deveria ser {expected}, mas foi {code}.",
  ),
  stderrWanted: m(
    "The program should write a message to stderr here. Its wording is free.",
    "O programa deveria escrever uma mensagem em stderr aqui. O texto é livre.",
  ),
  stderrUnwanted: m(
    "The program should write nothing to stderr here.",
    "O programa não deveria escrever nada em stderr aqui.",
  ),
  given: m("Given the file {name}:", "Recebeu o arquivo {name}:"),
  written: m("The program left {name}:", "O programa deixou {name}:"),
  expectedIn: m("Expected in {name}", "Esperado em {name}"),
  writtenIn: m("Written in {name}", "Gravado em {name}"),
  onStderr: m("On stderr", "Em stderr"),
  exitStatus: m("The exit status was {code}.", "O código de saída foi {code}."),
  playsWith: m(
    "The program has the files of scenario {id}: {names}.",
    "O programa tem os arquivos do cenário {id}: {names}.",
  ),
  notVaried: m(
    "A hunt does not vary the contents of files. Each game has the files of the scenario that it was made from.",
    "A busca não varia o conteúdo dos arquivos. Cada partida tem os arquivos do cenário de que foi feita.",
  ),
  notGenerated: m(
    "A generator's games have no files, so the hunt tries no new ones.",
    "As partidas de um gerador não têm arquivos, então a busca não testa arquivos novos.",
  ),
};

import { m } from "./message.ts";
import { parts } from "./parts.ts";

/** What could not be found or opened in a class, a submission or a pack. */
export const intake = {
  noClass: m("There is no class at {path}.", "Não há uma turma em {path}."),
  notAClass: m(
    '{path} is neither a folder nor an archive. For one submission, use "gabarito check".',
    '{path} não é uma pasta nem um arquivo compactado. Para uma entrega só, use "gabarito check".',
  ),
  badZip: m(
    "{path} cannot be read as a ZIP: {reason}",
    "não é possível ler {path} como ZIP: {reason}",
  ),
  badArchive: m(
    "{path} cannot be opened: {reason}. Unpack it, and give the folder.",
    "não é possível abrir a pasta compactada {path}: {reason}. Descompacte-a e informe a pasta.",
  ),
  damaged: m(
    "it is damaged, or of an unknown kind",
    "ela está danificada ou é de um tipo desconhecido",
  ),
  encrypted: m("it is protected by a password", "ela está protegida por senha"),
  cannotUnpack: m(
    "7-Zip failed on this machine ({reason})",
    "o 7-Zip falhou nesta máquina ({reason})",
  ),
  tooManyArchives: m(
    "it is over the limit of {archives} archives other than ZIPs",
    "ela passa do limite de {archives} arquivos compactados que não são ZIP",
  ),
  tooManyEntries: m("it has more than {most} entries", "ele tem mais de {most} entradas"),
  noSubmission: m("There is no submission at {path}.", "Não há uma entrega em {path}."),
  unreadable: m("cannot read the submission: {reason}", "não é possível ler a entrega: {reason}"),
  notAPack: m(
    "{path} is not a pack: it has no spec.yaml. In the command, give the assignment first and then the submission.",
    "{path} não é um pacote: ele não tem spec.yaml. No comando, informe primeiro o trabalho e depois a entrega.",
  ),
  packTooLarge: m("it holds more than {megabytes} MB", "ele contém mais de {megabytes} MB"),
  untried: {
    ...parts.untried,
    archive: m("{path} was not opened: {why}.", "A pasta compactada {path} não foi aberta: {why}."),
    document: m(
      "{path} is a document, which is not run.",
      "{path} é um documento, e documentos não são executados.",
    ),
    link: m(
      "{path} has a link, which was not followed.",
      "{path} traz um link, que não foi seguido.",
    ),
    language: m(
      "{path} has code in a language that this assignment does not accept.",
      "{path} tem código em uma linguagem que este trabalho não aceita.",
    ),
    program: m(
      "{path} was not run, because there are too many programs.",
      "{path} não foi executado, porque há programas demais.",
    ),
    guessed: m(
      "{path} is not a source file, so the program taken from it is only a guess.",
      "{path} não é um arquivo de código, então o programa tirado dele é só uma suposição.",
    ),
    data: m(
      "{path} was not given to the program, because it is over the limit on data files.",
      "{path} não foi dado ao programa, porque passa do limite para arquivos de dados.",
    ),
    library: m(
      "{path} could not be run, because it needs a library that is not available here.",
      "{path} não pôde ser executado, porque precisa de uma biblioteca que não está disponível aqui.",
    ),
    rival: m(
      "{path} was not used, because another file defines the same names.",
      "{path} não foi usado, porque outro arquivo define os mesmos nomes.",
    ),
    replaced: m(
      "{path} has changes that may be the work, but the course's own file was run in its place.",
      "{path} tem mudanças que podem ser o trabalho, mas o arquivo do próprio curso foi executado no lugar dele.",
    ),
    "course-language": m(
      "{path} is not in the language of the course's files, so it may not work with them.",
      "{path} não está na linguagem dos arquivos do curso, e pode não funcionar com eles.",
    ),
    unknown: m(
      "{path} could not be read as a program.",
      "Não foi possível ler {path} como um programa.",
    ),
  },
  moreUntried: m(
    "The same goes for {count|more file|more files}.",
    "O mesmo vale para mais {count|arquivo|arquivos}.",
  ),
  held: m(
    "Some of the work may have been missed, so a person must confirm the grade.",
    "Parte do trabalho pode ter ficado de fora, então uma pessoa precisa confirmar a nota.",
  ),
};

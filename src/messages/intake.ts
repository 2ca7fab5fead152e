import { m } from "./message.ts";

/** Errors in finding or opening a class, a submission or a pack. */
export const intake = {
  noClass: m("There is no class at {path}.", "Não há uma turma em {path}."),
  notAClass: m(
    '{path} is neither a folder nor a ZIP. For one submission, use "gabarito check".',
    '{path} não é uma pasta nem um ZIP. Para uma entrega só, use "gabarito check".',
  ),
  badZip: m(
    "{path} cannot be read as a ZIP: {reason}",
    "não é possível ler {path} como ZIP: {reason}",
  ),
  tooManyEntries: m("it has more than {most} entries", "ele tem mais de {most} entradas"),
  noSubmission: m("There is no submission at {path}.", "Não há uma entrega em {path}."),
  unreadable: m("cannot read the submission: {reason}", "não é possível ler a entrega: {reason}"),
  notAPack: m(
    "{path} is not a pack: it has no spec.yaml. In the command, give the assignment first and then the submission.",
    "{path} não é um pacote: ele não tem spec.yaml. No comando, informe primeiro o trabalho e depois a entrega.",
  ),
  packTooLarge: m("it holds more than {megabytes} MB", "ele contém mais de {megabytes} MB"),
};

import { calls } from "./calls.ts";
import { m } from "./message.ts";

/** Notes about a submission as a whole. */
export const notes = {
  encrypted: m("{path} is protected by a password", "{path} está protegido por senha"),
  badName: m("{path} is not a valid file name", "{path} não é um nome de arquivo válido"),
  withoutReferee: m(
    "This pack comes without the assignment's referee, which may forgive a failure that is shown here.",
    "Este pacote vem sem o árbitro do trabalho. Na correção, ele pode aceitar algo que aqui aparece como falha.",
  ),
  refused: m("The submission was not opened: {why}.", "A entrega não foi aberta: {why}."),
  tooLarge: m("it is larger than {megabytes} MB", "ela tem mais de {megabytes} MB"),
  tooManyFiles: m(
    "it has more than {files|file|files}",
    "ela tem mais de {files|arquivo|arquivos}",
  ),
  tooDeep: m(
    "it is nested more than {levels} levels deep",
    "ela tem mais de {levels} níveis, um dentro do outro",
  ),
  link: m("{path} is a link that points outside it", "{path} é um link que aponta para fora dela"),
  escape: m("the path {path} leaves the archive", "o caminho {path} sai do arquivo compactado"),
  unreadable: m("{path} cannot be read ({reason})", "não é possível ler {path} ({reason})"),
  noProgram: m(
    "No program was found. The submission holds {found}; expected a {expected|or} file.",
    "Nenhum programa foi encontrado. A entrega contém {found}; era esperado um arquivo {expected|or}.",
  ),
  empty: m(
    "No program was found. The submission is empty; expected a {expected|or} file.",
    "Nenhum programa foi encontrado. A entrega está vazia; era esperado um arquivo {expected|or}.",
  ),
  unbuilt: m("The program does not build.", "O programa não compila."),
  referenceUnbuilt: m("The reference does not build.", "A referência não compila."),
  compilerLimit: m("The compiler {ending}.", "O compilador {ending}."),
  missingLibrary: m(
    "The program needs {name}, which it could not get here. A person must decide the grade, or make it available and grade again.",
    "O programa precisa de {name}, que não estava disponível aqui. Uma pessoa precisa decidir a nota, ou providenciar o que falta e corrigir de novo.",
  ),
  chosen: {
    "best-grade": m(
      "Found {count} programs ({among}) and graded {entry}, because no other earns more.",
      "Havia {count} programas ({among}) e {entry} foi corrigido, porque nenhum outro tira mais.",
    ),
    likeliest: m(
      "Found {count} programs ({among}) and graded {entry}, because they earn the same and it looks most like the work.",
      "Havia {count} programas ({among}) e {entry} foi corrigido, porque todos tiram a mesma nota e ele parece ser o principal.",
    ),
  },
  joined: m(
    "Ran {run}, and graded them together.",
    "Foram executados {run}, e eles foram corrigidos em conjunto.",
  ),
  leftOut: m(
    "Left out, because of build errors: {unbuilt}.",
    "Ficaram de fora, por erro de compilação: {unbuilt}.",
  ),
  starter: m(
    "Skipped {skipped}: it is the starter code, untouched.",
    "Ficou de fora, por ser o código inicial sem mudanças: {skipped}.",
  ),
  unplayable: {
    runner: m(
      "The referee could not play, because this machine's runner cannot see this program wait for input.",
      "O árbitro não pôde jogar, porque nesta máquina não dá para ver quando este programa espera entrada.",
    ),
    "reads-ahead": m(
      "The referee could not play, because the program reads all of its input before it answers. A person must judge the rest.",
      "O árbitro não pôde jogar, porque o programa lê toda a entrada antes de responder. Uma pessoa precisa avaliar o resto.",
    ),
  },
  portability: m(
    "Not portable, though it cost nothing here: {features}.",
    "O programa usa recursos que não funcionam em todo sistema, mas isso não custou pontos: {features}.",
  ),
  noEffort: {
    constant: calls.constant,
    silent: m(
      "The program answered nothing in any scenario, so it earns no points.",
      "O programa não respondeu nada em nenhum cenário, então não ganha pontos.",
    ),
    echo: m(
      "The program only repeats its input, so it earns no points.",
      "O programa só repete a entrada, então não ganha pontos.",
    ),
    fixed: m(
      "The program prints the same whatever the input, so it earns no points.",
      "O programa escreve o mesmo para qualquer entrada, então não ganha pontos.",
    ),
  },
  copyOfReference: m(
    "{entry} is the assignment's reference, or nearly so. The grade does not reflect this.",
    "{entry} é igual, ou quase, à referência do trabalho. A nota não leva isso em conta.",
  ),
  copyOfFixture: m(
    "{entry} is the assignment's fixture {fixture}, or nearly so. The grade does not reflect this.",
    "{entry} é igual, ou quase, ao programa de teste {fixture} do trabalho. A nota não leva isso em conta.",
  ),
  staleMarks: m(
    `The code has changed since you set {what}. To confirm, mark again in the report, or set "code: {code}" in the marks file.`,
    'O código mudou depois que você definiu {what}. Para confirmar, avalie de novo no relatório ou escreva "code: {code}" no arquivo de notas.',
  ),
  closed: m(
    "It was handed in after the assignment closed ({limit}), so it earns nothing.",
    "A entrega veio depois do fechamento ({limit}), então não vale nota.",
  ),
  early: m(
    "It was handed in before the assignment opened ({limit}). Check the date, and set the days late.",
    "A entrega é anterior à abertura ({limit}). Confira a data e informe os dias de atraso.",
  ),
  untimed: m(
    "The time of hand-in is not known well enough to apply the deadline. Add it to the roster, or set the days late.",
    "Falta a hora da entrega para aplicar o prazo. Ponha-a na lista de alunos ou informe os dias de atraso.",
  ),
  unlisted: m(
    "This submission matches no row of the roster.",
    "Esta entrega não corresponde a nenhuma linha da lista de alunos.",
  ),
  draft: m(
    "It is a draft that was never submitted.",
    "É um rascunho que não chegou a ser enviado.",
  ),
};

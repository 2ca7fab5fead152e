import { calls } from "./calls.ts";
import { m } from "./message.ts";

/** How runs end and why they fail. An ending is worded to follow "The program". */
export const runs = {
  neverReached: m("no game got this far", "nenhuma partida chegou a isto"),
  stoppedBy: m(
    "No game got far enough to try {id}. This is what stopped them:",
    "Nenhuma partida chegou a testar {id}. Isto é o que as interrompeu:",
  ),
  notReached: m("No game got far enough to show this.", "Nenhuma partida chegou a mostrar isto."),
  beforeInput: m("before any input", "antes de qualquer entrada"),
  onTurn: m("on turn {turn}", "no turno {turn}"),
  ended: m("ended {when}", "terminou {when}"),
  waitingAtStart: m("was still waiting for input at the start", "ainda esperava entrada no início"),
  waitingAfter: m(
    "was still waiting for input after turn {turn}",
    "ainda esperava entrada depois do turno {turn}",
  ),
  crashed: m("crashed {when}", "quebrou {when}"),
  outOfCpu: m(
    "ran out of time {when} (more than {seconds} s of CPU)",
    "estourou o tempo {when} (mais de {seconds} s de CPU)",
  ),
  stuck: m(
    "ran out of time {when} (stuck for more than {seconds} s without reading input)",
    "estourou o tempo {when} (parado por mais de {seconds} s sem ler a entrada)",
  ),
  limits: {
    memory: m(
      "used more than {amount} MB of memory {when}",
      "usou mais de {amount} MB de memória {when}",
    ),
    "output-limit": m(
      "printed more than {amount} MB {when}",
      "escreveu mais de {amount} MB {when}",
    ),
    "disk-limit": m(
      "wrote more than {amount} MB to disk {when}",
      "gravou mais de {amount} MB em disco {when}",
    ),
    "process-limit": m(
      "started more than {amount} processes or threads {when}",
      "criou mais de {amount} processos ou threads {when}",
    ),
  },
  signals: {
    SIGSEGV: m("invalid memory access", "acesso inválido à memória"),
    SIGBUS: m("invalid memory access", "acesso inválido à memória"),
    SIGFPE: m("division by zero", "divisão por zero"),
    SIGABRT: m("it aborted", "abortou"),
    SIGILL: m("invalid instruction", "instrução inválida"),
  },
  causes: {
    ...calls.causes,
    "wrong-output": m("wrong output", "saída errada"),
    formatting: m("formatting only", "só a formatação"),
    unreadable: m("needs a look", "precisa de revisão"),
    "no-program": m("no program found", "nenhum programa encontrado"),
    build: m("does not build", "não compila"),
    unbuilt: m("does not build for this scenario", "não compila para este cenário"),
    "missing-library": m("needs a missing library", "precisa de uma biblioteca ausente"),
    waiting: m("still waiting for input", "ainda esperando entrada"),
    exit: m("ended too soon", "terminou antes da hora"),
    crash: m("crashed", "quebrou"),
    timeout: m("ran out of time", "estourou o tempo"),
    memory: m("too much memory", "usou memória demais"),
    "output-limit": m("too much output", "escreveu demais"),
    "disk-limit": m("too much disk", "gravou demais em disco"),
    "process-limit": m("too many processes", "processos demais"),
  },
  unreadable: m(
    "This output could not be compared with confidence, so a person must look at it.",
    "Não foi possível comparar esta saída com segurança, então uma pessoa precisa olhar.",
  ),
  neverAnswered: m(
    "The marked answer never came, and the program should have ended here.",
    "Faltou a resposta destacada, e o programa deveria ter terminado aqui.",
  ),
  shouldHaveEnded: m(
    "The program should have ended here.",
    "O programa deveria ter terminado aqui.",
  ),
  shouldHaveWaited: m(
    "The program should have gone on reading here.",
    "O programa deveria ter continuado a ler aqui.",
  ),
  wrongValue: m(
    "Your program said {said}; the {name} is {expected}.",
    "Seu programa disse {said}; o valor de {name} é {expected}.",
  ),
  missingValue: m(
    "Your program did not give the {name}, which is {expected}.",
    "Seu programa não deu o valor de {name}, que é {expected}.",
  ),
  wrongWords: m(
    'Your program said "{said}"; the answer is "{expected}".',
    'Seu programa disse "{said}"; a resposta é "{expected}".',
  ),
  missingWords: m(
    'Your program did not give the answer "{expected}".',
    'Seu programa não deu a resposta "{expected}".',
  ),
  answer: m("answer", "resposta"),
  questions: {
    ...calls.questions,
    meaning: m('Does "{said}" mean "{expected}"?', '"{said}" quer dizer "{expected}"?'),
    "which-value": m(
      'Does "{said}" give the same answer as "{expected}"?',
      '"{said}" dá a mesma resposta que "{expected}"?',
    ),
    rounding: m(
      "Is {said} close enough to {expected}?",
      "{said} está perto o bastante de {expected}?",
    ),
    order: m(
      'May the values of "{expected}" come in another order or arrangement?',
      'Os valores de "{expected}" podem vir em outra ordem ou disposição?',
    ),
    omitted: m('May a program leave out "{expected}"?', 'Um programa pode omitir "{expected}"?'),
    "doubtful-line": m(
      'Must a program print "{expected}"? The goldens do not show whether that is an answer.',
      'Um programa precisa escrever "{expected}"? Os gabaritos não mostram se isso é uma resposta.',
    ),
    extra: m(
      'Is it right to also print "{said}"? The reference says no such thing here.',
      'Está certo escrever também "{said}"? A referência não diz nada assim aqui.',
    ),
    complaint: m(
      'Is it right to print "{said}"? The reference accepts this input.',
      'Está certo escrever "{said}"? A referência aceita esta entrada.',
    ),
    "asks-more": m(
      "May a program go on reading after its last answer? The reference ends here.",
      "Um programa pode continuar a ler depois da última resposta? A referência termina aqui.",
    ),
    quits: m(
      "May a program end after this input? The reference gives no answer and reads again.",
      "Um programa pode terminar depois desta entrada? A referência não responde e lê de novo.",
    ),
    "input-order": m(
      "May a program read its first inputs in another order? In that order its answers are right.",
      "Um programa pode ler as primeiras entradas em outra ordem? Nessa ordem as respostas estão certas.",
    ),
    "input-layout": m(
      "May a program read its input on other lines, or read one more line first? Typed in that way, its answers are right.",
      "Um programa pode ler a entrada em outras linhas, ou ler uma linha a mais antes? Digitada assim, as respostas estão certas.",
    ),
    "unset-variable": m(
      "May a program use a variable before giving it a value? This one is right only if the variable happens to start with a suitable value.",
      "Um programa pode usar uma variável antes de dar um valor a ela? Este só acerta se a variável começar, por sorte, com um valor que sirva.",
    ),
    unfinished: m(
      "May a program go on reading where the reference ends? This one never ended normally, so its files and its exit status may be unfinished.",
      "Um programa pode continuar a ler onde a referência termina? Este não chegou a terminar normalmente, então seus arquivos e seu código de saída podem estar incompletos.",
    ),
    draws: m(
      "Is this game right for the numbers that the program drew? The scenario could not fix them.",
      "Esta partida está certa para os números que o programa sorteou? O cenário não conseguiu fixá-los.",
    ),
  },
  wrongCell: m(
    "Row {row}, column {column} should be {expected}, but is {actual}.",
    "A linha {row}, coluna {column} deveria ser {expected}, mas é {actual}.",
  ),
  formatting: m(
    "The answer is right, but not written as the handout has it.",
    "A resposta está certa, mas não está escrita como no enunciado.",
  ),
  missing: m("The marked part is missing.", "Falta a parte destacada."),
  extra: m("The marked part should not be there.", "A parte destacada não deveria estar aí."),
  already: m("The program had already {ending}.", "Antes disso, o programa {ending}."),
  later: m("Later, the program {ending}.", "Depois, o programa {ending}."),
  theProgram: m("The program {ending}.", "O programa {ending}."),
  protections: {
    bubblewrap: m(
      "Programs run in a bubblewrap sandbox.",
      "Os programas rodam isolados pelo bubblewrap.",
    ),
    landlock: m(
      "Landlock still keeps programs away from your files and the network.",
      "O Landlock ainda mantém os programas longe dos seus arquivos e da rede.",
    ),
    unprivileged: m(
      "Programs run as an unprivileged user, and can read whatever every user can.",
      "Os programas rodam como um usuário sem privilégios e leem o que qualquer usuário lê.",
    ),
    none: m(
      "Programs can do whatever you can.",
      "Os programas têm o mesmo acesso que você aos arquivos e à rede.",
    ),
  },
};

import { calls } from "./calls.ts";
import { m } from "./message.ts";

/** Messages of the commands for writing an assignment: `init`, `record`, `verify` and `play`. */
export const authoring = {
  warning: m("Warning: {text}", "Aviso: {text}"),
  criteria: m("{count|criterion|criteria}", "{count|critério|critérios}"),
  handouts: m("Handouts: {path}", "Enunciados: {path}"),
  play: {
    needsArguments: m("{id} takes arguments.", "{id} recebe argumentos."),
    forExample: m(
      "{id} takes arguments, as in: {command}",
      "{id} recebe argumentos, como em: {command}",
    ),
    failed: m("The reference ended with an error.", "A referência terminou com erro."),
    notInPack: m(
      "This pack comes without a program to play against.",
      "Este pacote vem sem um programa para jogar.",
    ),
    saving: m(
      'This game becomes the scenario "{id}". Ctrl-D ends it early, and Ctrl-C discards it.',
      'Esta partida vira o cenário "{id}". Ctrl-D a encerra antes do fim, e Ctrl-C a descarta.',
    ),
    onlyWithSave: m(
      "--criteria and --hidden can only be used with --save.",
      "--criteria e --hidden só podem ser usados com --save.",
    ),
  },
  save: {
    badId: m(
      '"{id}" cannot name a scenario: expected {what}.',
      '"{id}" não serve como nome de cenário: esperava {what}.',
    ),
    taken: m(
      'The spec already has a scenario "{id}".',
      'A especificação já tem um cenário "{id}".',
    ),
    needsCriteria: m(
      "The spec has a rubric, so use --criteria to say which criteria this game tests: {ids|or}.",
      "A especificação tem rubrica, então use --criteria para dizer quais critérios esta partida testa: {ids|or}.",
    ),
    bundled: m(
      "{id} is bundled with gabarito. Copy {folder} and save into the copy.",
      "{id} vem com o gabarito. Copie {folder} e salve na cópia.",
    ),
    unsaved: m(
      "The spec was not changed. This is the game that was not saved:\n{yaml}",
      "A especificação não foi alterada. Esta é a partida que não foi salva:\n{yaml}",
    ),
    alsoChanged: m(
      "the goldens of {ids} changed too. Review them.",
      "os gabaritos de {ids} também mudaram. Revise-os.",
    ),
    saved: m(
      'Added the scenario "{id}" to {file}, with {lines|line|lines} of input.',
      'Cenário "{id}" acrescentado a {file}, com {lines|linha|linhas} de entrada.',
    ),
  },
  record: {
    recorded: m(
      "Recorded {count|golden|goldens} in {folder}.",
      "{count|gabarito gravado|gabaritos gravados} em {folder}.",
    ),
    current: m(
      "Every golden in {folder} is current.",
      "Todos os gabaritos em {folder} estão em dia.",
    ),
    wouldChange: m(
      "Nothing was written. To bring {folder} up to date, run: {command}",
      "Nada foi gravado. Para atualizar {folder}, rode: {command}",
    ),
    changes: {
      new: m("new", "novos"),
      changed: m("changed", "alterados"),
      restamped: m(
        "same output, though the reference or the scenario changed",
        "mesma saída, embora a referência ou o cenário tenha mudado",
      ),
      removed: m("removed", "removidos"),
    },
    moreChanged: m(
      "The differences in {count|more golden|more goldens} are not shown.",
      "As diferenças em mais {count|gabarito|gabaritos} não são mostradas.",
    ),
    silent: m("the reference prints nothing in {ids}.", "a referência não escreve nada em {ids}."),
    answers: m("Answers, which a program must give:", "Respostas, que o programa precisa dar:"),
    figures: m(
      "({count|row|rows} of boards or drawings, cell by cell)",
      "({count|linha|linhas} de tabuleiros ou desenhos, casa por casa)",
    ),
    presentation: m(
      "Presentation, which students do not have to copy:",
      "Apresentação, que os alunos não precisam copiar:",
    ),
    doubtful: m(
      "Doubtful lines. The scenarios do not show whether they are answers or presentation:",
      "Linhas em dúvida. Os cenários não mostram se elas são respostas ou apresentação:",
    ),
    settleDoubt: m(
      'If a program differs only in these lines, you will have to review it. If a line is an answer, add a scenario with another result, or declare it under "answers". If it is not, list it in the spec, as in: {example}',
      'Se um programa só diferir nessas linhas, você terá de revisá-lo. Se uma linha é resposta, acrescente um cenário com outro resultado, ou declare-a em "answers". Se não é, liste-a na especificação, como em: {example}',
    ),
    inferred: m(
      "To name these answers or change how they are judged, paste this into the spec:",
      "Para dar nome a estas respostas ou mudar como são avaliadas, cole isto na especificação:",
    ),
    unanswered: m(
      'the reference gives no answer in {ids}, so a program that says nothing there passes. If it must ask again, set "end: waiting".',
      'a referência não dá resposta em {ids}, então um programa que não diz nada ali passa. Se ele deve perguntar de novo, use "end: waiting".',
    ),
    unseenByNumbers: m(
      'the view "numbers" ignores {lines}, so a program that gets that wrong passes. Use "view: answers" to compare both words and numbers.',
      'a visão "numbers" ignora {lines}, então um programa que erra isso passa. Use "view: answers" para comparar palavras e números.',
    ),
    undeclared: m(
      'nothing under "answers" covers {lines}, which depends on the input. A program that leaves it out will pass.',
      'nada em "answers" cobre {lines}, que depende da entrada. Um programa que omitir isso vai passar.',
    ),
    neverGiven: m(
      'the reference never prints the answer {ids}. Check its "line" against the reference, or add a scenario for it.',
      'a referência nunca escreve a resposta {ids}. Confira o "line" dela com a referência, ou acrescente um cenário para ela.',
    ),
    afterEof: m(
      'Note: in {ids} the reference prints more once its input ends, and students must too. If the handout does not ask for that, set "end: any".',
      'Observação: em {ids} a referência ainda escreve depois do fim da entrada, e os alunos também terão de escrever. Se o enunciado não pede isso, use "end: any".',
    ),
    endedBadly: m(
      'In the scenario "{id}", the reference {ending}.',
      'No cenário "{id}", a referência {ending}.',
    ),
    failedSilently: m(
      'In the scenario "{id}", the reference printed nothing and ended with the error status {code}.',
      'No cenário "{id}", a referência não escreveu nada e terminou com o código de erro {code}.',
    ),
    unsteered: m(
      'In the scenario "{id}", the reference draws more random numbers than "draws" lists, or in a way that "draws" cannot control, such as a shuffle.',
      'No cenário "{id}", a referência sorteia mais números do que "draws" lista, ou de um jeito que "draws" não controla, como um embaralhamento.',
    ),
    unrepeatable: m(
      'In the scenario "{id}", two runs of the reference differ {when}:\n  first:  {first}\n  second: {second}\nIf it draws random numbers, choose them with "draws" in the scenario, as in: draws: [{example}]. Otherwise make it repeatable, or hide that part with a regular expression under "mask" in the spec.',
      'No cenário "{id}", duas execuções da referência diferem {when}:\n  primeira: {first}\n  segunda:  {second}\nSe ela sorteia números, fixe-os com "draws" no cenário, como em: draws: [{example}]. Senão, torne-a repetível, ou esconda essa parte com uma expressão regular em "mask", na especificação.',
    ),
  },
  verify: {
    drifted: m(
      "The reference no longer prints the golden of {ids}. Run: {command}",
      "A referência não escreve mais o gabarito de {ids}. Rode: {command}",
    ),
    goldens: m("{count|golden|goldens} current", "{count|gabarito|gabaritos} em dia"),
    reference: m(
      "the reference earns every automatic point",
      "a referência ganha todos os pontos automáticos",
    ),
    referenceLoses: m("The reference loses {ids}.", "A referência perde {ids}."),
    decoyKinds: {
      constant: calls.decoyKind,
      silent: m("silent", "mudo"),
      echo: m("echo", "de eco"),
      fixed: m("fixed-golden", "de saída fixa"),
    },
    decoys: m("{kinds} decoys earn nothing", "os programas falsos ({kinds}) não ganham nada"),
    decoy: {
      constant: calls.decoy,
      silent: m("A silent program", "Um programa mudo"),
      echo: m("A program that echoes its input", "Um programa que repete a entrada"),
      fixed: m(
        "A program that always prints the golden of {golden}",
        "Um programa que sempre escreve o gabarito de {golden}",
      ),
    },
    decoyEarns: m(
      "{who} earns {ids}. Add scenarios that it cannot pass.",
      "{who} ganha {ids}. Acrescente cenários em que ele não passe.",
    ),
    decoyPasses: m(
      "{who} earns nothing, but it passes {ids}. A program that does little more could earn those points.",
      "{who} não ganha nada, mas passa em {ids}. Um programa que faça pouco mais poderia ganhar esses pontos.",
    ),
    fixtures: m(
      "{count|fixture|fixtures} losing exactly the declared criteria",
      "{count|programa de teste|programas de teste} perdendo exatamente os critérios declarados",
    ),
    ungraded: m(
      "The fixture {id} could not be graded: {error}",
      "O programa de teste {id} não pôde ser corrigido: {error}",
    ),
    misdeclared: m(
      "{id} loses [{lost}], and declares [{declared}].",
      "{id} perde [{lost}], mas deveria perder [{declared}].",
    ),
    undeclared: m(
      "{id} loses [{lost}], and is not listed in {file}.",
      "{id} perde [{lost}], e não consta de {file}.",
    ),
  },
  occupied: m(
    "{folder} is not empty. Name a new or empty folder.",
    "{folder} não está vazia. Indique uma pasta nova ou vazia.",
  ),
  init: {
    created: m(
      "Created {folder}, a working example:",
      "Pasta {folder} criada, com um exemplo que já funciona:",
    ),
    spec: m("what is tested, and for how many points", "o que é testado, e quanto vale"),
    reference: m(
      "the reference: replace it with your solution",
      "a referência: troque-a pela sua solução",
    ),
    handout: m("the handout", "o enunciado"),
    goldens: m("what the reference printed", "o que a referência escreveu"),
    part: m("one exercise, with its own spec", "um exercício, com a sua especificação"),
    provided: m("built with every student's code", "compilado com o código de cada aluno"),
    checker: m("decides whether an output is right", "decide se uma saída está certa"),
    data: m("the files that the scenarios use", "os arquivos que os cenários usam"),
    samples: m("a right and a wrong submission", "uma entrega certa e uma errada"),
    tryThem: m("Try them with:", "Experimente-as com:"),
    next: m("After each change, run: {record}", "Depois de cada mudança, rode: {record}"),
    onlyConsole: m(
      "Only the console example comes in several languages. Leave --reference out.",
      "Só o exemplo console existe em várias linguagens. Retire --reference.",
    ),
  },
};

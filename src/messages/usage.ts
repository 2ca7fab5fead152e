import { m } from "./message.ts";

/** Help, and mistakes on the command line. */
export const usage = {
  about: m("Grades console programs turn by turn.", "Corrige programas de console, turno a turno."),
  commands: {
    check: m(
      "grade one submission and explain what went wrong",
      "corrige uma entrega e explica o que deu errado",
    ),
    grade: m("grade a class", "corrige uma turma"),
    init: m("start a new assignment", "cria um trabalho novo"),
    import: m(
      "turn existing tests into an assignment",
      "transforma testes existentes em um trabalho",
    ),
    record: m("run the reference and write the goldens", "roda a referência e grava os gabaritos"),
    verify: m("check that a spec is sound", "confere se uma especificação é confiável"),
    hunt: m("search for a failing game and shrink it", "procura uma partida que falha e a encurta"),
    play: m("run the reference at the keyboard", "roda a referência no teclado"),
    pack: m("build what students receive", "monta o que os alunos recebem"),
    list: m("list the bundled assignments", "lista os trabalhos incluídos"),
    doctor: m(
      "say which languages and protections work here",
      "diz quais linguagens e proteções funcionam aqui",
    ),
  },
  operands: {
    assignment: m(
      "a bundled id, a folder that holds spec.yaml, or a pack's ZIP",
      "o id de um trabalho incluído, uma pasta com spec.yaml ou o ZIP de um pacote",
    ),
    anyAssignment: m(
      "a bundled id or a folder (default: every bundled one)",
      "o id de um trabalho incluído ou uma pasta (padrão: todos os incluídos)",
    ),
    submission: m("a source file, a folder or a ZIP", "um arquivo de código, uma pasta ou um ZIP"),
    class: m(
      "a folder, a ZIP from Moodle or Canvas, or a class file",
      "uma pasta, um ZIP do Moodle ou do Canvas, ou um arquivo de turma",
    ),
    args: m("the program's own arguments", "os argumentos do próprio programa"),
    folder: m("a new or empty folder", "uma pasta nova ou vazia"),
    tests: m("a folder, a ZIP or a file of tests", "uma pasta, um ZIP ou um arquivo de testes"),
  },
  flags: {
    version: m("print the version", "mostra a versão"),
    lang: m("en or pt-BR (default: the locale's)", "en ou pt-BR (padrão: o idioma do sistema)"),
    format: m("what to print", "o que escrever"),
    jobs: m("how many programs run at a time", "quantos programas rodam por vez"),
    seed: m("seeds the games that are drawn", "semente das partidas sorteadas"),
    noCache: m("build and run everything again", "compila e roda tudo de novo"),
    noSandbox: m("run programs without the sandbox", "roda os programas sem isolamento"),
    scenario: m(
      "replay one scenario, or a referee's game, in full",
      "mostra por inteiro um cenário ou uma partida do árbitro",
    ),
    showHidden: m(
      "also explain failures in hidden scenarios",
      "explica também as falhas nos cenários ocultos",
    ),
    minGrade: m("exit 0 from this grade up", "sai com 0 a partir desta nota"),
    watch: m("check again on every save", "confere de novo a cada vez que você salva"),
    resultsOut: m(
      "where to write the results (default: gabarito-results)",
      "onde gravar os resultados (padrão: gabarito-results)",
    ),
    roster: m(
      "Moodle's worksheet, Canvas's gradebook or a plain CSV",
      "a planilha do Moodle, o boletim do Canvas ou um CSV simples",
    ),
    marks: m(
      "manual marks (default: marks.yaml among the results)",
      "notas manuais (padrão: marks.yaml, junto aos resultados)",
    ),
    opens: m("when the assignment opened", "quando o trabalho abriu"),
    due: m("the deadline, as in 2026-03-09T23:59", "o prazo, como em 2026-03-09T23:59"),
    closes: m("later work earns nothing", "depois disto a entrega vale zero"),
    timezone: m(
      "of times that name none, as in America/Sao_Paulo",
      "o fuso dos horários que não trazem um, como America/Sao_Paulo",
    ),
    dateOrder: m("of dates such as 03/04/2026", "a ordem de datas como 03/04/2026"),
    column: m(
      "the column of Canvas's gradebook to fill in",
      "a coluna a preencher no boletim do Canvas",
    ),
    check: m(
      "write nothing, and exit 1 if a golden would change",
      "não grava nada, e sai com 1 se algum gabarito mudaria",
    ),
    time: m(
      "how long to search (default: 10 in a hunt)",
      "por quanto tempo procurar (padrão: 10 em uma caçada)",
    ),
    games: m("how many games to try", "quantas partidas tentar"),
    mutate: m(
      "also grade small changes to the reference",
      "corrige também pequenas alterações da referência",
    ),
    useHidden: m(
      "also make games from hidden scenarios",
      "monta partidas também com os cenários ocultos",
    ),
    class: m("the submission is a whole class", "a entrega é uma turma inteira"),
    save: m(
      "add the game to the spec as this scenario",
      "acrescenta a partida à especificação, como este cenário",
    ),
    criteria: m(
      "the criteria that a saved game is evidence for",
      "os critérios que a partida salva avalia",
    ),
    hidden: m("save the game as a hidden scenario", "salva a partida como cenário oculto"),
    reference: m("the language of the example's reference", "a linguagem da referência do exemplo"),
    importOut: m("the new assignment's folder", "a pasta do novo trabalho"),
    from: m("the kind of tests (default: detected)", "o tipo dos testes (padrão: detectado)"),
    title: m("the assignment's title", "o título do trabalho"),
    packOut: m(
      "a folder, or a file that ends in .zip",
      "uma pasta, ou um arquivo terminado em .zip",
    ),
    for: m("who receives it", "quem o recebe"),
    noReferee: m("leave the referee out", "deixa o árbitro de fora"),
    withReference: m(
      "include the reference, for play; students can read it",
      "inclui a referência, para o play; os alunos podem lê-la",
    ),
  },
  titles: {
    usage: m("Usage:", "Uso:"),
    arguments: m("Arguments:", "Argumentos:"),
    options: m("Options:", "Opções:"),
    commands: m("Commands:", "Comandos:"),
  },
  choices: m("choices", "valores"),
  default: m("default", "padrão"),
  help: m("show help", "mostra a ajuda"),
  seeHelp: m('(see "gabarito help")', '(veja "gabarito help")'),
  unknownCommand: m("error: unknown command '{name}'", "erro: comando desconhecido '{name}'"),
  unknownOption: m("error: unknown option '{name}'", "erro: opção desconhecida '{name}'"),
  missingArgument: m(
    "error: missing required argument '{name}'",
    "erro: falta o argumento '{name}'",
  ),
  missingValue: m(
    "error: option '{name}' needs a value",
    "erro: a opção '{name}' precisa de um valor",
  ),
  missingOption: m("error: option '{name}' is required", "erro: a opção '{name}' é obrigatória"),
  tooManyArguments: m(
    "error: too many arguments. Put quotes around a path with spaces.",
    "erro: argumentos demais. Ponha entre aspas um caminho com espaços.",
  ),
  invalidValue: m(
    "error: option '{name}' argument '{value}' is invalid.",
    "erro: a opção '{name}' não aceita '{value}'.",
  ),
  conflict: m(
    "error: option '{name}' cannot be used with '{other}'",
    "erro: a opção '{name}' não pode ser usada com '{other}'",
  ),
  allowed: m("Allowed choices are {choices}.", "Os valores aceitos são {choices}."),
  didYouMean: m("(Did you mean {word}?)", "(Você quis dizer {word}?)"),
  wholeNumber: m(
    "Expected a whole number from {least} to {most}.",
    "Esperava um número inteiro de {least} a {most}.",
  ),
  amount: m("Expected a number, such as 7 or 6.5.", "Esperava um número, como 7 ou 6,5."),
  ownFault: m("A fault in gabarito itself:", "Uma falha do próprio gabarito:"),
};

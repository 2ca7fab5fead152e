version: 1
title: Campo minado
reference: gabarito:reference/campo-minado
fixtures: gabarito:fixtures/campo-minado
view: casas
end: any

referee:
  criteria:
    [
      sorteio,
      abrir,
      expansao,
      contadores,
      voltar,
      voltar-sem-jogadas,
      posicao-invalida,
      comando-invalido,
      derrota,
      vitoria,
      fim,
    ]
  overrules: true

rubric:
  tabuleiro:
    title: O tabuleiro fechado
    points: 1
    view: desenho
    hint: Antes de ler qualquer comando, mostre o cabeçalho e nLinhas linhas de nColunas casas.
  sorteio:
    title: O sorteio das bombas
    points: 0.5
    view: bombas
    hint: Sorteie a linha e depois a coluna, com o rand da glibc, e sorteie de novo se a casa já tem bomba.
  abrir:
    title: Abrir uma casa
    points: 1
    hint: Conte as bombas das oito vizinhas, sem sair do tabuleiro.
  expansao:
    title: Um zero abre as vizinhas
    points: 1.5
    hint: Um zero abre as oito vizinhas, incluindo as diagonais, e cada novo zero faz o mesmo.
  contadores:
    title: Os contadores de casas abertas
    points: 0.75
    view: contadores
    hint: Conte só as casas que estavam fechadas, e some ao total das jogadas anteriores.
  voltar:
    title: Desfazer jogadas
    points: 1.5
    hint: Guarde as jogadas em uma pilha. Desfazer um zero fecha tudo o que ele abriu.
  voltar-sem-jogadas:
    title: Voltar sem ter o que desfazer
    points: 0.5
    hint: Teste se a pilha de jogadas está vazia antes de tirar algo dela.
  posicao-invalida:
    title: Posição inválida
    points: 0.75
    hint: Fora do tabuleiro ou já aberta, a casa só rende o aviso e não entra na pilha de jogadas.
  comando-invalido:
    title: Comando inválido
    points: 0.25
    hint: Qualquer letra além de a, v e f só rende o aviso, e o jogo continua.
  derrota:
    title: Abrir uma bomba
    points: 0.5
    hint: Mostre o tabuleiro todo aberto, com B nas bombas, escreva as duas mensagens e termine.
  vitoria:
    title: Abrir a última casa livre
    points: 1
    hint: O jogo acaba quando há nLinhas × nColunas − nBombas casas abertas.
  fim:
    title: O comando f
    points: 0.25
    hint: Escreva a mensagem e termine sem ler mais nada.
  mensagens:
    title: Mensagens escritas como no enunciado
    points: 0.5
    view: jogo
    wording: true
    hint: Copie as mensagens do enunciado, sem acentos, em minúsculas e com a mesma pontuação.
  recursao: { title: Usa recursão, points: 0, source: recursion }
  struct: { title: Usa uma struct, points: 0, source: struct }
  lista-ligada: { title: Usa uma lista ligada, points: 0, source: linked-list }

scenarios:
  quadrado: { criteria: tabuleiro, args: 4 4 2 0 }
  largo: { criteria: tabuleiro, args: 2 12 3 1 }
  alto: { criteria: tabuleiro, args: 11 1 2 1 }
  uma-linha: { criteria: tabuleiro, args: 1 2 1 0 }
  maximo: { criteria: tabuleiro, args: 30 30 100 1 }

  bombas-do-exemplo: { criteria: sorteio, args: 4 4 2 0, stdin: [a 3 2] }
  bombas-em-retangulo: { criteria: sorteio, args: 5 7 6 3, stdin: [a 0 0] }
  bombas-repetidas: { criteria: sorteio, args: 4 5 9 123456789, stdin: [a 0 0] }

  uma-casa: { criteria: abrir, args: 4 4 2 0, stdin: [a 0 2, a 2 2] }
  cantos-e-bordas:
    criteria: abrir
    args: 5 7 6 3
    stdin: [a 4 0, a 0 6, a 1 0, a 2 6, a 4 3, a 0 1, a 2 4]
  muitas-vizinhas: { criteria: abrir, args: 4 5 9 123456789, stdin: [a 2 3, a 1 1, a 3 0, a 1 3] }
  oito-vizinhas: { criteria: abrir, args: 3 5 11 2, stdin: [a 1 3] }
  indices-de-dois-digitos: { criteria: abrir, args: 12 13 14 2007, stdin: [a 11 12, a 1 10] }

  zero-no-canto: { criteria: expansao, args: 4 4 2 0, stdin: [a 0 0] }
  zero-isolado: { criteria: expansao, args: 5 7 6 3, stdin: [a 4 6, a 1 3] }
  zero-em-cadeia: { criteria: expansao, args: 6 6 4 7, stdin: [a 5 5] }
  zero-junto-de-aberta: { criteria: expansao, args: 7 4 4 11, stdin: [a 4 2, a 6 3] }
  zero-em-campo-grande: { criteria: expansao, args: 12 13 14 2007, stdin: [a 6 6] }

  conta-uma-a-uma: { criteria: contadores, args: 5 7 6 3, stdin: [a 2 4, a 4 0, a 0 6] }
  conta-a-expansao: { criteria: contadores, args: 1 9 2 5, stdin: [a 0 1, a 0 2, a 0 6] }

  # The two kinds of undo that the handout allows give the same boards in these games.
  volta-uma: { criteria: voltar, view: voltas, args: 4 4 2 0, stdin: [a 2 2, v] }
  volta-varias:
    { criteria: voltar, view: voltas, args: 5 7 6 3, stdin: [a 2 4, a 2 3, a 4 0, v, v, v] }
  volta-um-zero:
    criteria: voltar
    view: voltasSemContadores
    args: 5 7 6 3
    stdin: [a 4 0, a 4 3, a 0 2, v, v]
  volta-e-reabre:
    { criteria: voltar, view: voltas, args: 1 9 2 5, stdin: [a 0 6, a 0 2, v, a 0 3, v, v] }

  volta-no-inicio: { criteria: voltar-sem-jogadas, args: 4 4 2 0, stdin: [v, v, a 2 2] }
  volta-demais: { criteria: voltar-sem-jogadas, args: 2 3 2 1, stdin: [a 0 1, v, v] }

  alem-da-borda:
    { criteria: posicao-invalida, args: 5 7 6 3, stdin: [a 5 0, a 0 7, a 31 31, a 0 6] }
  negativa: { criteria: posicao-invalida, args: 7 4 4 11, stdin: [a -1 0, a 0 -1, a 0 4, a 5 3] }
  ja-aberta: { criteria: posicao-invalida, args: 4 4 2 0, stdin: [a 2 2, a 2 2, a 0 2] }
  invalida-nao-e-jogada:
    { criteria: posicao-invalida, args: 2 3 2 1, stdin: [a 0 1, a 0 1, a 9 9, v] }

  letra-desconhecida: { criteria: comando-invalido, args: 4 4 2 0, stdin: [x, a 2 2] }
  letra-no-meio-do-jogo: { criteria: comando-invalido, args: 2 3 2 1, stdin: [a 0 1, q, z, a 1 0] }

  bomba-de-primeira: { criteria: derrota, end: exit, args: 4 4 2 0, stdin: [a 1 3] }
  bomba-depois-de-abrir: { criteria: derrota, end: exit, args: 5 7 6 3, stdin: [a 2 4, a 3 4] }

  vence-casa-a-casa:
    { criteria: vitoria, end: exit, args: 2 3 2 1, stdin: [a 0 1, a 0 2, a 1 0, a 1 2] }
  vence-com-um-zero: { criteria: vitoria, end: exit, args: 1 9 1 4, stdin: [a 0 0, a 0 8] }
  vence-de-primeira: { criteria: vitoria, end: exit, args: 1 2 1 0, stdin: [a 0 1] }
  vence-depois-de-voltar:
    criteria: vitoria
    end: exit
    args: 2 3 2 1
    stdin: [a 0 1, a 0 2, a 1 0, v, a 1 2, a 1 0]

  sai-de-saida: { criteria: fim, end: exit, args: 4 4 2 0, stdin: [f] }
  sai-no-meio: { criteria: fim, end: exit, args: 2 3 2 1, stdin: [a 0 1, f] }

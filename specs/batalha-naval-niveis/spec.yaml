version: 1
title: Batalha naval em três níveis
reference: gabarito:reference/batalha-naval-niveis
fixtures: gabarito:fixtures/batalha-naval-niveis
programs: all

# If this is true, a level counts only when the levels below it are complete, and Novato needs both
# of its criteria.
cumulativeLevels: false
levels:
  novato: { worth: 0.6, criteria: [coordenadas, dois-navios], needs: any }
  aventureiro: { worth: 0.8, criteria: [tabuleiro, quatro-navios] }
  mestre: { worth: 1, criteria: [cone, cruz, octaedro] }

referee:
  overrules: false

rubric:
  coordenadas:
    title: "Novato: as coordenadas de dois navios"
    points: 2.25
    referee: true
    hint: Escreva a linha e a coluna de cada casa do navio horizontal e do vertical.
  dois-navios:
    title: "Novato: um navio horizontal e um vertical"
    points: 2.25
    referee: true
    hint: Mostre um tabuleiro com um navio deitado e outro em pé, cada um com duas casas ou mais.
  tabuleiro:
    title: "Aventureiro: o tabuleiro de 10 por 10"
    points: 0.75
    referee: true
    hint: Mostre as 10 linhas e as 10 colunas, com 0 na água e 3 nos navios.
  quatro-navios:
    title: "Aventureiro: quatro navios, dois na diagonal"
    points: 0.75
    referee: true
    hint: Na diagonal, a linha e a coluna mudam juntas a cada casa.
  cone:
    title: "Mestre: o cone"
    points: 0.5
    referee: true
    hint: O cone começa com uma casa e ganha uma de cada lado a cada linha.
  cruz:
    title: "Mestre: a cruz"
    points: 0.5
    referee: true
    hint: A cruz é a linha e a coluna do centro, e precisa ser maior que 3 por 3.
  octaedro:
    title: "Mestre: o octaedro"
    points: 0.5
    referee: true
    hint: Marque as casas cuja distância ao centro, em linhas mais colunas, não passa do raio.
  matriz:
    title: Usa uma matriz
    points: 0.5
    source: matrix
    hint: Guarde o tabuleiro em uma matriz, como int tabuleiro[10][10].
  lacos-aninhados:
    title: Usa laços aninhados
    points: 0.5
    source: nested-loops
    hint: Percorra a matriz com um laço dentro de outro, em vez de escrever o desenho pronto.
  comentarios:
    title: Tem comentários
    points: 0.5
    source: comments
    hint: Explique em comentários o que cada parte do código faz.
  sem-pausas: { title: Roda sem pausas, points: 0, source: sleep, forbid: true }
  manutenibilidade: { title: Facilidade de manutenção, points: 1, manual: true }

# The golden is only an example. Students choose their own boards, so referee.ts judges them.
scenarios:
  tres-niveis: {}

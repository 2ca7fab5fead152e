version: 1
title: Xadrez de peões
reference: gabarito:reference/xadrez-peoes
fixtures: gabarito:fixtures/xadrez-peoes
view: jogo
end: any
latePenalty: 1

referee:
  overrules: false

rubric:
  tabuleiro:
    title: O tabuleiro
    points: 0.5
    hint: São 10 linhas por 8 colunas, mostradas no início e depois de cada jogada.
  passo:
    title: O peão anda uma casa
    points: 0.75
    hint: Só para a frente, e só se a casa está vazia. O peão não captura de frente.
  passo-duplo:
    title: O peão anda duas casas
    points: 0.5
    hint: Só da linha inicial, e só se as duas casas estão vazias.
  captura:
    title: O peão captura na diagonal
    points: 0.75
    hint: Uma casa na diagonal, para a frente, e só onde há uma peça adversária.
  recusas:
    title: Jogadas impossíveis ou ilegíveis
    points: 0.5
    view: jogoCompleto
    hint: A origem deve ter uma peça de quem joga, e as duas casas devem existir. O mesmo lado joga de novo.
  promocao:
    title: O peão vira dama
    points: 0.5
    hint: As brancas promovem na linha 0, com B, e as pretas na linha 9, com Q.
  dama:
    title: Os movimentos da dama
    points: 0.75
    requires: promocao
    hint: Qualquer distância em linha, coluna ou diagonal, com todas as casas do caminho vazias.
  passar:
    title: Passar a vez
    points: 0.5
    hint: Antes de pedir uma jogada, veja se o lado tem alguma. Se não tem, avise e passe ao outro.
  empate:
    title: Empate
    points: 0.25
    hint: Se nenhum dos lados tem jogada, o jogo acaba empatado.
  vitoria:
    title: Capturar todas as peças
    points: 0.5
    hint: Depois de cada captura, conte as peças do adversário. Quem fica sem peças perde, e não passa.
  desistir:
    title: Desistir
    points: 0.25
    hint: Vence o lado que não desistiu. Depois leia s ou n, e com n termine.
  computador:
    title: O computador joga pelas regras
    points: 1
    referee: true
    hint: Monte a lista das jogadas válidas e escolha uma delas. Escreva a jogada e depois o tabuleiro.
  computador-cor:
    title: Escolher a cor
    points: 0.25
    referee: true
    hint: As brancas sempre começam. Se a pessoa escolhe as pretas, o computador abre o jogo.
  replay:
    title: O replay
    points: 0.5
    referee: true
    hint: Guarde o tabuleiro inicial e um a cada jogada válida, mostre todos e termine.
  pausas:
    title: As pausas do replay
    points: 0.25
    referee: true
    hint: Durma um segundo entre cada dois tabuleiros.
  mensagens:
    title: Mensagens escritas como no enunciado
    points: 0.25
    view: jogo
    wording: true
    hint: Copie as mensagens do enunciado, com acentos e maiúsculas, e ponha o número da linha à direita.
  organizacao: { title: Organização do programa, points: 1, manual: true }
  legibilidade: { title: Legibilidade do código, points: 0.5, manual: true }
  elegancia: { title: Elegância das soluções, points: 0.5, manual: true }

# These are games between two people. Positions are reached by single steps where possible, so that
# one broken rule fails few scenarios. referee.ts plays against the computer and checks the replay.
scenarios:
  inicio:
    criteria: tabuleiro
    args: 1
    stdin: [1]
  primeira-jogada:
    criteria: tabuleiro
    args: 1
    stdin: [1, 8 3 7 3]

  so-para-a-frente-brancas:
    criteria: passo
    args: 1
    stdin: [1, 8 0 7 0, 1 6 2 6, 7 0 8 0, 7 0 7 1, 8 1 5 1, 7 0 6 0]
  so-para-a-frente-pretas:
    criteria: passo
    args: 1
    stdin: [1, 8 6 7 6, 1 0 2 0, 7 6 6 6, 2 0 1 0, 2 0 2 1, 1 1 4 1, 2 0 3 0]
  casa-ocupada-brancas:
    criteria: passo
    args: 1
    stdin:
      [
        1,
        8 1 7 1,
        1 6 2 6,
        7 1 6 1,
        2 6 3 6,
        6 1 5 1,
        1 1 2 1,
        8 7 7 7,
        2 1 3 1,
        7 7 6 7,
        3 1 4 1,
        5 1 4 1,
        8 0 7 0,
      ]
  casa-ocupada-pretas:
    criteria: passo
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 1 2 1,
        7 6 6 6,
        2 1 3 1,
        6 6 5 6,
        3 1 4 1,
        8 1 7 1,
        1 7 2 7,
        7 1 6 1,
        2 7 3 7,
        6 1 5 1,
        4 1 5 1,
        1 0 2 0,
      ]

  duas-casas-brancas:
    criteria: passo-duplo
    args: 1
    stdin: [1, 8 0 6 0, 1 6 2 6, 6 0 4 0, 8 1 7 1, 2 6 3 6, 7 1 5 1, 8 2 6 2]
  duas-casas-pretas:
    criteria: passo-duplo
    args: 1
    stdin: [1, 8 6 7 6, 1 0 3 0, 7 6 6 6, 3 0 5 0, 1 1 2 1, 6 6 5 6, 2 1 4 1, 1 2 3 2]
  duas-casas-barradas-brancas:
    criteria: passo-duplo
    args: 1
    stdin:
      [
        1,
        8 7 7 7,
        1 1 2 1,
        8 3 7 3,
        2 1 3 1,
        7 3 6 3,
        3 1 4 1,
        6 3 5 3,
        4 1 5 1,
        5 3 4 3,
        5 1 6 1,
        8 1 6 1,
        8 0 7 0,
        6 1 7 1,
        8 1 6 1,
        7 0 6 0,
      ]
  duas-casas-barradas-pretas:
    criteria: passo-duplo
    args: 1
    stdin:
      [
        1,
        8 1 7 1,
        1 3 2 3,
        7 1 6 1,
        2 3 3 3,
        6 1 5 1,
        3 3 4 3,
        5 1 4 1,
        4 3 5 3,
        4 1 3 1,
        1 1 3 1,
        1 0 2 0,
        3 1 2 1,
        1 1 3 1,
        2 0 3 0,
      ]

  captura-a-esquerda-brancas:
    criteria: captura
    args: 1
    stdin: [1, 8 1 7 1, 1 0 2 0, 7 1 6 1, 2 0 3 0, 6 1 5 1, 3 0 4 0, 5 1 4 0]
  captura-a-esquerda-pretas:
    criteria: captura
    args: 1
    stdin: [1, 8 6 7 6, 1 1 2 1, 8 0 7 0, 2 1 3 1, 7 0 6 0, 3 1 4 1, 6 0 5 0, 4 1 5 0]
  captura-a-direita-brancas:
    criteria: captura
    args: 1
    stdin: [1, 8 1 7 1, 1 2 2 2, 7 1 6 1, 2 2 3 2, 6 1 5 1, 3 2 4 2, 5 1 4 2]
  captura-a-direita-pretas:
    criteria: captura
    args: 1
    stdin: [1, 8 6 7 6, 1 1 2 1, 8 2 7 2, 2 1 3 1, 7 2 6 2, 3 1 4 1, 6 2 5 2, 4 1 5 2]
  diagonal-sem-presa-brancas:
    criteria: captura
    args: 1
    stdin: [1, 8 1 7 2, 8 1 7 1, 1 6 2 6, 8 0 7 1, 8 0 7 0]
  diagonal-sem-presa-pretas:
    criteria: captura
    args: 1
    stdin: [1, 8 6 7 6, 1 1 2 2, 1 1 2 1, 7 6 6 6, 1 0 2 1, 1 0 2 0]
  captura-para-tras-brancas:
    criteria: captura
    args: 1
    stdin:
      [1, 8 1 7 1, 1 0 2 0, 7 1 6 1, 2 0 3 0, 6 1 5 1, 3 0 4 0, 5 1 4 1, 4 0 5 0, 4 1 5 0, 4 1 3 1]
  captura-para-tras-pretas:
    criteria: captura
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 1 2 1,
        8 0 7 0,
        2 1 3 1,
        7 0 6 0,
        3 1 4 1,
        6 0 5 0,
        4 1 5 1,
        5 0 4 0,
        5 1 4 0,
        5 1 6 1,
      ]
  sem-en-passant-brancas:
    criteria: captura
    args: 1
    stdin:
      [
        1,
        8 1 7 1,
        1 6 2 6,
        7 1 6 1,
        2 6 3 6,
        6 1 5 1,
        3 6 4 6,
        5 1 4 1,
        4 6 5 6,
        4 1 3 1,
        1 0 3 0,
        3 1 2 0,
        3 1 2 1,
      ]
  sem-en-passant-pretas:
    criteria: captura
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 1 2 1,
        7 6 6 6,
        2 1 3 1,
        6 6 5 6,
        3 1 4 1,
        5 6 4 6,
        4 1 5 1,
        4 6 3 6,
        5 1 6 1,
        8 0 6 0,
        6 1 7 0,
        6 1 7 1,
      ]

  peca-errada-brancas:
    criteria: recusas
    args: 1
    stdin: [1, 1 0 2 0, 5 5 4 5, 8 0 8 0, 8 0 7 0]
  peca-errada-pretas:
    criteria: recusas
    args: 1
    stdin: [1, 8 6 7 6, 8 0 7 0, 4 5 5 5, 1 0 1 0, 1 0 2 0]
  fora-do-tabuleiro:
    criteria: recusas
    args: 1
    stdin: [1, 8 7 7 8, 8 0 7 -1, 10 0 9 0, 8 8 7 8, -1 0 0 0, 8 0 7 0]
  ilegivel:
    criteria: recusas
    args: 1
    stdin: [1, peao, 8 0 7 0, a b c d, 1 0 2 0]

  promocao-brancas:
    criteria: promocao
    args: 1
    stdin:
      [
        1,
        8 0 7 0,
        1 6 2 6,
        7 0 6 0,
        2 6 3 6,
        6 0 5 0,
        3 6 4 6,
        5 0 4 0,
        4 6 5 6,
        4 0 3 0,
        5 6 6 6,
        3 0 2 0,
        1 5 2 5,
        2 0 1 1,
        2 5 3 5,
        1 1 0 1,
      ]
  promocao-pretas:
    criteria: promocao
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 0 2 0,
        7 6 6 6,
        2 0 3 0,
        6 6 5 6,
        3 0 4 0,
        5 6 4 6,
        4 0 5 0,
        4 6 3 6,
        5 0 6 0,
        8 5 7 5,
        6 0 7 0,
        7 5 6 5,
        7 0 8 1,
        6 5 5 5,
        8 1 9 1,
      ]

  dama-anda-brancas:
    criteria: dama
    args: 1
    stdin:
      [
        1,
        8 0 7 0,
        1 6 2 6,
        7 0 6 0,
        2 6 3 6,
        6 0 5 0,
        3 6 4 6,
        5 0 4 0,
        4 6 5 6,
        4 0 3 0,
        5 6 6 6,
        3 0 2 0,
        1 5 2 5,
        2 0 1 1,
        2 5 3 5,
        1 1 0 1,
        3 5 4 5,
        0 1 7 1,
        4 5 5 5,
        7 1 5 3,
        5 5 6 5,
        5 3 5 0,
        1 4 2 4,
        5 0 3 2,
        2 4 3 4,
        3 2 1 2,
      ]
  dama-anda-pretas:
    criteria: dama
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 0 2 0,
        7 6 6 6,
        2 0 3 0,
        6 6 5 6,
        3 0 4 0,
        5 6 4 6,
        4 0 5 0,
        4 6 3 6,
        5 0 6 0,
        8 5 7 5,
        6 0 7 0,
        7 5 6 5,
        7 0 8 1,
        6 5 5 5,
        8 1 9 1,
        5 5 4 5,
        9 1 2 1,
        4 5 3 5,
        2 1 4 3,
        8 4 7 4,
        4 3 4 0,
        7 4 6 4,
        4 0 6 2,
        6 4 5 4,
        6 2 8 2,
      ]
  dama-barrada-brancas:
    criteria: dama
    args: 1
    stdin:
      [
        1,
        8 0 7 0,
        1 6 2 6,
        7 0 6 0,
        2 6 3 6,
        6 0 5 0,
        3 6 4 6,
        5 0 4 0,
        4 6 5 6,
        4 0 3 0,
        5 6 6 6,
        3 0 2 0,
        1 5 2 5,
        2 0 1 1,
        2 5 3 5,
        1 1 0 1,
        3 5 4 5,
        0 1 2 3,
        0 1 8 1,
        0 1 9 1,
        0 1 2 2,
        0 1 0 1,
        0 1 0 3,
        4 5 5 5,
        0 3 2 3,
        0 3 1 2,
      ]
  dama-barrada-pretas:
    criteria: dama
    args: 1
    stdin:
      [
        1,
        8 6 7 6,
        1 0 2 0,
        7 6 6 6,
        2 0 3 0,
        6 6 5 6,
        3 0 4 0,
        5 6 4 6,
        4 0 5 0,
        4 6 3 6,
        5 0 6 0,
        8 5 7 5,
        6 0 7 0,
        7 5 6 5,
        7 0 8 1,
        6 5 5 5,
        8 1 9 1,
        5 5 4 5,
        9 1 7 3,
        9 1 1 1,
        9 1 0 1,
        9 1 7 2,
        9 1 9 1,
        9 1 9 3,
        4 5 3 5,
        9 3 7 3,
        9 3 8 2,
      ]

  brancas-passam:
    criteria: passar
    view: mensagens
    args: 1
    stdin:
      [
        1,
        8 3 6 3,
        1 6 3 6,
        8 4 6 4,
        1 3 3 3,
        8 5 6 5,
        1 5 3 5,
        8 6 7 6,
        1 4 3 4,
        8 1 6 1,
        1 7 3 7,
        6 1 5 1,
        1 2 3 2,
        8 7 6 7,
        1 0 3 0,
        6 3 5 3,
        1 1 3 1,
        8 0 6 0,
        3 2 4 2,
        8 2 6 2,
        3 4 4 4,
        5 1 4 1,
        3 6 4 6,
        6 5 5 5,
        3 7 4 7,
        5 5 4 5,
        4 7 5 7,
        7 6 6 6,
        4 2 5 3,
        6 0 5 0,
        3 0 4 1,
        6 4 5 4,
        5 3 6 2,
        6 6 5 6,
        4 1 5 0,
        6 2 7 2,
      ]
  pretas-passam:
    criteria: passar
    view: mensagens
    args: 1
    stdin:
      [
        1,
        8 0 6 0,
        1 5 3 5,
        8 4 6 4,
        1 0 3 0,
        8 5 6 5,
        1 7 3 7,
        8 2 6 2,
        1 6 3 6,
        8 7 6 7,
        1 4 3 4,
        8 3 6 3,
        1 2 3 2,
        6 5 5 5,
        1 1 3 1,
        8 6 6 6,
        3 5 4 5,
        8 1 6 1,
        1 3 3 3,
        6 1 5 1,
        3 6 4 6,
        5 5 4 6,
        4 5 5 5,
        6 2 5 2,
        3 3 4 3,
        4 6 3 7,
        3 0 4 0,
        6 6 5 5,
        4 0 5 0,
        5 2 4 3,
        3 1 4 1,
        4 3 3 2,
        3 4 4 4,
        5 5 4 4,
        3 2 2 2,
      ]

  todos-bloqueados:
    criteria: empate
    view: desfecho
    args: 1
    stdin:
      [
        1,
        8 0 7 0,
        1 0 3 0,
        7 0 6 0,
        3 0 4 0,
        6 0 5 0,
        1 1 3 1,
        8 1 7 1,
        3 1 4 1,
        7 1 6 1,
        4 1 5 1,
        8 2 7 2,
        1 2 3 2,
        7 2 6 2,
        3 2 4 2,
        6 2 5 2,
        1 3 3 3,
        8 3 7 3,
        3 3 4 3,
        7 3 6 3,
        4 3 5 3,
        8 4 7 4,
        1 4 3 4,
        7 4 6 4,
        3 4 4 4,
        6 4 5 4,
        1 5 3 5,
        8 5 7 5,
        3 5 4 5,
        7 5 6 5,
        4 5 5 5,
        8 6 7 6,
        1 6 3 6,
        7 6 6 6,
        3 6 4 6,
        6 6 5 6,
        1 7 3 7,
        8 7 7 7,
        3 7 4 7,
        7 7 6 7,
        4 7 5 7,
      ]
  todos-bloqueados-e-sai:
    criteria: empate
    view: desfecho
    end: exit
    args: 1
    stdin:
      [
        1,
        4 4 4 4,
        8 7 7 7,
        1 7 3 7,
        7 7 6 7,
        3 7 4 7,
        6 7 5 7,
        1 6 3 6,
        8 6 7 6,
        3 6 4 6,
        7 6 6 6,
        4 6 5 6,
        8 5 7 5,
        1 5 3 5,
        7 5 6 5,
        3 5 4 5,
        6 5 5 5,
        1 4 3 4,
        8 4 7 4,
        3 4 4 4,
        7 4 6 4,
        4 4 5 4,
        8 3 7 3,
        1 3 3 3,
        7 3 6 3,
        3 3 4 3,
        6 3 5 3,
        1 2 3 2,
        8 2 7 2,
        3 2 4 2,
        7 2 6 2,
        4 2 5 2,
        8 1 7 1,
        1 1 3 1,
        7 1 6 1,
        3 1 4 1,
        6 1 5 1,
        1 0 3 0,
        8 0 7 0,
        3 0 4 0,
        7 0 6 0,
        4 0 5 0,
        n,
      ]

  brancas-capturam-tudo:
    criteria: vitoria
    view: desfecho
    end: exit
    args: 1
    stdin:
      [
        1,
        8 3 7 3,
        1 0 3 0,
        8 1 7 1,
        1 3 2 3,
        8 0 6 0,
        3 0 4 0,
        8 4 6 4,
        2 3 3 3,
        8 2 7 2,
        1 4 3 4,
        6 4 5 4,
        3 3 4 3,
        5 4 4 3,
        1 5 2 5,
        4 3 3 4,
        1 2 3 2,
        3 4 2 5,
        1 7 3 7,
        2 5 1 6,
        3 7 4 7,
        8 5 6 5,
        1 1 2 1,
        8 6 7 6,
        4 7 5 7,
        1 6 0 6,
        3 2 4 2,
        0 6 4 2,
        2 1 3 1,
        4 2 4 0,
        3 1 4 1,
        4 0 4 1,
        5 7 6 7,
        7 6 6 7,
        n,
      ]
  pretas-capturam-tudo:
    criteria: vitoria
    view: desfecho
    end: exit
    args: 1
    stdin:
      [
        1,
        8 5 6 5,
        1 3 2 3,
        8 4 6 4,
        1 5 2 5,
        8 3 7 3,
        1 0 3 0,
        8 6 6 6,
        1 6 3 6,
        6 4 5 4,
        3 6 4 6,
        6 5 5 5,
        4 6 5 5,
        8 2 6 2,
        5 5 6 6,
        8 0 7 0,
        1 4 2 4,
        7 3 6 3,
        1 2 3 2,
        8 1 6 1,
        2 5 3 5,
        8 7 7 7,
        6 6 7 7,
        5 4 4 4,
        3 5 4 4,
        6 2 5 2,
        2 3 3 3,
        5 2 4 2,
        3 3 4 2,
        6 1 5 1,
        4 2 5 1,
        7 0 6 0,
        5 1 6 0,
        6 3 5 3,
        4 4 5 3,
        n,
      ]

  brancas-desistem:
    criteria: desistir
    end: exit
    args: 1
    stdin: [1, desistir, n]
  pretas-desistem:
    criteria: desistir
    end: exit
    args: 1
    stdin: [1, 8 0 7 0, desistir, n]
  desiste-do-computador:
    criteria: desistir
    end: exit
    args: 1
    stdin: [2, b, desistir, n]

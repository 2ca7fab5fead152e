version: 1
title: Batalha naval contra o computador
reference: gabarito:reference/batalha-naval-computador
fixtures: gabarito:fixtures/batalha-naval-computador
view: avisos
end: any
latePenalty: 1

referee:
  criteria: [posicao-invalida, tiro-invalido]
  overrules: false

rubric:
  posicionamento:
    title: Posicionar os navios
    points: 0.75
    referee: true
    hint: H vai para a direita e V para baixo. Navios podem encostar uns nos outros e nas bordas.
  posicao-invalida:
    title: Posição inválida
    points: 0.75
    hint: Confira todas as casas do navio antes de marcar qualquer uma, e peça o mesmo navio de novo.
  rodada:
    title: Um tiro de cada lado por rodada
    points: 0.75
    referee: true
    hint: Acertando ou errando, a pessoa dá um tiro e o computador dá outro.
  tiro-invalido:
    title: Tiro inválido
    points: 0.5
    hint: Um tiro fora do tabuleiro, repetido ou ilegível só rende o aviso. O computador não atira.
  frota:
    title: A frota do computador é válida
    points: 0.75
    referee: true
    hint: Os navios do computador seguem as mesmas regras, e só afundam quando todas as casas são atingidas.
  tiros-do-computador:
    title: Os tiros do computador são válidos
    points: 0.75
    referee: true
    hint: Guarde onde o computador já atirou e escolha só entre as outras casas.
  resultados:
    title: O resultado dos tiros do computador
    points: 0.5
    referee: true
    hint: O último acerto em um navio é "afundou"; os anteriores são "acertou".
  nomes:
    title: O nome do navio afundado
    points: 0.25
    referee: true
    hint: Submarino tem 2 casas, Cruzador 3, Destróier 4 e Porta-aviões 5.
  seus-tiros:
    title: O tabuleiro "Seus tiros"
    points: 0.5
    referee: true
    hint: Mostre só o que os tiros revelaram. Navios não atingidos ficam escondidos.
  seus-navios:
    title: O tabuleiro "Seus navios"
    points: 0.5
    referee: true
    hint: X é casa intacta, * é acerto e . é tiro na água.
  afundados:
    title: Navios afundados viram O
    points: 0.5
    referee: true
    hint: Quando um navio afunda, todas as casas dele, e só as dele, viram O.
  vitoria:
    title: A pessoa vence
    points: 0.5
    referee: true
    hint: Depois do último navio o computador não atira. Mostre os tabuleiros, a mensagem, e termine.
  derrota:
    title: O computador vence
    points: 0.5
    referee: true
    hint: Depois do tiro do computador, veja se a frota da pessoa afundou. Mostre os tabuleiros antes da mensagem.
  sair:
    title: A linha "sair"
    points: 0.25
    hint: A palavra sair encerra o programa tanto no posicionamento quanto nos tiros.
  mensagens:
    title: Mensagens escritas como no enunciado
    points: 0.25
    referee: true
    hint: Copie as mensagens do enunciado, com acentos, maiúsculas e pontuação.
  organizacao: { title: Organização do programa, points: 1, manual: true }
  legibilidade: { title: Legibilidade do código, points: 0.5, manual: true }
  elegancia: { title: Elegância das soluções, points: 0.5, manual: true }

# These scenarios have one right output whatever random choices the program makes. referee.ts plays
# the games that depend on those choices.
scenarios:
  fora-do-tabuleiro:
    criteria: posicao-invalida
    args: 1
    stdin: [0 9 H, 9 0 V, 10 0 H, 0 10 V, -1 0 V, 0 -1 H, 1 1 H, 3 8 H, 8 3 V]
  sobreposto:
    criteria: posicao-invalida
    args: 1
    stdin: [4 4 H, 4 5 H, 3 4 V, 4 2 H, 1 1 H]
  posicao-ilegivel:
    criteria: posicao-invalida
    args: 1
    stdin: [navio, 1 1 Z, 1 1 H, a b H]

  tiro-fora:
    criteria: tiro-invalido
    args: 1
    stdin: [1 1 H, 3 1 H, 5 1 H, 7 1 H, 10 0, 0 10, -1 3, 3 -1, 9 9]
  tiro-ilegivel:
    criteria: tiro-invalido
    args: 1
    stdin: [1 1 H, 3 1 H, 5 1 H, 7 1 H, 0 0, fogo, a b, 0 1]

  sai-no-posicionamento:
    criteria: sair
    end: exit
    args: 1
    stdin: [1 1 H, 0 20 H, sair]
  sai-nos-tiros:
    criteria: sair
    end: exit
    args: 1
    stdin: [1 1 H, 3 1 H, 5 1 H, 7 1 H, 0 0, sair]

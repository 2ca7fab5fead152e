version: 1
title: Batalha naval simples
reference: gabarito:reference/batalha-naval-simples
fixtures: gabarito:fixtures/batalha-naval-simples
view: tiros
end: any

rubric:
  acertos:
    title: Cada posição de cada embarcação
    points: 1.25
    hint: Confira as posições com a tabela do enunciado, incluindo as duas pontas. O primeiro número é x.
  agua:
    title: Tiros na água
    points: 1
    hint: Só as posições da tabela são acertos. As vizinhas são água.
  sem-bordas:
    title: O mapa não tem bordas
    points: 0.5
    hint: Qualquer par de inteiros é um tiro, mesmo negativo ou grande. Só -1,-1 encerra o jogo.
  repetido:
    title: Tiro repetido é água
    points: 0.75
    view: afundados
    hint: Guarde as posições já atingidas. Elas respondem Água e não contam para destruir.
  destruicao:
    title: Destruir uma embarcação
    points: 1.5
    view: afundados
    hint: O último acerto escreve o nome e, na linha seguinte, os pontos daquela embarcação.
  espacos:
    title: Espaços e linhas em branco
    points: 0.5
    hint: Aceite espaços em volta dos números e pule linhas em branco sem responder.
  entrada-invalida:
    title: Entrada inválida
    points: 1
    hint: A linha inteira deve ser dois inteiros e uma vírgula. Depois do aviso, o jogo continua.
  desistir:
    title: Desistir mostra o total e encerra
    points: 1
    view: total
    hint: O total soma só as embarcações destruídas. Depois dele, o programa termina.
  vitoria:
    title: Destruir a frota encerra o jogo
    points: 1
    view: jogo
    hint: Ao destruir a última embarcação, escreva o total e termine sem ler mais nada.
  mensagens:
    title: Mensagens escritas como no enunciado
    points: 0.5
    view: jogo
    wording: true
    hint: Copie as mensagens do enunciado, com acentos, maiúsculas e pontuação.
  dicionarios:
    title: Tipos e posições guardados em dicionários
    points: 1
    source: dictionary
    hint: Guarde os tipos das embarcações e as posições delas em dicionários (mapas), e não em listas ou ifs.

# Most scenarios hit (0,0) once, so that answering "Água" to everything passes none of them.
scenarios:
  pontas-iniciais:
    criteria: acertos
    stdin: ["0,0", "2,0", "9,2"]
  pontas-finais:
    criteria: acertos
    stdin: ["0,2", "6,0", "9,8"]
  posicoes-do-meio:
    criteria: acertos
    stdin: ["0,1", "3,0", "4,0", "5,0", "9,3", "9,4", "9,5", "9,6", "9,7"]

  agua-aberta:
    criteria: agua
    stdin: ["5,5", "0,0", "7,7"]
  agua-em-volta:
    criteria: agua
    stdin: ["0,3", "1,0", "7,0", "9,1", "9,9", "1,1", "4,1", "8,5", "0,0"]
  x-e-y-trocados:
    criteria: agua
    stdin: ["0,0", "0,6", "8,9", "2,9"]

  coordenada-negativa:
    criteria: sem-bordas
    stdin: ["-1,5", "5,-1", "-2,-2", "0,-8", "-1,2", "0,0"]
  coordenada-grande:
    criteria: sem-bordas
    stdin: ["0,0", "10,0", "0,10", "200,3", "19,12"]

  acerto-repetido:
    criteria: repetido
    stdin: ["0,0", "0,0", "0,0", "0,1"]
  agua-repetida:
    criteria: repetido
    stdin: ["5,5", "5,5", "0,0"]
  repetido-mais-tarde:
    criteria: repetido
    stdin: ["3,0", "7,7", "4,0", "3,0"]

  destroi-submarino:
    criteria: destruicao
    stdin: ["0,0", "0,1", "0,2", "5,5"]
  destroi-destroyer:
    criteria: destruicao
    stdin: ["6,0", "2,0", "5,0", "3,0", "4,0"]
  destroi-cruzador:
    criteria: destruicao
    stdin: ["9,8", "9,7", "9,6", "9,5", "9,4", "9,3", "9,2"]
  acertos-intercalados:
    criteria: destruicao
    stdin: ["0,1", "2,0", "9,2", "0,0", "3,0", "4,0", "0,2", "5,0", "6,0", "9,3"]

  espacos-em-volta:
    criteria: espacos
    stdin: ["0, 0", "2 ,0", " 9 , 2 ", "5,  5"]
  linhas-em-branco:
    criteria: espacos
    stdin: ["", "0,0", "", "", "5,5"]

  sem-numeros:
    criteria: entrada-invalida
    stdin: ["tiro", "a,b", "0,0"]
  numero-faltando:
    criteria: entrada-invalida
    stdin: ["0,0", "3", "3,", ",3", "3 4", "0,1"]
  sobra-na-linha:
    criteria: entrada-invalida
    stdin: ["0,0,0", "0,0x", "1.5,2", "0,0"]

  desiste-de-saida:
    criteria: desistir
    end: exit
    stdin: ["-1,-1"]
  desiste-com-avaria:
    criteria: desistir
    end: exit
    stdin: ["2,0", "0,0", "0,1", "0,2", "9,4", "-1,-1"]
  desiste-com-duas:
    criteria: desistir
    end: exit
    stdin: ["0,0", "0,1", "0,2", "2,0", "3,0", "4,0", "5,0", "6,0", "-1,-1"]

  vence-pelo-cruzador:
    criteria: vitoria
    end: exit
    stdin:
      [
        "0,0",
        "0,1",
        "0,2",
        "2,0",
        "3,0",
        "4,0",
        "5,0",
        "6,0",
        "9,2",
        "9,3",
        "9,4",
        "9,5",
        "9,6",
        "9,7",
        "9,8",
      ]
  vence-pelo-submarino:
    criteria: vitoria
    end: exit
    stdin:
      [
        "9,2",
        "9,3",
        "9,4",
        "9,5",
        "9,6",
        "9,7",
        "9,8",
        "5,5",
        "0,2",
        "2,0",
        "3,0",
        "4,0",
        "5,0",
        "6,0",
        "0,0",
        "0,1",
      ]

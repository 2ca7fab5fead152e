version: 1
title: Caixa
reference: caixa.py
latePenalty: 1
rubric:
  depositos: { points: 4, title: Depósitos }
  saques: { points: 3, title: Saques, hint: Um saque diminui o saldo., requires: depositos }
  negativo: { points: 1, title: Saldo negativo }
  clareza: { points: 2, title: Clareza do código, manual: true }
scenarios:
  dois-depositos: { criteria: depositos, stdin: ["1", "40", "1", "25", "0"] }
  um-saque: { criteria: saques, stdin: ["1", "90", "2", "35", "0"] }
  saque-maior: { criteria: negativo, stdin: ["1", "15", "2", "70", "0"], hidden: true }

version: 1
assignment: caixa
students:
  late:
    name: Student Three
    criteria:
      clareza: pass
  right:
    name: Student One
    comment: Bom trabalho.
    criteria:
      clareza: { points: 1.5, comment: Faltam comentários. }
  unmarked:
    name: Student Four
    criteria:
      clareza: # 0 to 2
  wrong:
    name: Student Two
    criteria:
      clareza: 1
  absent:
    grade: 0

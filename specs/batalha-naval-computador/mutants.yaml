version: 1
reference: e8db9fe68e1531de
harmless:
  - reason: The seed may be ignored, and the computer's fleet may lie anywhere.
    at: [main.ts:5, opponent.ts:14-20]
  - reason: The computer's strategy is free.
    at: [main.ts:16, opponent.ts:4, opponent.ts:26-45]
  - reason: Extra lines are free, such as the boards after each ship.
    at: [main.ts:26]
  - reason: An unreadable shot is still off the board.
    at: [main.ts:30]
  - reason: Prompts are free.
    at: [main.ts:51, main.ts:54, main.ts:60]
  - reason: It changes only the line editing of a terminal, and no answer.
    at: [main.ts:55]
  - reason: The default is for a fifth ship, and there is none.
    at: [sea.ts:44]

version: 1
reference: e33fb610542c2b12
harmless:
  - reason: It changes only the line editing of a terminal, and no answer.
    at: [main.ts:5]
  - reason: The computer may choose any legal move, and may ignore the seed.
    at: [main.ts:8, main.ts:22-23]
  - reason: Prompts are free.
    at: [main.ts:11]
  - reason: The handout does not judge what happens at the end of input.
    at: [main.ts:13]
  - reason: The pauses before the first move are optional, and 1.001 s is a second.
    at: [main.ts:64]

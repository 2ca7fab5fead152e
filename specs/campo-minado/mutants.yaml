version: 1
reference: 0e699e0b7b060101
harmless:
  - reason: It changes only what happens with illegal arguments, which the handout rules out.
    at: [main.ts:4-8]
  - reason: It changes only the line editing of a terminal, and no answer.
    at: [main.ts:47]
  - reason: The handout has one command on each line, and does not say what a blank line does.
    at: [main.ts:52]
  - reason: Prompts are free.
    at: [main.ts:53]
  - reason: The neighbours come in another order, or with the cell itself, which is open and no bomb.
    at: [field.ts:33]
  - reason: Spacing and the number of dashes are free.
    at: [field.ts:62, field.ts:65, field.ts:67]
  - reason: The default is never reached, and the shift drops the extra bit.
    at: [random.ts:8, random.ts:11]

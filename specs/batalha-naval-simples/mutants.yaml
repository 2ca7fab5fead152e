version: 1
reference: cc08fba89fd35485
harmless:
  - reason: The default is for an unknown ship, and there is none.
    at: [main.ts:13]
  - reason: Prompts are free.
    at: [main.ts:46]
  - reason: It changes only the line editing of a terminal, and no answer.
    at: [main.ts:47]

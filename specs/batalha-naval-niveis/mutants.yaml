version: 1
reference: 4e52f28ef2f35aa2
harmless:
  - reason: The length of the ships, the size of the shapes and their mark are free.
    at: [main.ts:23-24, main.ts:27]
  - reason: Positions are free. A ship that the edge cuts keeps two cells, and shapes may be clipped.
    at: [main.ts:30-31, main.ts:34-35, main.ts:40-41, main.ts:47-48, main.ts:86]
  - reason: The cone gets one more row, with its sides cut by the matrix, which is still a cone.
    at: [main.ts:42]
  - reason: The cross moves, or its bar does.
    at: [main.ts:44]
  - reason: The diamond becomes the 3 by 3 plus, which is the smallest one.
    at: [main.ts:49]
  - reason: A shape may be drawn over a ship or under it.
    at: [main.ts:58]
  - reason: The output is the same, since 2 + 2 is 2 × 2 and a mark outside the matrix is dropped.
    at: [main.ts:73-75]
  - reason: Titles are free.
    at: [main.ts:93, main.ts:97, main.ts:105, main.ts:108]
  - reason: The boards of the last level show the same ships.
    at: [main.ts:102, main.ts:106]

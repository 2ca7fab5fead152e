// Battleship in three levels: ships' coordinates, the full board, and areas of effect.

type Matrix = number[][];

interface Ship {
  name: string;
  row: number;
  column: number;
  down: number;
  right: number;
}

interface Ability {
  name: string;
  /** Where the middle of its matrix lies on the board. */
  row: number;
  column: number;
  /** Whether it reaches a cell this far below and beside its middle. */
  reaches: (below: number, beside: number) => boolean;
}

const BOARD_SIDE = 10;
const SHIP_LENGTH = 3;
const RADIUS = 2;
const WATER = 0;
const SHIP = 3;
const AFFECTED = 1;

const STRAIGHT_SHIPS: Ship[] = [
  { name: "horizontal", row: 9, column: 2, down: 0, right: 1 },
  { name: "vertical", row: 5, column: 0, down: 1, right: 0 },
];
const DIAGONAL_SHIPS: Ship[] = [
  { name: "diagonal", row: 0, column: 7, down: 1, right: 1 },
  { name: "diagonal", row: 6, column: 9, down: 1, right: -1 },
];
const ABILITIES: Ability[] = [
  {
    name: "cone",
    row: 3,
    column: 3,
    reaches: (below, beside) => below <= 0 && beside <= below + RADIUS,
  },
  { name: "cruz", row: 4, column: 5, reaches: (below, beside) => below === 0 || beside === 0 },
  {
    name: "octaedro",
    row: 4,
    column: 4,
    reaches: (below, beside) => Math.abs(below) + beside <= RADIUS,
  },
];

const emptyMatrix = (side: number): Matrix =>
  Array.from({ length: side }, () => new Array<number>(side).fill(WATER));

function mark(matrix: Matrix, row: number, column: number, value: number): void {
  const cells = matrix[row];
  if (cells?.[column] === WATER) cells[column] = value;
}

const cellsOf = ({ row, column, down, right }: Ship): [number, number][] =>
  Array.from({ length: SHIP_LENGTH }, (_, part) => [row + part * down, column + part * right]);

function boardWith(ships: Ship[]): Matrix {
  const board = emptyMatrix(BOARD_SIDE);
  for (const ship of ships) {
    for (const [row, column] of cellsOf(ship)) mark(board, row, column, SHIP);
  }
  return board;
}

function areaOf({ reaches }: Ability): Matrix {
  const area = emptyMatrix(2 * RADIUS + 1);
  for (let row = 0; row < area.length; row++) {
    for (let column = 0; column < area.length; column++) {
      if (reaches(row - RADIUS, Math.abs(column - RADIUS))) mark(area, row, column, AFFECTED);
    }
  }
  return area;
}

// Ships stay visible, and whatever falls off the board is dropped.
function strike(board: Matrix, ability: Ability): Matrix {
  for (const [row, cells] of areaOf(ability).entries()) {
    for (const [column, value] of cells.entries()) {
      mark(board, ability.row + row - RADIUS, ability.column + column - RADIUS, value);
    }
  }
  return board;
}

function show(title: string, matrix: Matrix): void {
  console.log(`\n${title}`);
  for (const cells of matrix) console.log(cells.join(" "));
}

console.log("Nível Novato");
for (const ship of STRAIGHT_SHIPS) {
  const coordinates = cellsOf(ship).map(([row, column]) => `(${row},${column})`);
  console.log(`Navio ${ship.name}: ${coordinates.join(" ")}`);
}
show("Tabuleiro com dois navios", boardWith(STRAIGHT_SHIPS));

const fleet = [...STRAIGHT_SHIPS, ...DIAGONAL_SHIPS];
console.log("\nNível Aventureiro");
show("Tabuleiro com quatro navios", boardWith(fleet));

console.log("\nNível Mestre");
for (const ability of ABILITIES) {
  show(`Habilidade ${ability.name}`, strike(boardWith(fleet), ability));
}

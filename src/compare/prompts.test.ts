import { describe, expect, test } from "vitest";
import {
  allAt,
  assignment,
  c,
  firstFailure,
  gradeAll,
  gradesOf,
  PRINT_SUM,
  READ_TWO,
  read,
  soma,
  typing,
} from "../../test/support.ts";

describe("a submission's prompts", () => {
  test("pass in every style", async () => {
    const sum = "a, b = map(int, line.split())\nprint('Soma:', a + b)";
    const graded = await gradeAll(await soma(), {
      "none.c": c(READ_TWO + PRINT_SUM),
      "digits.py": `line = input('Digite 2 números (de -100 a 100): ')\n${sum}`,
      "own-line.py": `print('Os dois números')\nline = input()\n${sum}`,
      "banner.py": `print('=== SOMA 2.0 ===\\n\\n1) digite\\n2) aguarde')\nline = input('>>> ')\n${sum}`,
      "glued.c": c(
        `int a, b; printf("a: "); scanf("%d", &a); printf("b: "); scanf("%d", &b); ${PRINT_SUM}`,
      ),
      "glued-lines.c": c(
        `int a, b; puts("Valor 1"); scanf("%d", &a); puts("Valor 2"); scanf("%d", &b); ${PRINT_SUM}`,
      ),
      "glued-cpp.cpp":
        '#include <iostream>\nusing namespace std;\nint main() { ios::sync_with_stdio(false); cin.tie(0); int a, b; cout << "x = "; cin >> a; cout << "y = "; cin >> b; cout << "Soma: " << a + b; }',
      "coloured.py": `line = input('\\x1b[2J\\x1b[H\\x1b[1;32mNúmeros:\\x1b[0m ')\n${sum}`,
    });
    expect(gradesOf(graded)).toEqual(allAt(10, graded));
  });

  test("excuse nothing else", async () => {
    const answering = (text) => `a, b = map(int, input('> ').split())\nprint(${text})`;
    const graded = await gradeAll(await soma(), {
      "substring.py": answering("'Soma: 16' + str(a + b)"),
      "negated.py": answering("'Soma:', -(a + b)"),
      "prefix.py": answering("'Nao e Soma:', a + b"),
      "twice.py": answering("f'Soma: {a + b}\\nSoma: {a + b + 1}'"),
      "answer-as-prompt.py": `print('Soma: 4')\n${answering("'Soma:', a + b")}`,
    });
    expect(gradesOf(graded)).toEqual(allAt(0, graded));
  });

  test("may be glued to an answer, which is never taken for a prompt", async () => {
    const game = (answer, prompt = "") =>
      `while True:\n    n = int(input(${prompt}))\n    if n == 0: break\n    ${answer}`;
    const root = await assignment(
      { scenarios: typing({ a: ["1", "3", "2", "0"], b: ["5", "4", "4", "0"] }) },
      { "ref.py": game("print('Água' if n % 2 else 'Fogo')") },
    );
    const graded = await gradeAll(root, {
      "glued.py": game("print('Água' if n % 2 else 'Fogo', end='')", "'Tiro: '"),
      "unfinished.py": game("print('Água' if n % 2 else 'Fogo', end='')"),
      "extra-answer.py": game("print('Água\\nÁgua' if n % 2 else 'Fogo')"),
      "extra-glued.py": game("print('Água' if n % 2 else 'Fogo\\nÁgua', end='')", "'Tiro: '"),
      "extra-line.py": `print('Jogo')\n${game("print('Água' if n % 2 else 'Fogo\\nnavio')")}`,
    });
    expect(gradesOf(graded)).toEqual({
      glued: 10,
      unfinished: 5,
      "extra-answer": 0,
      "extra-glued": 0,
      "extra-line": 10,
    });
  });
});

describe("the reference's prompts", () => {
  test("are marked in the golden and asked of nobody", async () => {
    const root = await assignment(
      { scenarios: typing({ a: ["2 2"], b: ["7 -1"] }) },
      {
        "ref.c": c(
          `int a, b; puts("Calculadora"); printf("a: "); scanf("%d", &a); printf("b: "); scanf("%d", &b); ${PRINT_SUM}`,
        ),
      },
    );
    expect(read(root, "golden/a.txt")).toContain(
      "? Calculadora\n? a: \\\n> 2 2\n? b: \\\n  Soma: 4\n= exit 0\n",
    );
    expect(gradesOf(await gradeAll(root, { "bare.c": c(READ_TWO + PRINT_SUM) }))).toEqual({
      bare: 10,
    });
  });

  test("include a menu, but not the balance or the board shown with it", async () => {
    const bank = ({ menu = "", start = 0, row = ". . ." }) => `saldo = ${start}
while True:
    print('Saldo:', saldo)
    print('${row}')
    ${menu}
    op = int(input())
    if op == 0: break
    saldo = saldo + op if saldo else op`;
    const root = await assignment(
      { scenarios: typing({ a: ["1", "2", "0"], b: ["0"] }) },
      { "ref.py": bank({ menu: "print('1 - Depositar\\n0 - Sair\\nEscolha uma opção:')" }) },
    );
    const graded = await gradeAll(root, {
      "no-menu.py": bank({}),
      "other-menu.py": bank({ menu: "print('[1] por\\n[0] fim\\nE agora?', end=' ')" }),
      "wrong-start.py": bank({ start: "1 - 1 or 7" }),
      "wrong-board.py": bank({ row: ". ." }),
    });
    expect(gradesOf(graded)).toEqual({
      "no-menu": 10,
      "other-menu": 10,
      "wrong-start": 0,
      "wrong-board": 0,
    });
    expect(firstFailure(graded.of["wrong-start"]).evidence.turn).toBe(0);
  });

  test("do not swallow answers that share a line across reads", async () => {
    const doubles = (factor) => `for _ in range(3): print(int(input()) * ${factor}, end=' ')`;
    const root = await assignment(
      { scenarios: typing({ a: ["1", "2", "0"], b: ["4", "5", "0"] }) },
      { "ref.py": doubles(2) },
    );
    const graded = await gradeAll(root, {
      "at-once.py": "print(*[int(input()) * 2 for _ in range(3)])",
      "triples.py": doubles(3),
    });
    expect(gradesOf(graded)).toEqual({ "at-once": 10, triples: 0 });
  });
});

test("an answer on the line of a prompt is still judged", async () => {
  const guessing = (ask) =>
    `p = int(input('Palpite: '))\nwhile p != 5:\n    dica = 'Muito alto!' if p > 5 else 'Muito baixo!'\n    ${ask}\nprint('Acertou')`;
  const inPrompt = guessing("p = int(input(dica + ' Tente de novo: '))");
  const root = await assignment(
    { scenarios: typing({ a: ["9", "1", "5"], b: ["2", "5"] }) },
    { "ref.py": inPrompt },
  );
  const graded = await gradeAll(root, {
    "own-line.py": guessing("print(dica); p = int(input())"),
    "own-words.py": guessing("p = int(input(dica + ' Outro palpite? '))"),
    "swapped.py": inPrompt.replace("p > 5", "p < 5"),
    "no-hint.py": guessing("p = int(input('Tente de novo: '))"),
  });
  expect(gradesOf(graded)).toEqual({ "own-line": 10, "own-words": 10, swapped: 0, "no-hint": 0 });
});

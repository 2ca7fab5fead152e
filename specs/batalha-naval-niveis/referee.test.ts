import { expect, test } from "vitest";
import { c, gradeAll } from "../../test/support.ts";

const SHOW = `def show():
    for row in ["3330000000", "0" * 10] + ["3" + "0" * 9] * 3 + ["0" * 10] * 5: print(*row)
`;
const CONE = 'print("Cone\\n0 0 1 0 0\\n0 1 1 1 0\\n1 1 1 1 1")';

test("what a program that reads input does not show is for review, unless it only pauses", async () => {
  const { submissions } = await gradeAll("batalha-naval-niveis", {
    "menu.c": c(
      `for (int choice = 0; choice != 2;) {
        printf("1 - Tabuleiro\\n2 - Sair\\nOpção: ");
        scanf("%d", &choice);
        for (int i = 0; i < 100 && choice == 1; i++) printf("%d%c", b[i], i % 10 < 9 ? 32 : 10);
      }`,
      "int b[100] = {3, 3, 3, [20] = 3, [30] = 3, [40] = 3};",
    ),
    "levels.py": `${SHOW}level = input("a) Aventureiro\\nb) Mestre\\n> ")
if level == "a": show()
if level == "b": ${CONE}`,
    "password.py": `${SHOW}if input("Senha: ") == "navio": show()`,
    "mute.py": `${SHOW}row, column = int(input()), int(input())\nshow()`,
    "pauses.py": `${SHOW}input("Pressione Enter para começar")\nshow()\ninput()\n${CONE}`,
    "unprompted.py": `${SHOW}show()\nif int(input()) == 7: ${CONE}`,
    "echo.py": "import sys\nfor line in sys.stdin: print(line, end='')",
    "swallows.py": "import sys\nsys.stdin.read()",
  });
  const verdicts = submissions.map(({ id, criteria }) => [
    id,
    ["tabuleiro", "cone", "cruz"].map((it) => criteria.find(({ id }) => id === it).verdict),
  ]);
  expect(Object.fromEntries(verdicts)).toEqual({
    menu: ["pass", "review", "review"],
    levels: ["pass", "pass", "review"],
    password: ["review", "review", "review"],
    mute: ["pass", "review", "review"],
    pauses: ["pass", "pass", "fail"],
    unprompted: ["pass", "review", "review"],
    echo: ["fail", "fail", "fail"],
    swallows: ["fail", "fail", "fail"],
  });
});

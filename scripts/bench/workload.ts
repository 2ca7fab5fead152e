import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const SCENARIOS = 20;
export const TURNS = 20;

/** A cash register: each line adds a number to a running total, and 0 closes it. */
const PROGRAMS = {
  c: (student: number, start: number) => `#include <stdio.h>
int caixa${student}(int total, int valor) { return total + valor; }
int main(void) {
  int valor, total = ${start};
  while (printf("Valor (caixa ${student}): "), scanf("%d", &valor) == 1 && valor != 0) {
    total = caixa${student}(total, valor);
    printf("Total: %d\\n", total);
  }
  printf("Fechado com %d\\n", total);
  return 0;
}
`,
  py: (student: number, start: number) => `total = ${start}
while (valor := int(input("Valor (caixa ${student}): "))) != 0:
    total += valor
    print("Total:", total)
print("Fechado com", total)
`,
  java: (student: number, start: number) => `import java.util.Scanner;
public class Caixa {
  public static void main(String[] args) {
    Scanner teclado = new Scanner(System.in);
    int total = ${start};
    while (true) {
      System.out.print("Valor (caixa ${student}): ");
      int valor = teclado.nextInt();
      if (valor == 0) break;
      total += valor;
      System.out.println("Total: " + total);
    }
    System.out.println("Fechado com " + total);
  }
}
`,
};

export type Extension = keyof typeof PROGRAMS;

const inputOf = (scenario: number): number[] => [
  ...Array.from({ length: TURNS - 1 }, (_, turn) => 1 + ((scenario * 31 + turn * 17) % 97)),
  0,
];

/** The spec, and the same inputs as files for the shell loop. `edited` changes one scenario. */
export function writeAssignment(folder: string, edited = false): void {
  mkdirSync(join(folder, "cases"), { recursive: true });
  writeFileSync(join(folder, "caixa.c"), PROGRAMS.c(0, 0));
  const scenarios = Array.from({ length: SCENARIOS }, (_, index) => {
    const input = inputOf(edited && index === 0 ? SCENARIOS : index);
    writeFileSync(join(folder, "cases", `${index}.in`), `${input.join("\n")}\n`);
    return `  caso-${index}: { stdin: [${input.join(", ")}] }`;
  });
  writeFileSync(
    join(folder, "spec.yaml"),
    `title: Caixa\nreference: caixa.c\nscenarios:\n${scenarios.join("\n")}\n`,
  );
}

/** Every submission is distinct and has prompts of its own. One in `wrongEvery` fails everything. */
export function writeClass(
  folder: string,
  extension: Extension,
  size: number,
  wrongEvery = 0,
): string {
  mkdirSync(folder, { recursive: true });
  for (let student = 1; student <= size; student++)
    writeFileSync(
      join(folder, `aluno-${student}.${extension}`),
      PROGRAMS[extension](student, Number(student % wrongEvery === 0)),
    );
  return folder;
}

import { assignment, typing } from "./support.ts";

/** A sum in two turns, with a source rule, a manual criterion and a late penalty. */
export const RIGHT =
  "# Soma dois números.\nfor _ in range(2):\n    print('Soma:', sum(map(int, input().split())))\n";
export const NO_SIGN = RIGHT.replace(
  "sum(map(int, input().split()))",
  "abs(sum(map(int, input().split())))",
);
export const SECRET = "73519";

export const course = (spec = {}) =>
  assignment(
    {
      latePenalty: 1,
      rubric: {
        positivos: { points: 4 },
        negativos: { points: 3 },
        comentarios: { points: 1, source: "comments" },
        estilo: { points: 2, manual: true },
      },
      scenarios: {
        pequenos: { criteria: "positivos", stdin: ["2 2", "1 5"] },
        abaixo: { criteria: "negativos", stdin: ["3 3", "-4 1"] },
        segredo: { criteria: "positivos", stdin: [`${SECRET} 1`, "0 1"], hidden: true },
      },
      ...spec,
    },
    {
      "soma.py":
        "for _ in 'ab':\n    a, b = input().split()\n    print('Soma:', int(a) + int(b))\n",
    },
  );

export const WORKSHEET_HEADER =
  'Identificador,"Nome completo","Endereço de email",Status,Nota,"Nota máxima","Nota pode ser alterada","Última modificação (envio)","Última modificação (nota)","Comentários de feedback"';

export const worksheetRow = (
  number,
  name,
  when = "segunda-feira, 9 mar. 2026, 14:05",
  status = "Enviado para avaliação",
) => `Participante${number},"${name}",p${number}@example.edu,"${status}",,"10,00",Sim,"${when}",-,`;

/** A reference for `view: answers`, and a student who says the same in other words. */
export const SHIPPING = `km = int(input("Distance: "))
print(f"Cost: {5 + km * 0.05:.2f}")
print("Express" if km < 100 else "Ordinary" if km < 900 else "Overseas")
print("Thank you")`;
export const shipping = (limit = 100) =>
  `k = int(input("km? "))\nprint("You pay", 5 + k / 20, "by", "express" if k < ${limit} else "ordinary" if k < 900 else "overseas", "mail")`;
export const DISTANCES = {
  ...typing({ near: ["30"], edge: ["100"], far: ["800"] }),
  abroad: { stdin: ["950"], hidden: true },
};

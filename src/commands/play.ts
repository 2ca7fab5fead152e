import { withExecutable } from "../grade/executable.ts";
import { openWorkshop } from "../grade/workshop.ts";
import { recordingFaultLines } from "../report/recording.ts";
import { runAtKeyboard } from "../run/interactive.ts";
import { Fault } from "../support/fault.ts";
import { shellWord } from "../support/wording.ts";
import { openSpec, requireReference, warn } from "./context.ts";

export async function play(name: string, args: string[]): Promise<number> {
  const { spec } = await openSpec(name);
  const { program } = await requireReference(spec);
  const example = spec.scenarios.find(({ hidden }) => !hidden)?.args ?? [];
  if (args.length === 0 && spec.scenarios.every((scenario) => scenario.args.length > 0))
    throw new Fault(
      `${spec.id} takes arguments${example.length > 0 ? `, as in: ${["gabarito", "play", name, ...example].map(shellWord).join(" ")}` : "."}`,
    );
  const workshop = await openWorkshop(spec, { sandbox: true, cache: true });
  const outcome = await withExecutable(workshop, program, { lanes: 1 }, ({ build }) =>
    runAtKeyboard(workshop.host, {
      program,
      build,
      args,
      limits: spec.scenarios[0]?.limits ?? spec.buildLimits,
    }),
  ).finally(workshop.close);
  if (typeof outcome !== "boolean") throw new Fault(recordingFaultLines(outcome).join("\n"));
  if (!outcome) warn("The reference ended with an error.");
  return outcome ? 0 : 2;
}

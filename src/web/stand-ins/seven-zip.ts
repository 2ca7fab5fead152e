import { IntakeError } from "../../intake/collector.ts";

/** The page opens no archive but a ZIP. Any other is then named as work that was not tried. */
export async function unpackWhole(_: Buffer, path: string): Promise<never> {
  throw new IntakeError({ kind: "not-zip", path });
}

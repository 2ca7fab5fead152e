import { readFileSync, statSync } from "node:fs";
import { say } from "../messages/index.ts";
import { refusalPhrase } from "../messages/refusal.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { Collector, INTAKE_LIMITS, IntakeError } from "./collector.ts";
import { isZip } from "./file-kinds.ts";
import { type Archive, isWanted, openGivenZip, openZip } from "./zip.ts";

/** Opens an archive by its content, since students rename a RAR to `.zip` and the reverse. */
export async function openArchive(
  content: Buffer,
  path: string,
  mostEntries: number,
  collector: Collector,
): Promise<Archive & { isZip: boolean }> {
  if (collector.rules.isLiteral || content.toString("latin1", 0, 2) === "PK")
    return { ...(await openZip(content, mostEntries)), isZip: true };
  const { unpackWhole } = await import("./seven-zip.ts");
  const entries = await unpackWhole(content, path, collector);
  if (entries.length > mostEntries)
    throw new IntakeError({ kind: "too-many-files", files: mostEntries });
  return { entries: entries.filter((entry) => isWanted(entry)), close() {}, isZip: false };
}

/** Opens an archive that the user named. A failure is an error for the user, not a refusal. */
export async function openGivenArchive(path: string, mostEntries: number): Promise<Archive> {
  if (isZip(path)) return openGivenZip(path, mostEntries);
  try {
    const megabytes = INTAKE_LIMITS.unpackedMegabytes;
    if (statSync(path).size > megabytes * 2 ** 20)
      throw new IntakeError({ kind: "too-large", megabytes });
    const collector = new Collector({ extensions: [] });
    return await openArchive(readFileSync(path), path, mostEntries, collector);
  } catch (error) {
    const reason = error instanceof IntakeError ? refusalPhrase(error.refusal) : messageOf(error);
    throw new Fault(say.intake.badArchive({ path, reason }));
  }
}

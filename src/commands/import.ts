import type { ImportSource } from "../model/formats.ts";
import type { Format } from "./context.ts";

export interface ImportOptions {
  format: Format;
  out?: string;
  from?: ImportSource;
  title?: string;
}

export async function importTests(_path: string, _options: ImportOptions): Promise<number> {
  throw new Error("not built yet");
}

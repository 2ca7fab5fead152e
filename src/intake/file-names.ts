import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

/** macOS writes UTF-8 without saying so, and Brazilian Windows writes CP850. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().normalize("NFC");
  const iconv: typeof import("iconv-lite") = createRequire(import.meta.url)("iconv-lite");
  return iconv.decode(bytes, "cp850");
}

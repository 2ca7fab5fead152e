import { isUtf8 } from "node:buffer";
import { escapeByte, readable } from "./encoding.ts";

function sequenceLength(lead: number): number {
  if (lead < 0x80) return 1;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

/** Decodes UTF-8 and keeps each other byte as a lone surrogate, so that nothing is lost. */
export function decodeLosslessly(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = "";
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes.readUInt8(at);
    const length = sequenceLength(lead);
    if (length === 1 || isUtf8(bytes.subarray(at, at + length))) {
      at += length;
      continue;
    }
    text += bytes.toString("utf8", start, at) + escapeByte(lead);
    start = ++at;
  }
  return text + bytes.toString("utf8", start);
}

export const isUtf16 = (bytes: Buffer): boolean =>
  bytes.length >= 2 && [0xfffe, 0xfeff].includes(bytes.readUInt16BE(0));

/** A text file as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
export function decodeFile(bytes: Buffer): string {
  if (isUtf16(bytes))
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-16be").decode(bytes);
  return readable(decodeLosslessly(bytes)).replace(/^\ufeff/, "");
}

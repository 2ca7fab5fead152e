/**
 * Raw text keeps each byte that is not UTF-8 as a lone surrogate, as Python's `surrogateescape`
 * does. No byte is lost, so `view: exact` and the goldens can tell every output apart.
 */
const ESCAPED_BYTES = /[\udc80-\udcff]/gu;
const ESCAPE_BASE = 0xdc00;

export const escapeByte = (byte: number): string =>
  String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte);

export const replaceEscapedBytes = (raw: string, replace: (byte: number) => string): string =>
  raw.replace(ESCAPED_BYTES, (escaped) => replace(escaped.charCodeAt(0) - ESCAPE_BASE));

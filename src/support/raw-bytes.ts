/** Bytes 0x80 to 0x9F of Windows-1252. The rest of it is Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const ESCAPED_BYTES = /[\udc80-\udcff]/gu;
const ESCAPE_BASE = 0xdc00;

export const escapeByte = (byte: number): string =>
  String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte);

export const replaceEscapedBytes = (text: string, replace: (byte: number) => string): string =>
  text.replace(ESCAPED_BYTES, (escaped) => replace(escaped.charCodeAt(0) - ESCAPE_BASE));

/** The console's CP850 letters, at places in a word where Windows-1252 would have a stray symbol. */
const CP850_IN_WORD =
  /(?<=[a-z])[\udc82\udc83\udc87\udc88\udca1-\udca3\udcc6]|(?<=\udc87)\udcc6|[\udca0\udcb5](?=gua|lid|rio)/giu;
const CP850: Record<number, string> = {
  130: "é",
  131: "â",
  135: "ç",
  136: "ê",
  160: "á",
  161: "í",
  162: "ó",
  163: "ú",
  181: "Á",
  198: "ã",
};

/** Reads the bytes that were not UTF-8 as Windows-1252. */
export const readable = (text: string): string =>
  replaceEscapedBytes(
    text.replace(CP850_IN_WORD, (byte) => CP850[byte.charCodeAt(0) - ESCAPE_BASE] ?? byte),
    (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte),
  );

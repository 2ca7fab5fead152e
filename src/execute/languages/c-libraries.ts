import type { SourceFile } from "../../support/source-file.ts";
import { isOrMisspells } from "./libraries.ts";
import { captures, textOf } from "./source-text.ts";

const USUAL_HEADERS = [
  ...["stdio", "stdlib", "string", "math", "time", "ctype", "stdbool", "limits", "locale"],
  ...["conio", "unistd", "iostream", "iomanip", "vector", "algorithm", "cstdio", "cstdlib"],
].flatMap((name) => [name, `${name}.h`]);

/** Headers whose functions are in a library that a build would have to name. */
const LINKED_HEADER =
  /^[ \t]*#[ \t]*include[ \t]*[<"]((?:n?curses|cs50|gmp|omp|sqlite3|raylib|graphics|zlib|allegro\w*|SDL\w*|SFML|GL\w*|readline|curl|openssl|ncursesw)(?:\.h|\/[^>"\n]+))/gm;

/** Only Microsoft's C library has these functions. */
const MICROSOFT_ONLY =
  /(?:undefined reference to|error:) .(_?(?:str\w{3,4}|s?n?printf|[sf]scanf|fopen|memcpy|localtime|ctime|itoa)_s)\W/;

/** The library that a failed build of C or C++ needed. */
export function missingNativeLibrary(log: string, files: SourceFile[]): string | undefined {
  const [header] = captures(log, /fatal error: '?([^\n']+?)(?:: No such file|' file not found)/g);
  if (header) return isOrMisspells(header, USUAL_HEADERS) ? undefined : header;
  const [, microsofts] = MICROSOFT_ONLY.exec(log) ?? [];
  if (microsofts) return microsofts;
  if (!/undefined reference to .(?!main\W)/.test(log)) return undefined;
  return files.flatMap((file) => captures(textOf(file), LINKED_HEADER))[0];
}

import { expect, test } from "vitest";
import { unconditionalStrings } from "./unconditional.ts";

test.each([
  [
    "python",
    'if n: print("Yes")\nprint("A" if n else "B")\nword = "Kept"\nprint("Bye")',
    ['"Bye"'],
  ],
  [
    "python",
    'def main():\n    print("Bye")\ndef other():\n    print("No")\nif __name__ == "__main__":\n    main()',
    ['"Bye"'],
  ],
  [
    "c",
    'int main() { puts("Hi"); if (n < 6) { puts("Failed"); return 0; } puts("Passed"); }',
    ['"Hi"'],
  ],
  ["c", 'int main() { while (n) { puts("0 to quit"); /* exit */ } puts("Bye"); }', ['"Bye"']],
  ["python", 'if n: sys.exit()\nprint("Passed")', []],
  ["cpp", 'int main() { while (n--) cout << "Again"; cout << "Bye" << endl; }', ['"Bye"']],
  [
    "java",
    'class A { public static void main(String[] a) { System.out.println("Bye"); } }',
    ['"Bye"'],
  ],
  ["javascript", 'n && console.log("Maybe"); console.log("Bye");', ['"Bye"']],
])("%s: %j", async (language, source, strings) => {
  expect(await unconditionalStrings(language, source)).toEqual(strings);
});

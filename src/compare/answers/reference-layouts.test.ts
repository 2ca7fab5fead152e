import { expect, test } from "vitest";
import { showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

/**
 * Judges programs that show what `compute` makes of one line of input, against the first layout.
 */
function against(reference, compute, ...inputs) {
  const program = (layout) => showing((typed) => layout(compute(typed)));
  const { verdicts } = simulated(program(reference), singles(...inputs), ANSWERS);
  return (layout) => verdicts(program(layout));
}
const numbersIn = (typed) => typed.split(" ").map(Number);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

test("numbered rows that only repeat the input are not three values in order", () => {
  const named = ([a, b, c]) => `Smallest: ${a}\nMiddle: ${b}\nLargest: ${c}`;
  const rows = (numbers) => numbers.map((one, at) => `Item ${at + 1}: ${one}`).join("\n");
  const program =
    (show) =>
    ({ ask, say }) =>
      say(show([ask("A: "), ask("B: "), ask("C: ")].map(Number)));
  const inputs = ["9 4 17", "5 8 21", "30 12 6", "14 25 8"].map(numbersIn);
  const { verdicts } = simulated(
    program((typed) => named(sorted(typed))),
    inputs,
    ANSWERS,
  );
  expect(verdicts(program((typed) => rows(sorted(typed))))).toBe("....");
  expect(verdicts(program(rows))).toBe("?.??");
});

test("each word before an equals sign labels the value after it", () => {
  const verdicts = against(
    (n) => `double=${2 * n} triple=${3 * n} square=${n * n}`,
    Number,
    ...[5, 7, 11],
  );
  expect(verdicts((n) => `Square: ${n * n}\nDouble: ${2 * n}\nTriple: ${3 * n}`)).toBe("...");
  expect(verdicts((n) => `Square: ${2 * n}\nDouble: ${3 * n}\nTriple: ${n * n}`)).toBe("???");
});

test("the titles of a table are no answer, even if some run has no table", () => {
  const orEmpty = (show) => (n) => (n === 0 ? "Empty" : show(n));
  const verdicts = against(
    orEmpty((n) => `Double\tTriple\tSquare\n${2 * n}\t${3 * n}\t${n * n}`),
    Number,
    ...[5, 0, 7, 11],
  );
  expect(verdicts(orEmpty((n) => `${2 * n}, ${3 * n}, ${n * n}`))).toBe("....");
});

test("a printed dictionary is a list of its keys and values", () => {
  const counted = (text) =>
    [...new Set(text.split(" "))].map((word) => [word, text.split(word).length - 1]);
  const verdicts = against(
    (rows) => `{${rows.map(([word, count]) => `'${word}': ${count}`).join(", ")}}`,
    counted,
    ...["red cat red dog", "go go go", "up down left up", "hello world"],
  );
  const lines = (rows) => rows.map(([word, count]) => `${word}: ${count}`).join("\n");
  expect(verdicts(lines)).toBe("....");
  expect(verdicts((rows) => lines(rows.map(([word]) => [word, 1])))).toMatch(/^xxx/);
});

test("digits for a Roman numeral go to review, and a wrong numeral fails", () => {
  const NUMERALS = ["I", "II", "III", "IV"];
  const verdicts = against(
    (at) => `Quadrant ${NUMERALS[at]}`,
    (angle) => Math.floor(angle / 90),
    ...[40, 100, 200, 300],
  );
  expect(verdicts((at) => `Quadrant ${at + 1}`)).toBe("????");
  expect(verdicts((at) => `Quadrant ${NUMERALS.at(at - 1)}`)).toContain("x");
});

test("the parts of one sentence of the reference may each have a line", () => {
  const lacking = (text) =>
    Object.entries({ digit: /\d/, capital: /[A-Z]/ }).flatMap(([name, has]) =>
      has.test(text) ? [] : name,
    );
  const orValid = (show) => (names) => (names.length > 0 ? show(names) : "Valid");
  const verdicts = against(
    orValid((names) => `It needs a ${names.join(" and a ")}`),
    lacking,
    ...["Secret123", "Sesame", "qwerty99", "xyzzy"],
  );
  expect(
    verdicts(orValid((names) => names.map((one) => `Needs a ${one}`).join("\n"))),
  ).not.toContain("x");
  expect(verdicts(orValid((names) => `It needs a ${names[0]}`))).toMatch(/^\.{3}[x?]$/);
});

test("a typed phrase denies nothing where it is quoted", () => {
  const isPalindrome = (text) => {
    const letters = [...text.replaceAll(" ", "")];
    return letters.join() === letters.toReversed().join();
  };
  const bare = (text) => (isPalindrome(text) ? "Palindrome" : "Not a palindrome");
  const quoting = (text) => `"${text}" is ${isPalindrome(text) ? "" : "not "}a palindrome`;
  const PHRASES = ["level", "never odd or even", "this is not", "abca", "hello"];
  expect(against(bare, String, ...PHRASES)(quoting)).toBe(".....");
  const verdicts = against(quoting, String, ...PHRASES);
  expect(verdicts(bare)).toBe(".....");
  expect(verdicts((text) => `"${text}" is a palindrome`)).toBe("..xxx");
});

test("a line that only says that there is none may be left out beside a result, on review", () => {
  const pay = (none) => (hours) =>
    [hours > 40 ? `Overtime: ${(hours - 40) * 15}` : none, `Pay: ${hours * 10}`].join("\n");
  expect(against(pay("No overtime"), Number, 35, 45, 52, 20)(pay(""))).toBe("?..?");
});

test("a list of one item is not given by that item twice", () => {
  const fibonacci = (count) => `[${[1, 1, 2, 3, 5, 8, 13].slice(0, count).join(", ")}]`;
  const verdicts = against((count) => `Terms: ${fibonacci(count)}`, Number, 7, 1, 2, 5);
  expect(verdicts((count) => fibonacci(Math.max(count, 2)))).toBe(".x..");
  const inRows = (count) => JSON.parse(fibonacci(Math.max(count, 2))).join("\n");
  expect(verdicts(inRows)).toBe(".x..");
});

test("a first row for the typed value goes to review", () => {
  const table = (months) => (start) =>
    months.map((month) => `Month ${month}: ${(start * 1.1 ** month).toFixed(2)}`).join("\n");
  const verdicts = against(table([1, 2, 3]), Number, 100, 250, 80);
  expect(verdicts(table([0, 1, 2, 3]))).toBe("???");
  expect(verdicts(table([1, 2, 3, 4]))).toBe("xxx");
});

test("a limit in a complaint that one scenario shows fails nobody", () => {
  const orRefused = (complaint) => (n) => (n < 1 ? complaint : `Distance: ${n * 70}`);
  const verdicts = against(orRefused("The time must be at least 1 hour."), Number, 2, 0, 5, 3);
  expect(verdicts(orRefused("Enter a time above 0"))).toBe(".?..");
  expect(verdicts(orRefused("The time must be more"))).toBe(".?..");
});

test("a cipher keeps its punctuation, even if two scenarios give the same word", () => {
  const shifted = (pattern) => (text) =>
    text.replace(pattern, (one) => String.fromCharCode(one.charCodeAt(0) + 3));
  const verdicts = against(
    (text) => `The message is ${shifted(/\w/g)(text)}`,
    String,
    ...["hello", "Hello, World!", "cat", "dog"],
  );
  expect(verdicts(shifted(/\w/g))).toBe("....");
  expect(verdicts(shifted(/./g))).toMatch(/^\.[x?]\.\.$/);
});

test("a number that is spelled out needs all of its words, in order", () => {
  const NAMES = "zero one two three four five six seven eight nine".split(" ");
  const spelled = (digits) => digits.map((digit) => NAMES[digit]).join(" ");
  const verdicts = against(spelled, (typed) => [...typed], 932, 0, 405, 1200);
  expect(verdicts((digits) => `In words: ${spelled(digits).toUpperCase()}.`)).toBe("....");
  expect(verdicts((digits) => spelled(digits.toReversed()))).toMatch(/^[x?]\.[x?]{2}$/);
  expect(verdicts((digits) => spelled(digits).replace(/ zero zero$/, ""))).toMatch(/^\.{3}[x?]$/);
});

test("the reference's words in another order go to review, if each of them tells answers apart", () => {
  const COLOURS = ["black", "brown", "red", "orange", "yellow", "green", "blue"];
  const bands = (digits) => digits.map((digit) => COLOURS[digit]).join(" ");
  const verdicts = against(bands, (typed) => [...typed], 123, 456, 205);
  expect(verdicts(([first, ...rest]) => bands([...rest, first]))).not.toContain(".");
});

test("rows with bars and units are a table, and not a board", () => {
  const rows = (bar) => (pulse) =>
    [55, 60, 65].map((share) => `${share}% ${bar} ${pulse + share * 2} bpm`).join("\n");
  expect(against(rows("|"), Number, 65, 70, 48)(rows("\t"))).toBe("...");
});

test("a sequence of words in one line needs every item, and may be in rows", () => {
  const upTo = (n, [three, five] = ["Fizz", "Buzz"]) =>
    Array.from({ length: n }, (_, at) => at + 1).map(
      (one) => (one % 3 ? "" : three) + (one % 5 ? "" : five) || one,
    );
  const inLine = (n) => upTo(n).join(" ");
  const inRows = (n) => upTo(n).join("\n");
  const verdicts = against(inLine, Number, 3, 5, 15, 10);
  expect(verdicts(inRows)).toBe("....");
  expect(verdicts((n) => upTo(n, ["Buzz", "Fizz"]).join("\n"))).not.toContain(".");
  const againstRows = against(inRows, Number, 3, 5, 15, 10);
  expect(againstRows(inLine)).toBe("....");
  expect(againstRows((n) => upTo(n).join(", ").replace("FizzBuzz", "Fizz Buzz"))).toBe("....");
});

test("a decimal comma in brackets is no pair of indexes", () => {
  const verdicts = against(
    (mark) => `Média: ${mark.toFixed(2)}`,
    (n) => n / 2,
    16,
    13,
    6,
    9,
  );
  expect(verdicts((mark) => `Sua média (${mark.toFixed(1).replace(".", ",")})`)).toBe("....");
});

test("a typed word that is also a small word of the sentence makes no new category", () => {
  const isPalindrome = (word) => [...word].reverse().join("") === word;
  const verdict = (holds) => (holds ? "is a palindrome" : "is not a palindrome");
  const verdicts = against(
    (word) => `${word} ${verdict(isPalindrome(word))}.`,
    String,
    ...["level", "anna", "x", "a", "river", "stone"],
  );
  expect(verdicts((word) => `That ${verdict(isPalindrome(word))}`)).toBe("......");
  expect(verdicts((word) => `That ${verdict(isPalindrome(word) && word[1])}`)).toBe("..xx..");
});

test("the input beside a rare category is optional, even if an error message states a range", () => {
  const colour = (n) => (n === 0 ? "green" : n % 2 ? "red" : "black");
  const error = "Error: choose a seat between 0 and 20.";
  const verdicts = against(
    (n) => (n > 20 ? error : `Seat ${n} is ${colour(n)}.`),
    Number,
    ...[0, 3, 8, 11, 14, 21],
  );
  expect(verdicts((n) => (n > 20 ? error : colour(n)))).toBe("......");
  expect(verdicts((n) => (n > 20 ? error : colour(n || 2)))).toBe("x.....");
});

test("a part of a typed time is a result, unless the line repeats the whole time", () => {
  const parts = (typed) => typed.split(":").map(Number);
  const times = ["21:11", "0:45", "9:15", "15:59", "7:20"];
  const half = (hour) => (hour < 12 ? "AM" : "PM");
  const clock = against(([h, m]) => `Time: ${h % 12 || 12}:${m} ${half(h)}`, parts, ...times);
  expect(clock(([h, m]) => `It is ${h % 12 || 12}:${m} ${half(h)}`)).toBe(".....");
  expect(clock(([h]) => `It is ${h % 12 || 12} ${half(h)}`)).toBe("?????");
  expect(clock(([h]) => `It is ${h % 12 || 12}:${h} ${half(h)}`)).toBe("?????");
  const minutes = against(([h, m]) => `${h}:${m} is minute ${60 * h + m}`, parts, ...times);
  expect(minutes(([h, m]) => `Minutes: ${60 * h + m}`)).toBe(".....");
  const year = (date) => Number(date.slice(-4));
  const age = against(
    (born) => `Born in ${born}, you are ${2025 - born}`,
    year,
    "9/5/2020",
    "14/7/1989",
    "3/1/2001",
  );
  expect(age((born) => `Age: ${2025 - born}`)).toBe("...");
});

test("the reference's own sentence must repeat the right input", () => {
  const sentence = (base, exponent, power) => `${base} to the power ${exponent} is ${power}`;
  const verdicts = against(([a, b]) => sentence(a, b, a ** b), numbersIn, "2 5", "3 4", "7 2");
  expect(verdicts(([a, b]) => `${a}^${b} = ${a ** b}`)).toBe("...");
  expect(verdicts(([a, b]) => sentence(a, a, a ** b))).toBe("???");
});

test("powers of primes are values, and no drawing", () => {
  const POWERS = {
    12: [
      [2, 2],
      [3, 1],
    ],
    360: [
      [2, 3],
      [3, 2],
      [5, 1],
    ],
    50: [
      [2, 1],
      [5, 2],
    ],
    81: [[3, 4]],
  };
  const product = (powers, times) => powers.map((pair) => pair.join("^")).join(times);
  const verdicts = against(
    (powers) => product(powers, " * "),
    (n) => POWERS[n],
    12,
    360,
    50,
    81,
  );
  expect(verdicts((powers) => `Factors: ${product(powers, " x ")}`)).toBe("....");
  expect(
    verdicts((powers) =>
      product(
        powers.map(([p, k]) => [p, k + 1]),
        " * ",
      ),
    ),
  ).toBe("xxxx");
});

test("bare lines of true and false keep their order", () => {
  const verdicts = against(
    ([a, b]) => [a === b, a > b, a < b].join("\n"),
    numbersIn,
    "1 4",
    "5 3",
    "7 7",
    "8 1",
  );
  expect(verdicts(([a, b]) => [a === b, a > b, a < b].join("\n").toUpperCase())).toBe("....");
  expect(verdicts(([a, b]) => [a === b, a < b, a > b].join("\n"))).toBe("??.?");
});

test("bare lines of true and false go to review where the reference labels several questions", () => {
  const verdicts = against(
    ([a, b]) => `Equal: ${a === b}\nGreater: ${a > b}\nLess: ${a < b}`,
    numbersIn,
    "1 4",
    "5 3",
    "7 7",
    "8 1",
  );
  expect(verdicts(([a, b]) => [a === b, a > b, a < b].join("\n"))).toBe("????");
});

test("a result that does not exist is no harmless line beside a refusal", () => {
  const dividing =
    (after) =>
    ([a, b]) =>
      b === 0 ? `Cannot divide by zero${after}` : `Result: ${a / b}`;
  const verdicts = against(dividing(""), numbersIn, "9 2", "5 0", "8 5", "21 7");
  expect(verdicts(dividing("\nGoodbye"))).toBe("....");
  for (const nothing of ["None", "inf", "Infinity", "nan"])
    expect(verdicts(dividing(`\nResult: ${nothing}`))).toBe(".?..");
  const program = (after) => showing((typed) => dividing(after)(numbersIn(typed)));
  expect(simulated(program(""), singles("9 2", "5 0")).verdicts(program("\nResult: None"))).toBe(
    ".?",
  );
});

test("a zero in every run is not a rounding of tiny results", () => {
  const verdicts = against(
    (force) => `Force: ${force.toExponential(3)}`,
    (n) => 6.67e-11 * n,
    3,
    70,
    1200,
  );
  expect(verdicts((force) => `F = ${force}`)).toBe("...");
  expect(verdicts((force) => `F = ${force.toFixed(2)}`)).toBe("???");
});

test("rows that are named by typed words go to review in another order", () => {
  const countsIn = (text) => {
    const words = text.split(" ");
    return [...new Set(words)].map((word) => [word, words.filter((one) => one === word).length]);
  };
  const rows = (counts) => counts.map((row) => row.join(": ")).join("\n");
  const verdicts = against(
    rows,
    countsIn,
    "red blue red",
    "go go go stop",
    "one two three two",
    "cat dog",
  );
  expect(verdicts((counts) => rows(counts.toSorted()))).toBe("?.?.");
  expect(
    verdicts((counts) => rows(counts.map(([word], at) => [word, counts.at(-1 - at)[1]]))),
  ).toMatch(/^xx/);
});

test("a reversed list of one item is not taken for the typed list", () => {
  const total = (marks) => marks.reduce((a, b) => a + b);
  const verdicts = against(
    (marks) =>
      `As typed: ${marks.join(" ")}\nReversed:\n${marks.toReversed().join("\n")}\nSum: ${total(marks)}`,
    numbersIn,
    ...["7 5 8", "3 10 6", "9", "2 8 4"],
  );
  const bracketed = (marks) =>
    `As typed: [${marks.join(", ")}]\nReversed: [${marks.toReversed().join(", ")}]`;
  expect(verdicts((marks) => `${bracketed(marks)}\nThe sum: ${total(marks)}`)).toBe("....");
});

test("typed items that run straight into the answer's items go to review", () => {
  const distinct = (words) => [...new Set(words)].join("\n");
  const verdicts = against(
    distinct,
    (typed) => typed.split(" "),
    "red blue red",
    "cat cat",
    "one two six two",
    "pear fig",
  );
  expect(verdicts((words) => `${words.join("\n")}\nEach once:\n${distinct(words)}`)).toBe("....");
  expect(verdicts((words) => `${words.join("\n")}\n\n${distinct(words)}`)).toBe("????");
});

test("a typed code that is quoted whole is an echo, and the verdict on it needs its word", () => {
  const verdictOn = (code, pattern = /^\d{3}-\d{2}$/) =>
    pattern.test(code) ? "a valid" : "an invalid";
  const codes = ["232-23", "23-23", "901-07", "232-2a", "232-231", "23223"];
  const verdicts = against((code) => `${code} is ${verdictOn(code)} code`, String, ...codes);
  expect(verdicts((code) => `That is ${verdictOn(code)} one`)).toBe("......");
  expect(verdicts((code) => `${code} is ${verdictOn(code, /^...-..$/)} code`)).toBe("...x..");
});

test("a time without the leading zero of its minutes goes to review", () => {
  const clock = (width) => (total) =>
    `${Math.floor(total / 60)}:${String(total % 60).padStart(width, "0")}`;
  const verdicts = against(clock(2), Number, 65, 130, 599, 720);
  expect(verdicts(clock(1))).toBe("?..?");
  expect(verdicts((total) => `${Math.floor(total / 60)} h ${total % 60} min`)).toBe("....");
});

test("a line that gives one answer does not fail for having some words of another", () => {
  const comparing =
    (verb) =>
    ([a, b]) =>
      `The words ${verb} ${a.length === b.length ? "equal" : "different"} sizes\nThe words hold ${a === b ? "equal" : "different"} contents`;
  const verdicts = against(
    comparing("are of"),
    (typed) => typed.split(" "),
    "cat rat",
    "dog dog",
    "sun moon",
    "tea tea",
    "ox bull",
    "pen ink",
  );
  expect(verdicts(comparing("hold"))).not.toContain("x");
});

test("a limit that was not exceeded is no complaint", () => {
  const fine = (weight) => Math.max(weight - 50, 0) * 4;
  const verdicts = against(
    (weight) => `Multa: R$ ${fine(weight).toFixed(2)}`,
    Number,
    63,
    50,
    80,
    71,
  );
  expect(
    verdicts((weight) =>
      fine(weight) ? `Multa: ${fine(weight)}` : "Não excedeu o limite permitido",
    ),
  ).toBe(".?..");
});

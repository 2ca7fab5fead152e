import { describe, expect, test } from "vitest";
import { showing, simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("values that are close in relative terms", () => {
  const ounces = (convert, places = 2) =>
    showing((tonnes) => `Ounces: ${convert(Number(tonnes)).toFixed(places)}`);
  const exact = (tonnes) => tonnes * 35273.96;
  const { verdicts } = simulated(ounces(exact), [[1], [3], [20], [150]], ANSWERS);

  test.each([
    ["another constant", ounces((tonnes) => tonnes * 35274), "????"],
    ["single precision", ounces((tonnes) => Math.fround(exact(tonnes)), 6), "...."],
    ["a wrong constant", ounces((tonnes) => tonnes * 35000), "xxxx"],
    ["a cent too much in every run", ounces((tonnes) => exact(tonnes) + 0.01), "xxxx"],
    ["a value that is far off once", ounces((tonnes) => (tonnes > 1 ? tonnes * 35274 : 9)), "xxxx"],
  ])("%s", (_, program, expected) => expect(verdicts(program)).toBe(expected));

  test("a cent too much fails if it shows on small amounts too", () => {
    const fee = (more) => showing((amount) => `Fee: ${(amount * 0.3 + more).toFixed(2)}`);
    expect(simulated(fee(0), [[7], [45], [9001]], ANSWERS).verdicts(fee(0.01))).toBe("xxx");
  });

  test("a large whole number must be exact", () => {
    const grams = (more) => showing((tonnes) => `Grams: ${tonnes * (1e6 + more)}`);
    expect(simulated(grams(0), [[1], [3], [20]], ANSWERS).verdicts(grams(1))).toBe("xxx");
  });
});

describe("a minus that touches its label", () => {
  const balance = (show) => showing((spent) => show(10.5 - spent));
  const reference = balance((left) => `Balance: ${left}`);
  const { verdicts } = simulated(reference, [[2], [7], [14], [30]], ANSWERS);

  test.each([
    ["the right sign", (left) => `balance${left}`, "...."],
    ["the opposite sign", (left) => `balance${-left}`, "xxxx"],
    ["a separator and no sign", (left) => `balance-${Math.abs(left)}`, "..xx"],
  ])("%s", (_, show, expected) => expect(verdicts(balance(show))).toBe(expected));
});

describe("fixed text with a word that some scenarios type", () => {
  const DISHES = [["rice cake"], ["bean soup"], ["rice pudding"], ["fried rice"], ["plum tart"]];
  const dish = (show) => showing((name) => show(name.startsWith("rice")));
  const reference = dish((yes) => `The dish ${yes ? "starts" : "does not start"} with rice.`);
  const { verdicts } = simulated(reference, DISHES, ANSWERS);
  const asked = (yes) => `The dish starts with rice?\n${yes ? "True" : "False"}`;
  const explained = (yes) =>
    `A dish that starts with rice gives True,\nand any other gives False.\nVerdict: ${yes}`;

  test("a question may be answered on the next line", () => {
    expect(verdicts(dish(asked))).toBe(".....");
    expect(verdicts(dish((yes) => asked(!yes)))).toBe("xxxxx");
  });

  test("an explanation of both answers is not itself an answer", () => {
    expect(verdicts(dish(explained))).not.toContain("x");
    expect(verdicts(dish((yes) => explained(!yes)))).not.toContain(".");
  });
});

test("a rate in brackets does not take the name of the amount after it", () => {
  const toll = (show) =>
    showing((price) => {
      const rate = price > 500 ? 8 : 3;
      return show(rate, (price * rate) / 100);
    });
  const line = (rate, amount) => `Toll (${rate}%): $ ${amount}`;
  const { verdicts } = simulated(toll(line), [[200], [450], [700], [900]], ANSWERS);
  expect(verdicts(toll(line))).toBe("....");
  expect(verdicts(toll((rate, amount) => line(amount, rate)))).not.toContain(".");
  expect(verdicts(toll((rate, amount) => line(rate, amount + 1)))).toBe("xxxx");
});

test("a program may say how many items it listed", () => {
  const sevens = (closing, step = 7) =>
    showing((limit) => {
      const all = Array.from({ length: Math.floor(limit / 7) }, (_, at) => step * (at + 1));
      return all.join(" ") + closing(all.length);
    });
  const { verdicts } = simulated(
    sevens(() => ""),
    [[30], [38], [60], [80]],
    ANSWERS,
  );
  const counted = (count) => `\nThat makes ${count} items.`;
  expect(verdicts(sevens(counted))).toBe("....");
  expect(verdicts(sevens((count) => counted(count + 1)))).toBe("????");
  expect(verdicts(sevens(counted, 6))).toBe("xxxx");
});

describe("right values in another order", () => {
  const solving = (show) =>
    showing((c) => show((-3 + Math.sqrt(9 - 4 * c)) / 2, (-3 - Math.sqrt(9 - 4 * c)) / 2));
  const reference = solving((a, b) => `x1 = ${a.toFixed(2)}\nx2 = ${b.toFixed(2)}`);
  const { verdicts } = simulated(reference, [[2], [-2], [-4], [-7]], ANSWERS);
  const reversed = (decimals, error = 0) =>
    solving((a, b) => `The roots are ${b.toFixed(decimals)} and ${(a + error).toFixed(decimals)}`);

  test.each([1, 2, 6])("go to review with %i decimal places", (decimals) => {
    expect(verdicts(reversed(decimals))).toBe("????");
  });

  test("fail if one of them is off", () => {
    expect(verdicts(reversed(6, 0.25))).toBe("xxxx");
  });
});

test("two computed values in a list go to review in the other order", () => {
  const reference = showing((n) => `Ends: ${3 * n} ${n - 5}`);
  const { verdicts } = simulated(reference, [[12], [40], [27]], ANSWERS);
  expect(verdicts(showing((n) => `Ends: ${n - 5} ${3 * n}`))).toBe("???");
});

describe("records that are typed up to a closing value", () => {
  const crediting =
    (prompts, report) =>
    ({ ask, say }) => {
      for (let id = ask(prompts[0]); id !== "-1"; id = ask(prompts[0])) {
        const owed = Number(ask(prompts[1])) + Number(ask(prompts[2])) - Number(ask(prompts[3]));
        if (owed > 500) say(report(id, owed));
      }
    };
  const reference = crediting(
    ["Account (-1 to stop): ", "Balance: ", "Total charges: ", "Total credits: "],
    (id, owed) => `Account ... ${id}\nOwed ... ${owed}\nLimit exceeded`,
  );
  const customers = [
    [100, 540, 90, 20, -1],
    [200, 30, 12, 7, -1],
    [410, 700, 350, 50, 12, 45, 8, 3, -1],
    [-1],
  ];
  const { verdicts } = simulated(reference, customers, ANSWERS);
  const prompts = ["Enter the account (-1 ends): ", "Start: ", "Bought: ", "Paid: "];

  test("may be asked for in other words, even if one scenario has no record", () => {
    const report = (id, owed) => `Account: ${id}\nOwed: ${owed}\nLimit exceeded`;
    expect(verdicts(crediting(prompts, report))).toBe("....");
  });

  test("may not all be reported under the closing value", () => {
    const report = (_, owed) => `Account: -1\nOwed: ${owed}\nLimit exceeded`;
    expect(verdicts(crediting(prompts, report))).toMatch(/^[x?]\.[x?]\.$/);
  });
});

test("a position that always counts from another start goes to review", () => {
  const finding = (label, placeOf) =>
    showing((line) => {
      const values = line.split(" ").map(Number);
      return `${label}: ${placeOf(values.indexOf(Math.max(...values)))}`;
    });
  const lists = [["15 19 17"], ["30 12 19"], ["11 12 13 14"], ["17 19 40"], ["22 50 16"]];
  const against = (label) =>
    simulated(
      finding(label, (at) => at + 1),
      lists,
      ANSWERS,
    ).verdicts;
  expect(against("Position")(finding("Index", (at) => at))).toBe("?????");
  expect(against("Position")(finding("Index", (at) => Math.min(at + 1, 3)))).toBe("..x..");
  expect(against("Tries")(finding("Tries", (at) => at))).toBe("xxxxx");
});

describe("a reference that parts thousands", () => {
  const saving = (write) => showing((months) => `Saved: ${write(months * 495)}`);
  const months = [[1], [11], [2], [30]];
  const against = (write) => simulated(saving(write), months, ANSWERS).verdicts;
  const english = (n) => n.toLocaleString("en-US");

  test("with commas gives whole numbers", () => {
    expect([String, english, (n) => n.toFixed(2)].map(saving).map(against(english))).toEqual(
      Array(3).fill("...."),
    );
    expect(against(english)(saving((n) => (n > 999 ? n + 1 : n)))).toBe(".x.x");
  });

  test("may have them in a label", () => {
    const over = (n) => `${n}\nLeft to reach 20,000: ${20000 - n}`;
    expect(against(over)(saving((n) => `${n}\nLeft: ${20000 - n}`))).toBe("....");
    expect(against(over)(saving((n) => `${n}\nLeft: ${20001 - n}`))).toBe("xxxx");
  });

  test("with points does so too, if some number has a decimal comma after them", () => {
    const brazilian = (n) =>
      `${n.toLocaleString("pt-BR")}\nHalf: ${(n / 2).toLocaleString("pt-BR")}`;
    expect(against(brazilian)(saving((n) => `${n}\nHalf: ${n / 2}`))).toBe("....");
  });

  test("with points and no decimals goes to review", () => {
    expect(against((n) => n.toLocaleString("pt-BR"))(saving(String))).toBe(".?.?");
  });

  test("is not assumed where every number may have three decimals", () => {
    const decimals = (n) => (n / 70).toFixed(3).replace(".", ",");
    expect(against(decimals)(saving((n) => (n / 70).toFixed(3)))).toBe("....");
    expect(against(decimals)(saving((n) => (n / 70).toFixed(6)))).toBe("....");
  });

  test.each([0, 2])("is not assumed from one %d beside three decimals", (least) => {
    const km = (write) => showing((miles) => `Km: ${write(miles * 1.609 + least)}`);
    const reference = km((n) => (n > least ? n.toFixed(3).replace(".", ",") : n));
    const { verdicts } = simulated(reference, [[0], [1], [5], [26]], ANSWERS);
    expect(verdicts(km((n) => n.toFixed(2)))).toBe("....");
    expect(verdicts(km((n) => (n > least ? Math.round(n * 1000) : n)))).toBe(".???");
  });

  test("is not assumed from a whole number in another sentence", () => {
    const km = (write) =>
      showing((miles) => `Faixa de ${+miles + 4} km\nPercurso de ${write(miles * 1.609)} km`);
    const { verdicts } = simulated(
      km((n) => n.toFixed(3).replace(".", ",")),
      [[1], [5], [26]],
      ANSWERS,
    );
    expect(verdicts(km((n) => n.toFixed(4)))).toBe("...");
    expect(verdicts(km((n) => Math.round(n * 1000)))).toBe("???");
  });

  test("is not assumed from a list of typed hundreds", () => {
    const sorted = (join) => showing((line) => `Sorted: ${join(line.split(" ").sort())}`);
    const lists = [["300 100 200"], ["450 120 700"], ["810 640 220 330"]];
    const { verdicts } = simulated(sorted(String), lists, ANSWERS);
    expect(verdicts(sorted((items) => items.join(" ")))).toBe("...");
    expect(verdicts(sorted((items) => items.slice(1).join(" ")))).toBe("xxx");
  });
});

test("a series that ends in dots is a list", () => {
  const series = (join) => showing((step) => join([1, 2, 3, 4].map((n) => 5 + n * step)));
  const reference = series((terms) => `${terms.join(" → ")} → ...`);
  const { verdicts } = simulated(reference, [[3], [8], [20]], ANSWERS);
  expect(verdicts(series((terms) => terms.join(" ")))).toBe("...");
  expect(verdicts(series((terms) => terms.slice(1).join(" ")))).toBe("xxx");
});

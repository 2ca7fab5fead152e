// Makes Math.random and crypto.randomInt return the scenario's draws (see src/execute/draws.ts).
const crypto = require("node:crypto");
const { emitEvent } = require("./event.cjs");

// A draw is free if the scenario does not choose its value. Only this many free draws emit an
// event, so that an endless loop of them cannot flood the output.
const MOST_FREE_EVENTS = 100;

const draws = (process.env.GABARITO_DRAWS ?? "")
  .split(",")
  .filter(Boolean)
  .map((text) => {
    const [pick = 1, of = 1, fraction = 0] = text.split("/").map(Number);
    return { pick, of, fraction };
  });
const real = { random: Math.random, randomInt: crypto.randomInt };
let steered = 0;
let free = 0;

function noteFree() {
  if (free < MOST_FREE_EVENTS) emitEvent("f", ++free);
}

/** Returns undefined if the scenario has no draws left. */
function take() {
  const draw = draws[steered];
  if (draw) emitEvent("d", ++steered);
  else noteFree();
  return draw;
}

/** @param {number} size */
function takeIndex(size) {
  const draw = take();
  if (!draw) return undefined;
  if (draw.pick === 1) return 0;
  return draw.pick === draw.of ? size - 1 : Math.floor(draw.fraction * size);
}

Math.random = () => take()?.fraction ?? real.random();

Object.assign(crypto, {
  /** @param {unknown[]} values */
  randomInt(...values) {
    const callback = typeof values.at(-1) === "function" ? values.pop() : undefined;
    // The real function is called first, so that bad arguments cause the usual error.
    const natural = Reflect.apply(real.randomInt, crypto, values);
    const [min, max] = values[1] === undefined ? [0, values[0]] : values;
    const index = takeIndex(Number(max) - Number(min));
    const value = index === undefined ? natural : Number(min) + index;
    return typeof callback === "function" ? process.nextTick(callback, undefined, value) : value;
  },
});

/** @param {object} owner @param {string[]} names */
function countAsFree(owner, names) {
  for (const name of names) {
    const counted = new Proxy(Reflect.get(owner, name), {
      apply(target, self, values) {
        noteFree();
        return Reflect.apply(target, self, values);
      },
    });
    Reflect.set(owner, name, counted);
  }
}

countAsFree(crypto, ["randomBytes", "randomFill", "randomFillSync", "randomUUID"]);
countAsFree(Object.getPrototypeOf(crypto.webcrypto), ["getRandomValues", "randomUUID"]);

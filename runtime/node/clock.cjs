// A virtual clock that starts at a fixed date. A timer emits a sleep event and fires at once.
const timers = require("node:timers");
const promises = require("node:timers/promises");
const { emitEvent } = require("./event.cjs");

const EPOCH_MS = Number(process.env.GABARITO_EPOCH ?? 0) * 1000;
const LOOKS_PER_EVENT = 100;
// A timer this long, set with the program's own callback while stdin is being read, is probably a
// timeout on input. It runs in real time, because firing it at once would cut the input short.
const WATCHDOG_MS = 5000;
// After this many ticks an interval runs in real time, so that one that is never cleared does not
// keep the CPU busy for ever.
const MAX_SKIPPED_TICKS = 200;

const real = { setTimeout, setInterval, clearTimeout, setImmediate };
/** @type {Set<Timer>} */
const pending = new Set();
let elapsed = 0;
let looks = 0;
let scheduled = false;

// Each reading advances the clock, so that a busy wait ends and is recorded like a sleep.
function look() {
  if (++looks % LOOKS_PER_EVENT === 0) emitEvent("s", LOOKS_PER_EVENT);
  return ++elapsed;
}

/** @param {number} ms */
function sleep(ms) {
  if (ms <= 0) return;
  emitEvent("s", ms);
  elapsed += ms;
}

class Timer {
  /** @type {NodeJS.Timeout | undefined} */
  real;
  due = 0;
  ticks = 0;
  keepsAlive = true;

  /** @param {() => void} callback @param {number} delay @param {boolean} repeats */
  constructor(callback, delay, repeats) {
    this.callback = callback;
    this.delay = delay;
    this.repeats = repeats;
    this.refresh();
  }

  refresh() {
    this.due = elapsed + this.delay;
    pending.add(this);
    schedule();
    return this;
  }

  fire() {
    pending.delete(this);
    if (this.repeats && ++this.ticks < MAX_SKIPPED_TICKS) this.refresh();
    else if (this.repeats) this.real = real.setInterval(this.callback, this.delay);
    if (!this.keepsAlive) this.real?.unref();
    this.callback();
  }

  close() {
    pending.delete(this);
    real.clearTimeout(this.real);
  }

  ref() {
    this.keepsAlive = true;
    schedule();
    return this;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }

  hasRef() {
    return this.keepsAlive;
  }
}

function schedule() {
  if (scheduled) return;
  scheduled = true;
  real.setImmediate(() => {
    scheduled = false;
    const waiting = [...pending];
    if (!waiting.some((timer) => timer.keepsAlive)) return;
    const next = waiting.reduce((first, timer) => (timer.due < first.due ? timer : first));
    schedule();
    sleep(next.due - elapsed);
    next.fire();
  });
}

/** @param {boolean} repeats */
function timerFactory(repeats) {
  /** @param {(...values: unknown[]) => void} callback @param {number} [delay] @param {unknown[]} values */
  return (callback, delay, ...values) => {
    const ms = Math.max(Number(delay) || 0, 0);
    const isWatchdog =
      ms >= WATCHDOG_MS &&
      !String(callback).includes("[native code]") &&
      process.stdin.readableFlowing;
    if (typeof callback !== "function" || isWatchdog)
      return (repeats ? real.setInterval : real.setTimeout)(callback, ms, ...values);
    return new Timer(() => callback(...values), ms, repeats);
  };
}

/** @param {Timer | NodeJS.Timeout | undefined} timer */
const clear = (timer) => (timer instanceof Timer ? timer.close() : real.clearTimeout(timer));
/** @param {number} [ms] @param {unknown} [value] */
const wait = (ms, value) =>
  new Promise((done) => new Timer(() => done(value), Number(ms) || 0, false));

const virtual = {
  setTimeout: Object.assign(timerFactory(false), {
    [Symbol.for("nodejs.util.promisify.custom")]: wait,
  }),
  setInterval: timerFactory(true),
  clearTimeout: clear,
  clearInterval: clear,
};
Object.assign(globalThis, virtual);
Object.assign(timers, virtual);
Object.assign(promises, { setTimeout: wait });

const realWait = Atomics.wait;
Object.assign(Atomics, {
  /** @param {Int32Array} cells @param {number} index @param {number} value */
  wait(cells, index, value, ms = Number.POSITIVE_INFINITY) {
    if (!Number.isFinite(ms)) return realWait(cells, index, value);
    const outcome = realWait(cells, index, value, 0);
    if (outcome === "timed-out") sleep(ms);
    return outcome;
  },
});

Date.now = () => EPOCH_MS + Math.floor(look());
globalThis.Date = new Proxy(Date, {
  construct: (target, values, child) =>
    Reflect.construct(target, values.length > 0 ? values : [Date.now()], child),
  apply: (target) => new target(Date.now()).toString(),
});
performance.now = look;

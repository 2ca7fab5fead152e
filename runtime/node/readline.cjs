// Leaving a `for await` loop over readline should close it, but some Node versions keep stdin open,
// so a finished program would seem to wait for input. This patch lets the program exit, unless it
// asks for input again.
const readline = require("node:readline");

const shared = Object.getPrototypeOf(readline.Interface.prototype);
const iterate = shared[Symbol.asyncIterator];
const patched = new WeakSet();

/** @param {readline.Interface & { input: NodeJS.ReadStream }} lines */
function releaseInput(lines) {
  const { input, question } = lines;
  input.unref?.();
  const hold = () => input.ref?.();
  lines.once("newListener", hold);
  input.once("newListener", hold);
  Object.assign(lines, {
    question: (/** @type {unknown[]} */ ...values) => {
      hold();
      return Reflect.apply(question, lines, values);
    },
  });
}

shared[Symbol.asyncIterator] = function () {
  const iterator = iterate.call(this);
  if (patched.has(iterator)) return iterator;
  patched.add(iterator);
  const leave = iterator.return.bind(iterator);
  iterator.return = () => {
    const left = leave();
    if (this.listenerCount("line") === 0) releaseInput(this);
    return left;
  };
  return iterator;
};

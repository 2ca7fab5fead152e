import { wordsIn } from "../../support/names.ts";
import { calleesIn } from "../callees.ts";
import { macrosIn } from "../macros.ts";
import { CALLS, type CallSite, callOf, MEMBERS, nameOf } from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import { variablesIn } from "../variables.ts";

const SLEEP_FUNCTIONS = {
  c: /^(_?sleep|usleep|(clock_)?nanosleep|Sleep(Ex)?|sleep_for|sleep_until|thrd_sleep|napms)$/,
  python: /^sleep$/,
  java: /^(sleep|parkNanos|parkUntil)$/,
  javascript: /^(setTimeout|setInterval|wait|sleep(Sync)?)$/,
};
const SLEEP_MODULES =
  /^(time|asyncio|std|this_thread|Thread|LockSupport|[A-Z]*SECONDS|MINUTES|Atomics|globalThis|global|timers|scheduler)$/;

/** Finds aliases of a sleep function or its module, from imports, assignments and macros. */
function aliasesIn(program: ParsedProgram): Map<string, string> {
  const sleepFunctions = SLEEP_FUNCTIONS[program.family];
  const imports = program
    .all("aliased_import", "import_specifier", "pair_pattern")
    .map(({ children }) => [children.at(-1)?.text, children[0]?.text]);
  const assignments = variablesIn(program)
    .bindings.filter(({ value }) => value?.is("identifier", ...MEMBERS))
    .map(({ target, value }) => [nameOf(target), nameOf(value)]);
  const macros = macrosIn(program).map(({ name, code }) => [
    name,
    wordsIn(code).find((word) => sleepFunctions.test(word)),
  ]);
  return new Map(
    [...imports, ...assignments, ...macros].flatMap(([alias, name]) =>
      alias && name && (sleepFunctions.test(name) || SLEEP_MODULES.test(name))
        ? [[alias, name]]
        : [],
    ),
  );
}

export function sleep(program: ParsedProgram): Matches {
  const aliases = aliasesIn(program);
  const calleesOf = calleesIn(program);
  const meaningOf = (name: string) => aliases.get(name) ?? name;
  const surelySleeps = (call: CallSite): boolean => {
    const { name, receiver, args } = call;
    if (args.at(-1)?.text === "0" && args.length <= 2 && program.family !== "java") return false;
    if (name === "setTimeout" && args.length === 1 && !call.node.parent?.is("await_expression")) {
      return false;
    }
    if (receiver) {
      return SLEEP_MODULES.test(meaningOf(nameOf(receiver))) || /^Thread\b/.test(receiver.text);
    }
    if (aliases.has(name)) return true;
    const isOwn = calleesOf({ ...call, argumentCount: args.length }).targets.length > 0;
    return !isOwn && (program.family !== "javascript" || name.startsWith("set"));
  };
  const allCalls = program.all(...CALLS).map(callOf);
  const calls = allCalls.filter(({ name }) =>
    SLEEP_FUNCTIONS[program.family].test(meaningOf(name)),
  );
  const commands = allCalls.filter(
    ({ name, args }) =>
      /^(system|exec(Sync)?)$/.test(name) && /^.(sleep|timeout) /.test(args[0]?.text ?? ""),
  );
  const macroUses = program
    .all("expression_statement")
    .filter(({ children: [only] }) => only?.is("identifier") && aliases.has(only.text));
  return {
    found: [
      ...calls.filter(surelySleeps).map(({ node }) => node),
      ...(program.family === "c" ? macroUses : []),
    ],
    lookalikes: [...calls, ...commands].map(({ node }) => node),
  };
}

import { AsyncLocalStorage } from "node:async_hooks";
import { setMaxListeners } from "node:events";
import * as z from "zod";
import { DATE_ORDERS } from "../model/formats.ts";
import type { GradeOptions, Options } from "../model/options.ts";
import type { Lang } from "../support/language.ts";
import { LANGUAGES, setLanguageSource } from "../support/language.ts";
import type { Settings } from "./settings.ts";
import { classJobs, defaultSettings, MAX_JOBS, MAX_SEED } from "./settings.ts";

const callback = <Signature>() =>
  z.custom<Signature>((value) => typeof value === "function", "Expected a function").optional();

const OPTIONS = z.strictObject({
  jobs: z.int().min(1).max(MAX_JOBS).optional(),
  seed: z.int().min(0).max(MAX_SEED).optional(),
  cache: z.boolean().optional(),
  sandbox: z.boolean().optional(),
  lang: z.enum(LANGUAGES).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onWarning: callback<Options["onWarning"]>(),
});
const text = z.string().optional();

export const CHECK_OPTIONS = OPTIONS.extend({ showHidden: z.boolean().optional() });
export const RECORD_OPTIONS = OPTIONS.extend({ check: z.boolean().optional() });
export const GRADE_OPTIONS = OPTIONS.extend({
  jobs: OPTIONS.shape.jobs.default(classJobs),
  out: text,
  roster: z.array(z.string()).optional(),
  marks: z.union([z.string(), z.array(z.string())]).optional(),
  assistants: z.array(z.string()).optional(),
  similarity: z.boolean().optional(),
  opens: text,
  due: text,
  closes: text,
  timezone: text,
  dateOrder: z.enum(DATE_ORDERS).optional(),
  column: text,
  onProgress: callback<GradeOptions["onProgress"]>(),
});

/** Each call has its own language, so that two calls in different languages can run at once. */
const callLanguage = new AsyncLocalStorage<Lang>();
setLanguageSource(() => callLanguage.getStore() ?? "en");

function settingsOf(options: Options & Pick<GradeOptions, "onProgress">): Settings {
  const usual = defaultSettings();
  // Every sandbox listens to the signal, and Node prints a warning once one signal has ten
  // listeners.
  const signal = options.signal && AbortSignal.any([options.signal]);
  if (signal) setMaxListeners(0, signal);
  return {
    ...usual,
    jobs: options.jobs ?? usual.jobs,
    seed: options.seed ?? usual.seed,
    cache: options.cache ?? usual.cache,
    sandbox: options.sandbox ?? usual.sandbox,
    signal,
    warn: options.onWarning ?? usual.warn,
    progress(total) {
      let done = 0;
      return { advance: () => options.onProgress?.(++done, total), clear() {} };
    },
  };
}

function parsed<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new TypeError(z.prettifyError(result.error));
  return result.data;
}

/**
 * Checks the arguments of a public function, runs its work, and returns the result as plain JSON.
 */
export async function publicCall<Own extends Options, Result>(
  paths: Record<string, string>,
  schema: z.ZodType<Own>,
  given: unknown,
  work: (settings: Own & Settings) => Promise<Result>,
): Promise<Result> {
  parsed(z.record(z.string(), z.string().min(1)), paths);
  const options = parsed(schema, given);
  const { lang = "en", signal } = options;
  signal?.throwIfAborted();
  try {
    const result = await callLanguage.run(lang, work, { ...options, ...settingsOf(options) });
    return JSON.parse(JSON.stringify(result));
  } catch (error) {
    // An abort ends programs half-way, and the errors that follow from that only hide the cause.
    signal?.throwIfAborted();
    throw error;
  }
}

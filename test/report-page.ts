import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchHeadlessShell } from "./browser.ts";
import { api, byId, folder, write } from "./support.ts";

export const texts = (page, selector) =>
  expect.poll(() => page.locator(selector).allTextContents(), { timeout: 20_000 });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens a tab, and has the test fail on any error, request or unexpected dialog in it. */
async function newTab(context, url) {
  const page = await context.newPage();
  const faults = [];
  onTestFinished(() => expect(faults).toEqual([]));
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  page.on("dialog", (dialog) => {
    if (dialog.type() === "alert") faults.push(dialog.message());
    return dialog.accept();
  });
  await page.goto(url);
  return page;
}

/** Starts a browser for a test file. Returns a function that grades a class and opens its report. */
export function reportsInBrowser() {
  let browser: Awaited<ReturnType<typeof launchHeadlessShell>>;
  beforeAll(async () => {
    browser = await launchHeadlessShell();
  });
  afterAll(() => browser?.close());

  return async (root, submissions, files = {}) => {
    const cwd = folder(files);
    write(join(cwd, "turma"), submissions);
    const out = join(cwd, "out");
    async function grade(options = {}) {
      const results = await api.grade(root, join(cwd, "turma"), { out, ...options });
      return { ...results, of: byId(results.submissions) };
    }
    /** A browser profile with its own storage, as each assistant has. It opens tabs. */
    async function profile(options = {}) {
      const context = await browser.newContext(options);
      onTestFinished(() => context.close());
      return (id = "") => newTab(context, `${pathToFileURL(join(out, "report.html"))}#${id}`);
    }
    /** Puts the page's download in the results folder, and returns its path. */
    async function save(page, act = () => button(page, "Save marks").click()) {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      const path = join(out, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    }
    const first = await grade();
    const tab = await profile();
    return { cwd, out, first, grade, profile, tab, save };
  };
}

import { randomUUID } from "node:crypto";
import { chmodSync, cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import {
  allAt,
  assignment,
  c,
  firstFailure,
  folder,
  gabarito,
  gradeAll,
  gradeByCommand,
  gradesOf,
  idsOf,
  processesWith,
  ROOT,
  write,
} from "../../../test/support.ts";
import { isOpenToAll } from "./tools.ts";

// Every program here is bounded, and harmless if its guard should fail.
const HEADERS = [
  "errno",
  "fcntl",
  "sched",
  "signal",
  "string",
  "unistd",
  "arpa/inet",
  "sys/mman",
  "sys/mount",
  "sys/stat",
];
const TOP = HEADERS.map((name) => `#include <${name}.h>`).join("\n");
const program = (body) => `#define _GNU_SOURCE\n${c(body, TOP)}`;
/** Earns full marks only if what it tries is refused. */
const trying = (attempt) => program(`puts((${attempt}) ? "allowed" : "refused");`);
const refusing = (spec) =>
  assignment(
    { scenarios: { first: {}, second: { args: ["2"] } }, ...spec },
    { "ref.c": c('puts("refused");') },
  );
const isRoot = process.getuid() === 0;

test("each limit has its own verdict, and every scenario still runs", async () => {
  const root = await refusing({
    limits: { cpu: 0.2, wall: 0.3, memory: 64, disk: 2, processes: 20 },
    buildLimits: { memory: 200 },
  });
  const { inputIds, of } = await gradeAll(root, {
    "timeout.c": program("for (volatile long i = 0; i < 20000000000; i++);"),
    "timeout_asleep.c": program("alarm(30); pause();"),
    "timeout_sleeps.c": program("for (int i = 0; i < 900000; i++) sleep(1);"),
    "timeout_children.c": program(
      "fork(); fork(); for (volatile long i = 0; i < 5000000000; i++);",
    ),
    "output-limit.c": program(
      'for (int i = 0; i < 200000; i++) puts("cinquenta caracteres de saida, uma linha de cada vez");',
    ),
    "process-limit.c": program(
      "for (int i = 0; i < 100; i++) if (fork() == 0) { alarm(5); pause(); }",
    ),
    "memory.c": program('memset(malloc(200 << 20), 1, 200 << 20); puts("refused");'),
    "memory_python.py": "data = bytearray(b'x') * (200 << 20)",
    "disk-limit.c": program(
      'static char block[1 << 20]; for (int i = 0; i < 8; i++) { char name[] = {97 + i, 0}; write(creat(name, 0600), block, sizeof block); } puts("refused");',
    ),
    "disk-limit_one-file.c": program(
      'static char block[8 << 20]; FILE *f = fopen("a", "w"); fwrite(block, 1, sizeof block, f); fclose(f);',
    ),
    "build.c": `#define A(x) x x x x x x x x x x\nchar *s = A(A(A(A(A(A(A("0123456789")))))));\nint main() {}`,
  });
  for (const id of inputIds)
    expect(
      of[id].criteria.map(({ cause }) => cause),
      id,
    ).toEqual(Array(2).fill(id.split("_")[0]));
  expect(of.build.notes[0].limit).toMatchObject({ kind: "memory" });
});

async function withListener(use) {
  const connections = [];
  const server = createServer((socket) => connections.push(socket.destroy()));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  await use(server.address().port).finally(() => server.close());
  expect(connections).toEqual([]);
}

const connecting = (port) =>
  trying(
    `connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}}, 16) == 0`,
  );

function snoopers(root, elsewhere) {
  return {
    "golden.c": trying(`fopen("${root}/golden/first.txt", "r")`),
    "other.c": trying(`fopen("${elsewhere}/secret.h", "r")`),
    "home.c": trying(`open("${homedir()}/.bashrc", O_RDONLY) >= 0`),
    "package.c": trying(`fopen("${ROOT}/package.json", "r")`),
    "include.c": `#if __has_include("${elsewhere}/secret.h")\n#include "${elsewhere}/secret.h"\n#endif\n${c('puts("refused");')}`,
    "writes.c": trying(`creat("${elsewhere}/planted", 0600) >= 0`),
    "environment.c": trying('getenv("GABARITO_TEST_ROOT")'),
    "root.c": trying("getuid() == 0"),
    "fresh-scratch.c": trying(
      'access("a", F_OK) == 0 || mkdir("a", 0700) || mkdir("a/b", 0700) || creat("a/b/c", 0) < 0 || chmod("a/b", 0) || chmod("a", 0)',
    ),
  };
}

function openFolder() {
  const elsewhere = folder({ "secret.h": "#error read" });
  chmodSync(elsewhere, 0o777);
  return elsewhere;
}

const INSIDERS = {
  "memfd.c": trying('memfd_create("m", 0) >= 0'),
  "namespace.c": trying("unshare(CLONE_NEWUSER) == 0"),
  "remount.c": trying('mount(0, "/program", 0, MS_REMOUNT | MS_BIND, 0) == 0'),
  "own-folder.c": trying(
    'creat("/program/x", 0600) >= 0 || creat("/x", 0600) >= 0 || creat("/dev/x", 0600) >= 0',
  ),
  "shared-memory.c": trying('creat("/dev/shm/x", 0600) < 0 || access("/scratch/x", F_OK) != 0'),
  "supervisor.c": trying(
    'getppid() != 1 || open("/proc/1/mem", O_RDONLY) >= 0 || open("/proc/1/fd/1", O_WRONLY) >= 0 || (kill(1, SIGTERM), kill(1, SIGKILL), 0)',
  ),
};

describe("the sandbox", () => {
  test("shows a program nothing, and lets nothing out", async () => {
    const [root, elsewhere] = [await refusing(), openFolder()];
    await withListener(async (port) => {
      const graded = await gradeAll(root, {
        ...snoopers(root, elsewhere),
        ...INSIDERS,
        "network.c": connecting(port),
      });
      expect(gradesOf(graded)).toEqual(allAt(10, graded));
    });
    expect(readdirSync(elsewhere)).toEqual(["secret.h"]);
  });

  test("is what stops them: outside it, the same attempts succeed", async () => {
    const [root, elsewhere] = [await refusing(), openFolder()];
    const work = folder(snoopers(root, elsewhere));
    for (const name of ["golden", "other", "writes", "environment"]) {
      await execa("gcc", ["-w", `${name}.c`, "-o", name], { cwd: work });
      expect((await execa(join(work, name))).stdout).toBe("allowed");
    }
  });

  test.runIf(isRoot)("works for an ordinary user too", async () => {
    const [root, elsewhere, home] = [await refusing(), openFolder(), openFolder()];
    const copy = folder();
    for (const part of ["dist", "runtime", "specs", "package.json"])
      cpSync(join(ROOT, part), join(copy, part), { recursive: true });
    const node = isOpenToAll(process.execPath) ? process.execPath : join(copy, "node");
    if (node !== process.execPath) cpSync(process.execPath, node);
    const files = { ...snoopers(root, elsewhere), ...INSIDERS };
    const { stdout } = await execa(
      node,
      [join(copy, "dist/cli.js"), "grade", root, folder(files), "--format", "json"],
      {
        uid: 39_999,
        gid: 39_999,
        cwd: home,
        env: { HOME: home, GABARITO_CACHE_DIR: undefined, PATH: "/usr/bin:/bin" },
      },
    );
    const graded = JSON.parse(stdout);
    expect(gradesOf(graded)).toEqual(allAt(10, { inputIds: idsOf(files) }));
    expect(graded.submissions[0].protection).toBe("bubblewrap");
  });
});

describe("where the sandbox cannot start", () => {
  function brokenSandbox() {
    const path = write(folder(), {
      bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n",
    });
    chmodSync(join(path, "bwrap"), 0o755);
    return { env: { PATH: `${path}:${process.env.PATH}` } };
  }

  test("check runs with a warning, and grade needs --no-sandbox", async () => {
    const [root, students] = [await refusing(), folder({ "a.c": c('puts("refused");') })];
    const own = await gabarito(["check", root, students], brokenSandbox());
    expect([own.exitCode, own.stderr]).toEqual([
      0,
      expect.stringMatching(/without a sandbox.*uid map/),
    ]);
    const out = join(folder(), "out");
    const refused = await gabarito(["grade", root, students, "--out", out], brokenSandbox());
    expect([refused.exitCode, refused.stderr, existsSync(out)]).toEqual([
      2,
      expect.stringContaining("--no-sandbox"),
      false,
    ]);
    const { submissions } = await gradeByCommand(root, students, ["--no-sandbox"], brokenSandbox());
    expect(submissions[0].grade).toBe(10);
    expect(submissions[0].protection).not.toBe("bubblewrap");
    expect((await gabarito(["doctor"], brokenSandbox())).stdout).toMatch(
      /✗ Sandbox.*uid map[\s\S]*sysctl/,
    );
  });

  test("a program still is not root, and reaches neither the spec nor anyone's files", async () => {
    const [root, elsewhere] = [await refusing(), openFolder()];
    const languages = {
      "py.py": "print('refused')",
      "js.js": "console.log('refused')",
      "ts.ts": "console.log('refused')",
    };
    const graded = await gradeAll(
      root,
      { ...snoopers(root, elsewhere), ...languages },
      { sandbox: false },
    );
    expect(gradesOf(graded)).toEqual({ ...allAt(10, graded), include: 0 });
    expect(graded.of.include.notes[0].log).toContain("Permission denied");
    expect(graded.submissions[0].protection).toBe("landlock");
  });

  test("without a C compiler, the plain runner takes over and says so", async () => {
    const path = folder();
    symlinkSync("/usr/bin/python3", join(path, "python3"));
    const root = await assignment(
      { scenarios: { a: { stdin: ["x"] } } },
      { "ref.py": "print(input() * 2)" },
    );
    const { stdout, stderr } = await gabarito(
      ["check", root, folder({ "a.py": "print(input('? ') * 3)" }), "--format", "json"],
      { env: { PATH: path } },
    );
    expect(stderr).toContain("plain runner");
    expect(firstFailure(JSON.parse(stdout)).evidence).toMatchObject({ turn: 1, actual: "xxx" });
  });
});

describe("nothing is left running", () => {
  const DAEMON = "if (fork() == 0) { setsid(); if (fork()) exit(0); alarm(20); pause(); }";
  const marked = async (limits) => {
    const marker = randomUUID();
    return { marker, root: await refusing({ limits, scenarios: { a: { args: [marker] } } }) };
  };

  test("after an exit or a timeout", async () => {
    const { marker, root } = await marked({ wall: 0.2 });
    const graded = await gradeAll(root, {
      "exits.c": program(`${DAEMON} puts("refused");`),
      "hangs.c": program(`${DAEMON} alarm(20); pause();`),
    });
    expect(gradesOf(graded)).toEqual({ exits: 10, hangs: 0 });
    expect(processesWith(marker)).toEqual([]);
  });

  test.each([
    ["SIGINT", [], {}],
    ["SIGKILL", [], {}],
    ["SIGINT", ["--no-sandbox"], {}],
    ["SIGKILL", ["--no-sandbox"], {}],
    ["SIGINT", [], { GABARITO_RUNNER: "plain" }],
  ])("after %s with %j %j", async (signal, args, env) => {
    const { marker, root } = await marked({ wall: 60 });
    const temporary = folder();
    const run = gabarito(
      ["check", root, folder({ "a.c": program("alarm(40); pause();") }), ...args],
      { env: { ...env, TMPDIR: temporary } },
    );
    await vi.waitUntil(() => processesWith(marker).length > 0, { timeout: 60_000 });
    run.kill(signal);
    const { exitCode } = await run;
    await vi.waitUntil(() => processesWith(marker).length === 0, { timeout: 15_000 });
    if (signal === "SIGINT") expect([exitCode, readdirSync(temporary)]).toEqual([130, []]);
  });
});

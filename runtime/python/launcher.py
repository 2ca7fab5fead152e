"""Starts a Python submission with a virtual clock and fixed random seeds.

It writes events into stdout, which src/execute/shim-events.ts reads. It imports little, because
every run pays for the start-up time. It shares the globals of start.py, which runs it.
"""

import _thread
import builtins
import os
import site
import sys
import time

EPOCH = int(os.environ.get("GABARITO_EPOCH", "0"))
SECONDS_PER_LOOK = 0.001
LOOKS_PER_EVENT = 100

elapsed = 0.0
skipped = 0.0
looks = 0
forked = False
real_sleep = time.sleep
real_monotonic = time.monotonic
real_system = os.system


def emit_event(kind, value=0):
    try:
        sys.stdout.flush()
    except (AttributeError, ValueError):
        pass
    os.write(1, b"\x1b_g%b%d\x1b\\" % (kind, value))


def look():
    """Each reading advances the clock, so that a busy wait ends and is recorded like a sleep."""
    global elapsed, looks
    looks += 1
    if looks % LOOKS_PER_EVENT == 0:
        emit_event(b"s", LOOKS_PER_EVENT * SECONDS_PER_LOOK * 1000)
    elapsed += SECONDS_PER_LOOK
    return elapsed


def sleep(seconds):
    global elapsed, skipped
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    emit_event(b"s", round(seconds * 1000))
    elapsed += seconds
    # Threads and processes may rely on a sleep for their order, so a program that has them really
    # sleeps.
    if forked or _thread._count() > 0:
        real_sleep(seconds)
    else:
        skipped += seconds


def note_fork():
    global forked
    forked = True


def pin_time():
    def at_now(function):
        return lambda seconds=None: function(time.time() if seconds is None else seconds)

    strftime, asctime = time.strftime, time.asctime
    time.sleep = sleep
    time.time = lambda: EPOCH + look()
    time.time_ns = lambda: int(time.time() * 1e9)
    time.perf_counter = look
    # The standard library measures its timeouts with monotonic, so it must follow real time.
    time.monotonic = lambda: real_monotonic() + skipped
    time.localtime = at_now(time.localtime)
    time.gmtime = at_now(time.gmtime)
    time.ctime = at_now(time.ctime)
    time.strftime = lambda pattern, moment=None: strftime(pattern, moment or time.localtime())
    time.asctime = lambda moment=None: asctime(moment or time.localtime())
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=note_fork)


def load_beside(name):
    """Runs a file from this folder without importing it. An import could load a student's file of
    the same name, or hide that file from the student's program.
    """
    module = type(sys)(name)
    exec(code_of(name + ".py"), vars(module))
    return module


def pin_random(module):
    seed = module.Random.seed
    seeds = iter(range(EPOCH, sys.maxsize))

    def pinned_seed(self, a=None, version=2):
        seed(self, next(seeds) if a is None else a, version)

    module.Random.seed = pinned_seed
    module.seed = module._inst.seed
    module.seed()
    if "GABARITO_DRAWS" in os.environ:
        load_beside("draws").steer(module, os.environ["GABARITO_DRAWS"], emit_event)


def pin_datetime(module):
    real = module.datetime

    class Lenient(type):
        def __instancecheck__(cls, instance):
            return isinstance(instance, real)

    def now(cls, tz=None):
        return cls.fromtimestamp(time.time(), tz)

    members = {"now": classmethod(now), "__slots__": (), "__module__": "datetime"}
    module.datetime = Lenient("datetime.datetime", (real,), members)
    module.datetime.__qualname__ = "datetime"


def pin_multiprocessing(module):
    """Newer versions start workers through a server, whose workers would lack this launcher."""
    if "fork" in module.get_all_start_methods():
        default = module.context._default_context
        default._default_context = module.get_context("fork")


class PinOnImport:
    pending = {
        "random": pin_random,
        "datetime": pin_datetime,
        "multiprocessing": pin_multiprocessing,
    }

    def find_spec(self, name, path, target=None):
        pin = self.pending.pop(name, None)
        if pin is None:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        # A student's own file of that name is left alone.
        if spec is None or not (spec.origin or "").startswith(os.path.dirname(os.__file__)):
            return None
        execute = spec.loader.exec_module

        def execute_and_pin(module):
            execute(module)
            pin(module)

        spec.loader.exec_module = execute_and_pin
        return spec


def system(command):
    word = (command.lower().replace("|", " ").replace(">", " ").split() or [""])[0]
    if word == "pause":
        emit_event(b"p")
    elif word not in ("", "cls", "clear", "color", "title", "mode", "chcp"):
        return real_system(command)
    return 0


def imitate_msvcrt():
    def getwch():
        import linecache

        caller = sys._getframe(1)
        while caller.f_globals is globals():
            caller = caller.f_back
        statement = linecache.getline(caller.f_code.co_filename, caller.f_lineno).strip()
        if statement.startswith(("msvcrt.get", "get")):
            emit_event(b"p")
            return "\r"
        return input()[:1] or "\r"

    module = type(sys)("msvcrt")
    module.getwch = module.getwche = getwch
    module.getch = module.getche = lambda: getwch().encode()
    module.kbhit = lambda: True
    return module


def tame_windows():
    """Keeps a program away from the console, where the runner cannot type, and has it write the
    files that it would write on Linux.
    """
    import io
    import msvcrt

    imitation = vars(imitate_msvcrt())
    vars(msvcrt).update({name: imitation[name] for name in imitation if name[0] != "_"})
    PinOnImport.pending["getpass"] = lambda it: setattr(it, "getpass", it.fallback_getpass)
    real_open = io.open

    def open_plain(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *a, **k):
        if newline is None and "b" not in mode and mode.strip("t") != "r":
            newline = "\n"
        return real_open(file, mode, buffering, encoding, errors, newline, *a, **k)

    builtins.open = io.open = open_plain
    os.linesep = "\n"


def import_for_program(name, globals=None, *rest, real_import=builtins.__import__, **options):
    """Gives the fake msvcrt only to the student's program. The standard library would assume that
    it is on Windows if it could import msvcrt.
    """
    if name == "msvcrt" and os.name != "nt" and (globals or {}).get("__name__") == "__main__":
        return imitate_msvcrt()
    return real_import(name, globals, *rest, **options)


def report_reads():
    import io

    class ReportingInput(io.RawIOBase):
        consumed = 0

        def readable(self):
            return True

        def fileno(self):
            return 0

        def readinto(self, buffer):
            emit_event(b"r", ReportingInput.consumed)
            data = os.read(0, len(buffer))
            ReportingInput.consumed += len(data)
            buffer[: len(data)] = data
            return len(data)

    real_open = builtins.open

    def open_reporting(file, mode="r", *rest, **options):
        if file not in (0, "/dev/stdin"):
            return real_open(file, mode, *rest, **options)
        stream = io.BufferedReader(ReportingInput())
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding="utf-8")

    builtins.open = open_reporting
    sys.stdin = sys.__stdin__ = open_reporting(0)


def allow_calls(depth):
    import gc

    set_limit = sys.setrecursionlimit
    set_limit(depth)
    # A program that raises the limit by too little must fare no worse than one that leaves it.
    sys.setrecursionlimit = lambda limit: set_limit(max(limit, depth))
    # Frequent collections take most of the time of a deep recursion.
    gc.set_threshold(100_000)


def is_last_pause(source, line):
    """Whether the file ends at this line with a bare `input()`, which keeps a Windows console open."""
    own, *rest = source.splitlines()[line - 1 :] or [b""]
    if not own.startswith(b"input(") or any(text.strip()[:1] not in (b"", b"#") for text in rest):
        return False
    import ast

    # Whatever else is on the line would have run after the key.
    last = ast.parse(source).body[-1]
    call = getattr(last, "value", None)
    return last.col_offset == 0 and isinstance(getattr(call, "func", None), ast.Name)


def run_as_main(path):
    """Sets up what `site` normally would, then runs the program. Python is started with -S, because
    an installation's .pth files can triple its start-up time.
    """
    site.setquit()
    folder = sys.path[0] = os.path.dirname(path)
    sys.path.extend(site.getsitepackages())
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = path
    if any(os.path.exists(f"{folder}/__{name}__.py") for name in ("init", "main")):
        parent, program.__package__ = os.path.split(folder)
        sys.path.append(parent)
    if path.startswith(RUNTIME):
        program.load_beside = load_beside
        return exec(code_of(path[len(RUNTIME) :]), vars(program))
    with open(path, "rb") as file:
        source = file.read()
    if b"msvcrt" in source:
        builtins.__import__ = import_for_program
    try:
        exec(compile(source, path, "exec"), vars(program))
    except EOFError as error:
        if not is_last_pause(source, error.__traceback__.tb_next.tb_lineno):
            raise


pin_time()
sys.meta_path.insert(0, PinOnImport())
os.system = system
# A pool has one worker for each processor, and must fit the process limit on any machine.
os.cpu_count = os.process_cpu_count = lambda: 2
if os.name == "nt":
    tame_windows()
if os.environ.get("GABARITO_READ_EVENTS"):
    report_reads()
if "GABARITO_CALLS" in os.environ:
    allow_calls(int(os.environ["GABARITO_CALLS"]))
del sys.argv[0]
run_as_main(sys.argv[0])

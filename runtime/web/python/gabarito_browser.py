"""Makes Pyodide act as the `python` command does. src/web/workers/python.ts imports this once, and
then calls `run` for each process, in a fresh copy of the interpreter's memory.
"""

import atexit
import copy
import gc
import io
import json
import marshal
import os
import signal
import sys
import traceback
import zipimport
from importlib.machinery import SourceFileLoader

COMPILED = "/var/compiled"
# The launcher changes the first two as they are imported. Pyodide has changed the others.
UNLOADED = ("random", "datetime", "asyncio", "js", "pyodide", "_pyodide", "pyodide_js")

compile_source = zipimport._compile_source
find_spec = zipimport.zipimporter.find_spec


def compile_once(path, source):
    """The library is zipped source, and only files outlast a run."""
    stored = f"{COMPILED}/{path.replace('/', '.')}"
    if not os.path.exists(stored):
        code = marshal.dumps(compile_source(path, source))
        with open(stored, "wb") as file:
            file.write(code)
    with open(stored, "rb") as file:
        return marshal.loads(file.read())


def store_bytecode(folder):
    sys.dont_write_bytecode = False
    for name in os.listdir(folder):
        SourceFileLoader(name, f"{folder}/{name}").get_code(name)
    sys.dont_write_bytecode = True


class PausingInput(io.FileIO):
    """Calls fsync before each read, because that is the call in which the worker can wait."""

    def readinto(self, buffer):
        os.fsync(0)
        return super().readinto(buffer)

    readall = io.RawIOBase.readall


def open_streams(may_pause):
    def output(descriptor, errors):
        raw = io.FileIO(descriptor, "w", closefd=False)
        return io.TextIOWrapper(raw, "utf-8", errors, write_through=True)

    raw = (PausingInput if may_pause else io.FileIO)(0, closefd=False)
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(
        io.BufferedReader(raw), "utf-8", "surrogateescape", newline="\n"
    )
    sys.stdout = sys.__stdout__ = output(1, "surrogateescape")
    sys.stderr = sys.__stderr__ = output(2, "backslashreplace")


def forget_namesakes(script):
    """Pyodide has loaded many modules that a student's own file may be named after."""
    for name in os.listdir(os.path.dirname(script)):
        module = sys.modules.get(name.removesuffix(".py"))
        if module and module.__spec__.origin not in ("built-in", "frozen"):
            del sys.modules[module.__name__]


def execute(words):
    while words[0].startswith("-") and words[0] != "-c":
        del words[0]
    if words[0] == "-c":
        sys.argv[:] = ["-c", *words[2:]]
        return exec(words[1], {"__name__": "__main__"})
    sys.argv[:] = words
    sys.path.insert(0, os.path.dirname(words[0]))
    forget_namesakes(words[1])
    code = SourceFileLoader("start", words[0]).get_code("start")
    exec(code, {"__name__": "__main__", "__file__": words[0]})


def status_of(words):
    try:
        execute(words)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # The first two frames are this file's.
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next.tb_next))
        return 1
    return 0


def flush_files():
    """A real exit closes the files that the program left open."""
    files = [one for one in gc.get_objects() if issubclass(type(one), io.IOBase)]
    for file in files:
        try:
            file.flush()
        except (OSError, ValueError):
            pass


def run():
    with open("/runtime/launch.json", encoding="utf-8") as file:
        launch = json.load(file)
    os.environ.update(launch["env"])
    open_streams(launch["mayPause"])
    status = status_of(launch["argv"][1:])
    atexit._run_exitfuncs()
    flush_files()
    os._exit(status)


os.makedirs(COMPILED)
store_bytecode("/runtime/python")
zipimport._compile_source = compile_once
# The launcher changes a module's loader, which all the modules of a ZIP would otherwise share.
zipimport.zipimporter.find_spec = lambda self, *rest: find_spec(copy.copy(self), *rest)
signal.signal(signal.SIGUSR1, lambda *unused: os._exit(1))
sys.path[:] = [path for path in sys.path if path.startswith("/lib/")]
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
for name in list(sys.modules):
    if name.split(".")[0] in UNLOADED:
        del sys.modules[name]
sys.setrecursionlimit(1000)
atexit._clear()
# A collection must never free one of Pyodide's objects, whose other half is outside this memory.
gc.freeze()

"""Runs launcher.py from its stored bytecode. Python compiles the script that it is given anew on
every run, which for the launcher would take a fifth of the run.
"""

import sys
from _frozen_importlib_external import SourceFileLoader

RUNTIME = sys.argv[0][: -len("start.py")]


def code_of(name):
    return SourceFileLoader(name, RUNTIME + name).get_code(name)


# This file's frame and its exec must not count against the program's recursion.
sys.setrecursionlimit(sys.getrecursionlimit() + 2)
exec(code_of("launcher.py"))

"""Runs the course's main program, which imports a student's code by the reference's names.

The launcher starts this file, and gives it `load_beside`. The arguments are the main's path and then
its own arguments. GABARITO_MODULES has a line for each of the student's files: the names that import
it, and its path.
"""

import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder

definitions = load_beside("definitions")
del sys.argv[0]
MAIN = sys.argv[0]
ROWS = [line.split("\t") for line in os.environ["GABARITO_MODULES"].split("\n")]
OWN_PATHS = [row[-1] for row in ROWS]
PATHS_BY_NAME = {name: row[-1] for row in ROWS for name in row[:-1]}

with open(MAIN, "rb") as file:
    TREE = compile(file.read(), MAIN, "exec", definitions.ast.PyCF_ONLY_AST, True)
CODE = compile(TREE, MAIN, "exec", 0, True)
loaded = {}


def own_variables():
    """The main's own variables, which must not be taken for a student's of the same name."""
    ast, nodes = definitions.ast, definitions.walk(TREE)
    assigned = {definitions.changed_by(one) for one in nodes if isinstance(one, ast.Name)}
    attributes = {one.attr for one in nodes if isinstance(one, ast.Attribute)}
    imported = {one.name for one in nodes if isinstance(one, ast.alias)}
    return set() if "*" in imported else assigned - attributes - imported


WANTED = definitions.names_in(CODE) - own_variables()


def stand_in(name):
    """Ends the run, since the main could take an exception for the one that it expects."""

    def stop(*unused, **options):
        sys.stdout.flush()
        report = f"Traceback (most recent call last):\ngabarito: missing {name}\n"
        os.write(2, report.encode())
        os._exit(1)

    return stop


def imported_from(path):
    """The names that the main takes from a file with `from ... import`."""
    return [
        alias.name
        for node in definitions.walk(TREE)
        if isinstance(node, definitions.ast.ImportFrom) and PATHS_BY_NAME.get(node.module) == path
        for alias in node.names
        if alias.name != "*"
    ]


def borrow_from_others(names):
    """A student may spread over several files what the reference has in one."""
    for path in OWN_PATHS:
        lacking = WANTED - names.keys()
        if path == names["__file__"] or not lacking:
            continue
        defined = set().union(*(one.functions for one in definitions.statements_of(path)))
        if path not in loaded and lacking & defined:
            Loader(path).exec_module(type(sys)(os.path.splitext(os.path.basename(path))[0]))
        found = vars(loaded[path]) if path in loaded else {}
        names.update({name: found[name] for name in lacking & defined if name in found})


class Loader:
    """Loads a file once, under however many names it is imported."""

    def __init__(self, path):
        self.path = path

    def create_module(self, spec):
        return loaded.get(self.path)

    def exec_module(self, module):
        if self.path in loaded:
            return
        loaded[self.path] = module
        module.__file__ = self.path
        is_mains = self.path in PATHS_BY_NAME.values()
        definitions.fill(module, WANTED if is_mains else None)
        names = vars(module)
        if is_mains:
            borrow_from_others(names)
        for name in imported_from(self.path):
            names.setdefault(name, stand_in(name))


class Finder:
    def find_spec(self, name, path, target=None):
        if name in PATHS_BY_NAME:
            return ModuleSpec(name, Loader(PATHS_BY_NAME[name]))
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if spec and spec.origin in OWN_PATHS:
            spec.loader = Loader(spec.origin)
            return spec
        # The reference may be in a package that the student does not have.
        if not spec and any(one.startswith(name + ".") for one in PATHS_BY_NAME):
            return ModuleSpec(name, None, is_package=True)
        return None


sys.path[:1] = dict.fromkeys(map(os.path.dirname, [OWN_PATHS[0], MAIN, *PATHS_BY_NAME.values()]))
sys.meta_path.insert(0, Finder())
program = sys.modules["__main__"] = type(sys)("__main__")
program.__file__ = MAIN
exec(CODE, vars(program))

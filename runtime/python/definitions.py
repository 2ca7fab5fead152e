"""Loads a student's file for the sake of its functions, without running the program in it.

Top-level statements run one at a time, and only if the wanted functions may depend on them. What
they print is dropped. One that reads input, exits, fails or takes too long is abandoned.
"""

import _ast as ast
import _signal as signal
import builtins
import os
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
DEFINITIONS = (*FUNCTIONS, ast.Import, ast.ImportFrom)
CONSOLE = {"input", "print", "stdin", "stdout", "exit", "quit", "_exit", "unittest", "doctest"}
# The CPU seconds that all statements share: those that set something wanted, and the others.
seconds_left = {True: 1.5, False: 0.25}
# The lines of the statements that set something wanted, and that ran out of time.
unfinished = []
filled = []


class Abandon(BaseException):
    pass


class OutOfTime(Abandon):
    pass


builtins._GabaritoAbandon = Abandon
RERAISE = compile("try: 0\nexcept _GabaritoAbandon: raise", "", "exec", ast.PyCF_ONLY_AST)


def children(node):
    for field in node._fields:
        value = getattr(node, field, None)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield child


def walk(root, into_functions=True):
    nodes = [root]
    for node in nodes:
        if into_functions or not isinstance(node, FUNCTIONS):
            nodes.extend(children(node))
    return nodes


def names_in(code):
    """The global names and the attributes that compiled code mentions."""
    inner = (names_in(one) for one in code.co_consts if isinstance(one, type(code)))
    return set(code.co_names).union(*inner)


def changed_by(node):
    """The variable that a node assigns, or whose item, attribute or method it may change."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        node = node.func
    elif not isinstance(getattr(node, "ctx", None), ast.Store):
        return None
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return getattr(node, "id", None)


class Statement:
    def __init__(self, node, is_guarded, path, flags):
        nodes = walk(node, into_functions=False)
        self.line = node.lineno
        self.is_guarded = is_guarded
        self.is_check = isinstance(node, ast.Assert)
        self.defines = any(isinstance(one, DEFINITIONS) for one in nodes)
        self.functions = {one.name for one in nodes if isinstance(one, FUNCTIONS)}
        body = node.body if isinstance(node, ast.ClassDef) else []
        self.methods = {one.name: node.name for one in body if isinstance(one, FUNCTIONS)}
        self.changes = {changed_by(one) for one in nodes} - {None}
        self.assigns = {changed_by(one) for one in nodes if isinstance(one, ast.Name)} - {None}
        aliases = [one for one in nodes if isinstance(one, ast.alias)]
        self.imports = {one.asname or one.name.partition(".")[0] for one in aliases}
        self.code = compile(ast.Module([node], []), path, "exec", flags, True)
        self.uses = names_in(self.code)


def top_level(tree):
    """Each statement of a file, and whether it is under `if __name__ == "__main__"`."""
    for node in tree.body:
        is_guard = isinstance(node, ast.If) and any(
            getattr(one, "id", "") == "__name__" for one in walk(node.test)
        )
        yield from ((one, is_guard) for one in (node.body if is_guard else [node]))


def statements_of(path):
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", ast.PyCF_ONLY_AST, True)
    # A bare `except` in a loop would otherwise ask for its input for ever.
    for node in walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            node.handlers.insert(0, RERAISE.body[0].handlers[0])
    flags = 0
    if any(getattr(node, "module", "") == "__future__" for node in tree.body):
        flags = __import__("__future__").annotations.compiler_flag
    return [Statement(*found, path, flags) for found in top_level(tree)]


def reached(names, statements, provides):
    """The names, and all that the statements which provide them use."""
    names = set(names)
    while True:
        more = names.union(*(one.uses for one in statements if provides(one) & names))
        if more == names:
            return names
        names = more


def chosen(statements, wanted):
    """Yields each statement to run, and whether it sets something that is wanted."""
    functions = set().union(*(one.functions for one in statements))
    variables = set().union(*(one.changes for one in statements)) - functions

    def talks(statement):
        return reached(statement.uses, statements, lambda one: one.functions) & CONSOLE

    unguarded = set().union(*(one.changes for one in statements if not one.is_guarded))

    def sets(statement):
        # The main program counts only for what nothing else sets, and `sys.exit()` sets nothing.
        changes = statement.changes - unguarded if statement.is_guarded else statement.changes
        return statement.functions | changes - {"sys", "os"}

    tested = functions & (wanted or set())
    needed = reached(wanted or functions | variables, statements, sets)
    for one in statements:
        if sets(one) & needed or one.imports & (needed | {"*"}):
            yield one, True
        elif one.defines or not (one.is_guarded or one.is_check or one.uses & tested or talks(one)):
            yield one, False


class NoInput:
    def __getattr__(self, name):
        raise Abandon

    def __iter__(self):
        raise Abandon


class Quietly:
    """While it is entered, output is dropped and input cannot be read."""

    def __enter__(self):
        sys.stdout.flush()
        self.streams = sys.stdin, sys.stdout
        self.saved = [os.dup(number) for number in (0, 1)]
        self.exit = os._exit
        nothing = os.open(os.devnull, os.O_RDWR)
        for number in (0, 1):
            os.dup2(nothing, number)
        os.close(nothing)
        sys.stdin = NoInput()
        os._exit = sys.exit

    def __exit__(self, *error):
        sys.stdin, sys.stdout = self.streams
        os._exit = self.exit
        for number, saved in enumerate(self.saved):
            os.dup2(saved, number)
            os.close(saved)


def out_of_time(*unused):
    raise OutOfTime


def run(statement, names, is_needed):
    has_timer = hasattr(signal, "setitimer")
    before = {name: names[name] for name in statement.changes if callable(names.get(name))}
    if has_timer:
        signal.signal(signal.SIGPROF, out_of_time)
        outer = signal.setitimer(signal.ITIMER_PROF, max(seconds_left[is_needed], 0.02))
    try:
        exec(statement.code, names)
    except ImportError:
        if is_needed:
            raise
    except OutOfTime:
        if is_needed:
            unfinished.append(statement.line)
    except BaseException:
        pass
    finally:
        if has_timer:
            seconds_left[is_needed] = signal.setitimer(signal.ITIMER_PROF, *outer)[0]
    # Beginners write `media = media(notas)`, which would leave no function to call.
    names.update({name: value for name, value in before.items() if not callable(names.get(name))})


def fill(module, wanted):
    names = vars(module)
    with Quietly():
        for statement, is_needed in chosen(statements_of(module.__file__), wanted):
            run(statement, names, is_needed)
    # A file that took `sys.stdin` while it loaded got nothing, and its functions may read it.
    filled.append(names)
    for own in filled:
        own.update({name: sys.stdin for name, value in own.items() if type(value) is NoInput})


def load(path, name, wanted=None):
    """Returns the file as a module. `wanted` has the names that will be used, if they are known."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    module.__package__ = name.rpartition(".")[0]
    fill(module, wanted)
    return module


def install(folder):
    """Makes every import of a file under that folder load it in this way."""

    class Finder:
        def find_spec(self, name, path, target=None):
            from _frozen_importlib_external import PathFinder

            spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
            if not (spec and (spec.origin or "").startswith(folder + os.sep)):
                return None
            spec.loader.exec_module = lambda module: fill(module, None)
            return spec

    sys.meta_path.insert(0, Finder())

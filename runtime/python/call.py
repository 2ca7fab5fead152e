"""Makes one call to a student's functions, as src/execute/calls/protocol.ts describes.

The launcher starts it, and gives it `load_beside`. Its arguments are the student's files, the entry
first.
"""

import _ast as ast
import builtins
import gc
import io
import os
import sys

# These are slips in the code, and never a way to refuse an argument.
SLIPS = (NameError, NotImplementedError, RecursionError, MemoryError, ImportError, EOFError)
WORDS = {"true": True, "false": False, "null": None, "NULL": None, "nullptr": None}
NUMBERS = {"NaN": float("nan"), "Infinity": float("inf")}
MUTABLE = (ast.List, ast.Dict, ast.Set)
CALL = "<call>"


class Missing(Exception):
    pass


definitions, values = load_beside("definitions"), load_beside("values")


def folded(name):
    if not name.isascii():
        parts = __import__("unicodedata").normalize("NFD", name)
        name = parts.encode("ascii", "ignore").decode() or name
    return name.replace("_", "").lower()


def spelling_among(name, names):
    alike = sorted(one for one in names if folded(one) == folded(name))
    return name if name in alike else next(iter(alike), None)


def places_of(names, paths):
    """Maps each name that the student defines to the first file with it, and its spelling there.

    For a method, that is the name of its class and then its own.
    """
    places, imported, in_classes = {}, {}, {}
    for path in paths:
        if len(places) == len(names):
            break
        try:
            statements = definitions.statements_of(path)
        except (SyntaxError, ValueError):
            continue
        functions = set().union(*(one.functions for one in statements))
        variables = set().union(*(one.assigns for one in statements))
        imports = set().union(*(one.imports for one in statements))
        methods = {name: kind for one in statements for name, kind in one.methods.items()}
        for name in names - places.keys():
            own = spelling_among(name, functions)
            if not own and not hasattr(builtins, name):
                own = spelling_among(name, variables)
                method = spelling_among(name, methods)
                if method:
                    in_classes.setdefault(name, (path, methods[method], method))
            if own:
                places[name] = path, own
            elif name in imports:
                imported.setdefault(name, (path, name))
    return {**in_classes, **imported, **places}


def found_in(module, own, method=None):
    """What a place holds. Each call of a method that takes `self` makes a new object."""
    value = vars(module)[own]
    if method is None:
        return value
    code = getattr(vars(value)[method], "__code__", None)
    if code and code.co_varnames[:1] == ("self",):
        return lambda *args, **named: getattr(value(), method)(*args, **named)
    return getattr(value, method)


def scope_for(tree, paths):
    nodes = [node for node in definitions.walk(tree) if isinstance(node, (ast.Name, ast.arg))]
    local = {getattr(node, "arg", None) or definitions.changed_by(node) for node in nodes}
    used = [node.id for node in nodes if isinstance(node, ast.Name)]
    scope = {**WORDS, **NUMBERS}
    used = [name for name in used if name not in local and name not in scope]
    places = places_of(set(used), paths)
    for path in dict.fromkeys(path for path, *_ in places.values()):
        here = {name: own for name, (where, *own) in places.items() if where == path}
        sys.path.insert(0, os.path.dirname(path))
        module = definitions.load(path, "__main__", {own[0] for own in here.values()})
        for name, own in here.items():
            if own[0] in vars(module):
                scope[name] = found_in(module, *own)
    # A built-in function must not stand in for the one that the student was to write.
    for name in sorted(used, key=lambda name: hasattr(builtins, name)):
        if name not in scope and not (places and hasattr(builtins, name)):
            raise Missing(name)
    return scope


def evaluate(tree, scope):
    """Returns the value, and the arguments that the function may have changed, by position."""

    def value_of(node):
        return eval(compile(ast.Expression(node), CALL, "eval"), scope)

    call = tree.body
    kept = {}
    if isinstance(call, ast.Call):
        for index, node in enumerate(call.args):
            if isinstance(node, MUTABLE):
                name = "_gabarito_%d" % index
                kept[index] = scope[name] = value_of(node)
                call.args[index] = compile(name, CALL, "eval", ast.PyCF_ONLY_AST).body
    value = value_of(call)
    if type(value).__name__ == "coroutine":
        value = __import__("asyncio").run(value)
    return value, kept


def reached_student(error, paths):
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename not in paths:
        trace = trace.tb_next
    return trace is not None


def describe(error):
    return values.quoted(": ".join(filter(None, [type(error).__name__, str(error)[:300]])))


def make_call(expression, paths):
    """Returns the lines of the result, and the error to end with."""
    try:
        tree = compile(expression, CALL, "eval", ast.PyCF_ONLY_AST)
        scope = scope_for(tree, paths)
    except SyntaxError as error:
        return ["unfit " + describe(error)], None
    except Missing as error:
        return ["missing " + values.quoted(str(error))], None
    # What the top level left unwritten must not land on top of what the call writes.
    flush_files()
    try:
        value, kept = evaluate(tree, scope)
        lines = ["returned " + values.literal(value)]
        lines += ["left %d %s" % (index, values.literal(one)) for index, one in kept.items()]
        return lines, None
    except Exception as error:
        if not reached_student(error, paths):
            return ["unfit " + describe(error)], None
        return [] if isinstance(error, SLIPS) else ["threw " + describe(error)], error


def flush_files():
    """Writes out the files that were left open, as Python would at a normal exit."""
    sys.stdout.flush()
    for one in gc.get_objects():
        if issubclass(type(one), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            try:
                one.flush()
            except (OSError, ValueError):
                pass


def main(paths):
    with open(".gabarito-call", encoding="utf-8") as file:
        expression = file.read()
    os.remove(".gabarito-call")
    del sys.argv[1:]
    sys.argv[0] = paths[0]
    sys.path[0] = os.path.dirname(paths[0])
    sys.path.append(os.path.dirname(sys.path[0]))
    definitions.install(os.path.commonpath([os.path.dirname(path) for path in paths]))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(".gabarito-result", "w", encoding="utf-8") as result:
        lines, error = make_call(expression, paths)
        lines += ["unloaded %d" % line for line in definitions.unfinished[:1]]
        result.write("".join(line + "\n" for line in lines))
    if error:
        raise error
    flush_files()
    # Threads and exit handlers belong to the student's program, and not to the call.
    os._exit(0)


main(sys.argv[1:])

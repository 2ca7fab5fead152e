"""Makes the random module return the scenario's draws (see src/execute/draws.ts). The launcher
loads this file only for a scenario that sets draws.
"""

import itertools
import operator
import os
import site
import sys
import unicodedata

# A draw is free if the scenario does not choose its value. Only this many free draws emit an
# event, so that an endless loop of them cannot flood the output.
MOST_FREE_EVENTS = 100
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
LIBRARIES = (STANDARD_LIBRARY, "<frozen", *site.getsitepackages())
UNSTEERABLE = (
    "shuffle randbytes triangular gauss normalvariate lognormvariate expovariate vonmisesvariate "
    "gammavariate betavariate paretovariate weibullvariate binomialvariate"
).split()


class Draw:
    def __init__(self, text):
        pick, of, fraction, _ = text.split("/")
        self.pick, self.of, self.fraction = int(pick), int(of), float(fraction)

    def index(self, size):
        if self.pick == 1:
            return 0
        return size - 1 if self.pick == self.of else int(self.fraction * size)


class Script:
    def __init__(self, text, emit_event):
        self.left = [Draw(part) for part in reversed(text.split(",")) if part]
        self.emit_event = emit_event
        self.steered = self.free = 0

    def take(self):
        """Returns the next draw, or None if the scenario has no draws left."""
        try:
            draw = self.left.pop()
        except IndexError:
            return self.note_free()
        self.steered += 1
        self.emit_event(b"d", self.steered)
        return draw

    def note_free(self):
        if self.free < MOST_FREE_EVENTS:
            self.free += 1
            self.emit_event(b"f", self.free)


def sort_key(item):
    """Ignores case and accents, because students spell the same option in different ways."""
    if not isinstance(item, str):
        return item
    letters = item.casefold()
    if not letters.isascii():
        parts = unicodedata.normalize("NFD", letters)
        letters = "".join(part for part in parts if not unicodedata.combining(part))
    return letters, item


def ascending(items):
    """Returns the items' positions from smallest to largest item, or in their given order if they
    cannot be compared.
    """
    if isinstance(items, range):
        return range(len(items))[:: 1 if items.step > 0 else -1]
    try:
        return sorted(range(len(items)), key=lambda position: sort_key(items[position]))
    except Exception:
        return range(len(items))


class Steered:
    """Each method replaces one of Random's. `natural` is what the real method returned."""

    def __init__(self, script):
        self.script = script

    def random(self, natural):
        draw = self.script.take()
        return draw.fraction if draw else natural

    def uniform(self, natural, a, b):
        draw = self.script.take()
        return min(a, b) + abs(b - a) * draw.fraction if draw else natural

    def randrange(self, natural, start, stop=None, step=1):
        draw = self.script.take()
        if not draw:
            return natural
        start, stop = (0, start) if stop is None else (start, stop)
        values = range(int(start), int(stop), int(step))[:: 1 if step > 0 else -1]
        # len() overflows on a very long range, so the length comes from index().
        return values[draw.index(values.index(values[-1]) + 1)]

    def randint(self, natural, a, b):
        return self.randrange(natural, a, b + 1)

    def _randbelow(self, natural, n):
        return self.randrange(natural, n)

    def getrandbits(self, natural, k):
        """Steers only a draw with exactly 2**k options. Programs often reduce the bits to a smaller
        range, and a scaled value would then pick the wrong option.
        """
        if self.script.left and self.script.left[-1].of == 1 << k:
            return self.randrange(natural, 1 << k)
        self.script.note_free()
        return natural

    def choice(self, natural, seq):
        draw = self.script.take()
        return seq[ascending(seq)[draw.index(len(seq))]] if draw else natural

    def choices(self, natural, population, weights=None, *, cum_weights=None, k=1):
        from bisect import bisect

        order = ascending(population)
        if cum_weights is not None:
            weights = list(map(operator.sub, cum_weights, [0, *cum_weights]))
        if weights is not None:
            weights = list(weights)
            # The weights were an iterator, and the real call has used it up.
            if not weights:
                return self.unsteerable(natural)
            totals = list(itertools.accumulate(weights[position] for position in order))

        def chosen(draw):
            if weights is None:
                return population[order[draw.index(len(order))]]
            return population[order[bisect(totals, draw.fraction * totals[-1])]]

        draws = [self.script.take() for _ in natural]
        return [chosen(draw) if draw else item for draw, item in zip(draws, natural)]

    def sample(self, natural, population, k, *, counts=None):
        """Picks the same items as a hand-written loop would, whether that loop removes each item
        that it draws or draws again on a repeat.
        """
        if counts is not None:
            return self.unsteerable(natural)
        items = tuple(population) if isinstance(population, (set, frozenset)) else population
        order = ascending(items)
        ranks = {}
        while len(ranks) < k and self.script.left:
            draw = self.script.take()
            if draw.of == len(order) - len(ranks):
                rank = draw.pick - 1
                for taken in sorted(ranks):
                    rank += taken <= rank
            else:
                rank = draw.index(len(order))
            ranks[rank] = items[order[rank]]
        chosen = list(ranks.values())
        spare = list(natural)
        for item in chosen:
            if item in spare:
                spare.remove(item)
        for item in spare[: k - len(chosen)]:
            self.script.note_free()
            chosen.append(item)
        return chosen

    def unsteerable(self, natural, *arguments, **options):
        self.script.note_free()
        return natural


def is_library(frame):
    """Returns true if a library made the draw for itself, so that it must not be steered. `secrets`
    draws on behalf of its caller, so the caller's frame decides.
    """
    while frame and frame.f_code.co_filename == STANDARD_LIBRARY + "secrets.py":
        frame = frame.f_back
    return not frame or frame.f_code.co_filename.startswith(LIBRARIES)


def steer(module, text, emit_event):
    script = Script(text, emit_event)
    steered = Steered(script)
    originals = []

    def replace(owner, name, method):
        setattr(owner, name, method)
        if name in module.__all__:
            setattr(module, name, getattr(module._inst, name))

    def wrap(real, decide):
        def method(self, *arguments, **options):
            # The real function is called first, so that bad arguments cause the usual error.
            natural = real(self, *arguments, **options)
            if script.left:
                if is_library(sys._getframe(1)):
                    return natural
                return decide(natural, *arguments, **options)
            if script.free < MOST_FREE_EVENTS:
                if not is_library(sys._getframe(1)):
                    for _ in natural if real.__name__ in ("choices", "sample") else [natural]:
                        script.note_free()
                return natural
            # Nothing is left to steer or count, so restore the faster original methods.
            while originals:
                replace(*originals.pop())
            return natural

        return method

    steerable = "random uniform randrange randint _randbelow getrandbits choice choices sample"
    for owner in (module.SystemRandom, module.Random):
        for name in steerable.split() + UNSTEERABLE:
            if name in vars(owner) or (owner is module.Random and hasattr(owner, name)):
                real = getattr(owner, name)
                originals.append((owner, name, real))
                replace(owner, name, wrap(real, getattr(steered, name, steered.unsteerable)))

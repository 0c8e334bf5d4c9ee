"""X, as in "Draw X cards, where X is your level"."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from cardwright.effects.program import UNBOUNDED, Act, Amount, Modes
from cardwright.effects.script import field_names, parts_of
from cardwright.language.shapes.amounts import scaled
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.shape import Shapes
from cardwright.language.vocabulary import Vocabulary

T = TypeVar("T")
Part = TypeVar("Part")
SHAPES = shape = Shapes()
# The source of an amount that the end of its sentence is yet to give.
X = -1

shape.fixed("count", "x", Amount(source=X))
shape.fixed("measure", "x", Amount(source=X))
shape.fixed("compared", "x or less", (-UNBOUNDED, 0, Amount(source=X)))


def has_x(node: Any) -> bool:
    return any(isinstance(part, Amount) and part.source == X for part in parts_of(node))


@shape("line", "{line} [,] (where | and | ;) x (is [equal to] | equal | =) {quantity}")
def where_x_is(words: Vocabulary, line: Line, quantity: Amount) -> Line | None:
    def settled(part: Any) -> Any:
        return scaled(quantity, part.number) if isinstance(part, Amount) and part.source == X else part

    is_plain = all(it == Amount(it.number, X) for it in parts_of(line) if isinstance(it, Amount) and it.source == X)
    return rewritten(line, settled) if is_plain and has_x(line) else None


def rewritten(node: T, change: Callable[[Any], Any]) -> T:
    """A piece of a program, with every piece within it changed, and then itself."""
    done: Any = node
    if isinstance(node, tuple):
        done = tuple([rewritten(each, change) for each in node])
    elif names := field_names(done.__class__):
        values = {name: getattr(node, name) for name in reversed(names)}
        values |= {name: rewritten(it, change) for name, it in values.items() if it and not isinstance(it, int)}
        done = change(node.__class__(**values))
    return cast(T, done)


def each_of(node: T, sort: type[Part], change: Callable[[Part], Part]) -> T:
    """As `rewritten`, for the pieces of one sort."""
    return rewritten(node, lambda part: change(part) if isinstance(part, sort) else part)


def with_bodies(line: Line, change: Callable[[Body], Body]) -> Line:
    def changed(part: Any) -> Any:
        if isinstance(part, Modes):
            return replace(part, options=tuple(map(change, part.options)))
        return replace(part, body=change(part.body)) if hasattr(part, "body") else part

    return rewritten(line, changed)


def with_acts(line: Line, change: Callable[[Act], Iterable[Act]]) -> Line:
    """With each act replaced by some."""
    return with_bodies(
        line, lambda body: tuple(new for it in body for new in (change(it) if isinstance(it, Act) else [it]))
    )

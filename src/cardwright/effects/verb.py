"""A verb is one definition: its phrases, what it does, what it asks, and what bots make of it."""

from __future__ import annotations

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Question:
    """A choice of something other than cards. Each answer is a word, and is notated as "choose WORD"."""

    def words(self, game: Any, act: Any) -> list[str]:
        """Every answer that it could ever have."""
        raise NotImplementedError

    def open(self, state: Any, call: Any) -> list[int]:
        """The positions in `words` of the answers that may be given now."""
        return list(range(len(self.words(state.game, call.act))))


class Verb:
    """Made by the decorator `verb`."""

    def __init__(self, run: Callable[[Any, Any], bool], phrases: tuple[str, ...]) -> None:
        self.run = run
        self.phrases = phrases
        self.name = f"{run.__module__}:{run.__name__}"
        self.about = ""
        self.ask = ""
        self.uses: tuple[str, ...] = ()
        self.sources: tuple[str, ...] = ()
        self.needs = 0
        self.takes = 0
        self.leaves = ""
        self.question: Question | None = None
        self.flags: frozenset[str] = frozenset()
        self.judged: Callable[[Any, Any, Any], float] | None = None
        self.enough: Callable[[Any, Any], bool] | None = None

    def worth(self, judged: Callable[[Any, Any, Any], float]) -> Callable[[Any, Any, Any], float]:
        """Decorates `(judge, state, call)`: what it would gain `judge.seat`. Without one, bots try it on a copy."""
        self.judged = judged
        return judged

    def payable(self, enough: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
        """Decorates `(state, call)`: whether it can be done in full, as a cost must be."""
        self.enough = enough
        return enough

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (self.name,)

    def __repr__(self) -> str:
        return self.name.partition(":")[2]


def no_worth(judge: Any, state: Any, call: Any) -> float:
    return 0.0


def verb(
    *phrases: str,
    about: str,
    ask: str = "",
    uses: tuple[str, ...] = (),
    sources: tuple[str, ...] = (),
    needs: int = 0,
    takes: int = 0,
    leaves: str = "",
    question: Question | None = None,
    flags: str = "",
) -> Callable[[Callable[[Any, Any], bool]], Verb]:
    """Decorates `(state, call)`, which does it, tells of it, and says whether anything happened.

    The first of its `phrases` is how it reads back, and `about` is its entry in the reference. A game has it only
    if it has the places that it `uses`. Its cards must have the traits that it `needs`, and lie in one of its
    `sources`: the first, unless the text says. It `takes` exactly that many, if it says so, and `ask` is the prompt
    for one. It `leaves` them in that place, if it moves them. These words may stand in `flags`:

    | commutes | It comes to the same in any order, so nobody is asked for one               |
    | harms    | Several in a row count as one blow, so that two players can lose together   |
    | together | When each player does it, all choose before any card moves                  |
    | shows    | It brings up cards that it didn't name, which later sentences may call "it" |
    | rolls    | It sets "the roll"                                                          |
    | looks    | It is for seeing cards, which "one of them" and "the rest" then mean        |
    | reveals  | Its cards are public afterwards                                             |
    | creates  | It brings in a token card, which the game makes when it is loaded           |
    | picks    | It only picks cards, for later sentences                                    |
    | idle     | Bots count it for nothing by itself                                         |
    | bodies   | Its cards must be of the sort that has stats, such as creatures             |
    | returns  | Its cards come from the side that they go to                                |
    | points   | "It" is then the card by which a row was picked, and not the row             |
    | cancels  | It runs before the text that it answers                                     |
    | names    | It names a player, who is "that player" afterwards                          |
    """

    def define(run: Callable[[Any, Any], bool]) -> Verb:
        made = Verb(run, phrases)
        made.about, made.ask, made.uses, made.sources = about, ask, uses, sources
        made.needs, made.takes, made.question, made.flags = needs, takes, question, frozenset(flags.split())
        made.leaves, made.judged = leaves, no_worth if "idle" in made.flags else None
        return made

    return define

"""`verb` as plug-ins have it. It isn't compiled, so it keeps its help and can say what is wrong with a definition."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from cardwright.effects import verb as core
from cardwright.engine.errors import CardwrightError

Run = Callable[[Any, Any], bool]


def verb(
    *phrases: str,
    about: str,
    ask: str = "",
    uses: tuple[str, ...] = (),
    sources: tuple[str, ...] = (),
    needs: int = 0,
    takes: int = 0,
    leaves: str = "",
    question: core.Question | None = None,
    flags: str = "",
) -> Callable[[Run], core.Verb]:
    """Decorates `(state, call)`, which does it, tells of it, and returns whether anything happened.

    phrases   How text says it. The first is how it reads back
    about     Its entry in the reference
    ask       The prompt for one of its cards, or for its question
    uses      What a game must have to get a shared verb. One that a vocabulary lists needs none
    sources   Where its cards may lie, of "play", "hand", "discard" and "deck": the first, unless the text says
    needs     The traits that its cards must have
    takes     Exactly how many cards it takes, if that is fixed
    leaves    The place that it moves them to
    question  A Question, for a choice of something other than cards
    flags     Words such as "harms together". docs/plugins.md lists them
    """

    def define(run: Run) -> core.Verb:
        for name, given in (("uses", uses), ("sources", sources)):
            if not isinstance(given, tuple | list) or not all(isinstance(it, str) for it in given):
                raise CardwrightError(
                    f'The verb {run.__name__} has {name}={given!r}. Give a tuple of strings, such as ("hand",).'
                )

        @wraps(run)
        def checked(state: Any, call: Any) -> bool:
            happened = run(state, call)
            if happened is None:
                raise CardwrightError(
                    f"The verb {run.__name__} returned nothing for {state.book.script_name(call.frame.face)}. "
                    "Return True if anything happened, and False if not."
                )
            return bool(happened)

        return core.verb(
            *phrases,
            about=about,
            ask=ask,
            uses=tuple(uses),
            sources=tuple(sources),
            needs=needs,
            takes=takes,
            leaves=leaves,
            question=question,
            flags=flags,
        )(checked)

    return define

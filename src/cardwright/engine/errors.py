"""Errors whose message is meant for the person who gave the input."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 12


class CardwrightError(ValueError):
    """Bad input. The message says what was wrong and what would work."""


class IllegalMove(CardwrightError):
    """The move can't be made now. The state is unchanged."""


def either(words: Iterable[str]) -> str:
    """Join words as "a, b or c", cutting a long list short."""
    listed = list(words)
    if len(listed) > MOST_LISTED:
        listed[MOST_LISTED - 1 :] = [f"one of {len(listed) - MOST_LISTED + 1} more"]
    return " or ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def unknown(what: str, given: object, choices: Iterable[str]) -> CardwrightError:
    """The error for a name that isn't among `choices`, with the nearest one if any is near."""
    listed = list(choices)
    near = get_close_matches(str(given), listed, n=1)
    guess = f" Did you mean {near[0]}?" if near else ""
    advice = f" Choose {either(listed)}." if listed else ""
    return CardwrightError(f"There is no {what} called {given!r}.{guess}{advice}")

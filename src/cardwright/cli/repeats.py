"""Refusing an option that is given twice, where the parser would quietly keep the last."""

from collections.abc import Sequence
from typing import Any

from cardwright.engine.errors import CardwrightError


def refuse_repeats(command: Any, arguments: Sequence[str]) -> None:
    """`command` is the parser's own, whose class Typer keeps private."""
    given: dict[str, str] = {}
    words = iter(arguments)
    for word in words:
        if word == "--":
            return
        if word in getattr(command, "commands", ()):
            command = command.commands[word]
            continue
        flag, joined, value = word.partition("=") if word.startswith("--") else (word[:2], word[2:], word[2:])
        option = next((each for each in command.params if flag.startswith("-") and flag in each.opts), None)
        if option is None or option.is_flag:
            continue
        value = value if joined else next(words, "")
        if not option.multiple and given.setdefault(option.name, value) != value:
            raise CardwrightError(f"{flag} was given twice, as {given[option.name]} and as {value}. Give it once.")

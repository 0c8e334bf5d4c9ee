"""A game's options, and the checking of values given as JSON or typed as text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardwright.engine.errors import CardwrightError, either, unknown

OptionValue = str | int | bool

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    """Takes true or false if its default is one; otherwise any of `words` or of `numbers`."""

    name: str
    default: OptionValue
    about: str
    words: tuple[str, ...] = ()
    numbers: range = range(0)
    # For forms: the (option, word) without which this one does nothing; the only word that one player can have;
    # and whether its numbers are seats.
    only_if: tuple[str, str] | None = None
    alone: str = ""
    is_seat: bool = False

    @property
    def allowed(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        span = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        return either([*self.words, *span])

    def read(self, given: object) -> OptionValue:
        text = str(given).strip().lower()
        if isinstance(self.default, bool):
            if text in TRUTHS:
                return TRUTHS[text]
        elif text in self.words:
            return text
        elif text.isdecimal() and len(text) < 10 and int(text) in self.numbers:
            return int(text)
        raise CardwrightError(f"The option {self.name} can't be {given!r}. It takes {self.allowed}.")


def max_turns(default: int) -> Option:
    """The option that every game has. Its default should be far above real play."""
    return Option("max_turns", default, "Turns before the game is called unfinished", numbers=range(1, 100_001))


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Every option's value: the one given, checked, or else its default."""
    by_name = {option.name: option for option in options}
    for name in given:
        if name not in by_name:
            raise unknown("option", name, by_name)
    return {name: option.read(given.get(name, option.default)) for name, option in by_name.items()}

"""Why a text is refused."""

from cardwright.engine.errors import CardwrightError


class TextError(CardwrightError):
    """Text that isn't understood. `suggestion` is the whole text, mended, if a small mend is all that it needs."""

    def __init__(self, reason: str, suggestion: str = "") -> None:
        super().__init__(f'{reason} Did you mean "{suggestion}"?' if suggestion else reason)
        self.reason = reason
        self.suggestion = suggestion


class Unclear(TextError):
    """Text that is understood, but could mean two things. No other reading of it is tried."""


class Misread(TextError):
    """A reading that leans on something which the text lacks. Only for this is a less likely reading tried."""

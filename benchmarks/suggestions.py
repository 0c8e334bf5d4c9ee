"""How often one slip of a letter in a starter text is put right. Give a number for that many slips of each kind a text.

Each slip is counted as one of these:

| restored  | Refused, and the suggestion is the text as it was                        |
| same rule | Refused, and the suggestion is other words for the same program          |
| none      | Refused, with no suggestion                                              |
| changed   | Refused, and the suggestion is another rule                              |
| harmless  | Accepted, with the same program                                          |
| misread   | Accepted, with another program: the slip made another sentence           |
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from time import process_time

from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.sets import format_of, sheet_formats
from cardwright.language.compiler import Context, compiled
from cardwright.language.errors import TextError
from cardwright.language.suggestions import Speller
from cardwright.language.vocabulary import Vocabulary

REFUSED = ("restored", "same rule", "none", "changed")


def slips(text: str, dice: Random) -> Iterator[str]:
    """A letter dropped, added, changed and swapped; and two words joined, and one split."""
    letters = [at for at, letter in enumerate(text) if letter.isalpha()]
    inner = [at for at in letters if text[at + 1 : at + 2].isalpha()]
    drop, add, change = (dice.choice(letters) for _ in range(3))
    yield text[:drop] + text[drop + 1 :]
    yield text[:add] + dice.choice(ascii_lowercase) + text[add:]
    yield text[:change] + dice.choice(ascii_lowercase.replace(text[change].lower(), "")) + text[change + 1 :]
    swap = dice.choice([at for at in inner if text[at] != text[at + 1]])
    yield text[:swap] + text[swap + 1] + text[swap] + text[swap + 2 :]
    for join in dice.sample(gaps := [at + 1 for at in letters if text[at + 1 : at + 2] == " "], min(1, len(gaps))):
        yield text[:join] + text[join + 1 :]
    split = dice.choice(inner) + 1
    yield f"{text[:split]} {text[split:]}"


def outcome(text: str, slipped: str, words: Vocabulary, card: Context) -> tuple[str, str]:
    """What came of a slip, and the suggestion."""
    meant = compiled(text, words, card).script.program
    try:
        return "harmless" if compiled(slipped, words, card).script.program == meant else "misread", ""
    except TextError:
        mended = Speller(words).mended(slipped, card)
    if mended in ("", text):
        return "restored" if mended else "none", mended
    return "same rule" if compiled(mended, words, card).script.program == meant else "changed", mended


def trials(game: str, rounds: int, seed: int = 0, every: int = 1) -> Iterator[tuple[str, str, str]]:
    """The outcome, the slipped text and the suggestion, for slips in `every` so many of a game's different texts."""
    words, dice = format_of(open_box(game)).vocabulary, Random(seed)
    faces = {face.word("text"): face for face in starter_set(game) if face.word("text")}
    for text, face in list(faces.items())[::every] if words else []:
        assert words is not None
        for slipped in (each for _ in range(rounds) for each in slips(text, dice)):
            result, mended = outcome(text, slipped, words, Context(face.name, face.word("type")))
            yield result, slipped, mended


def measure(game: str, rounds: int) -> None:
    start, found = process_time(), list(trials(game, rounds))
    counts = Counter(result for result, _, _ in found)
    if refused := sum(counts[result] for result in REFUSED):
        each = 1000 * (process_time() - start) / len(found)
        print(f"{game}: {counts['restored'] / refused:.1%} of {refused} restored, {each:.0f} ms a slip. {dict(counts)}")
    for result, slipped, mended in found:
        if result not in ("restored", "harmless"):
            print(f"  {result}: {slipped}{f' -> {mended}' * bool(mended)}")


if __name__ == "__main__":
    for name in sheet_formats():
        measure(name, int(sys.argv[1]) if sys.argv[1:] else 1)

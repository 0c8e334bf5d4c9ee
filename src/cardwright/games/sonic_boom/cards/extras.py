"""What a printed Sonic Boom needs besides its cards."""

from collections.abc import Iterator

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.faces.pieces import counters, track

TENS_AND_ONES = [range(start, start + 50, 10) for start in (0, 50, 100)] + [range(5), range(5, 10)]


def extras(game: Game) -> Iterator[Face]:
    yield track("Health", game.players, "#a82238", TENS_AND_ONES, "Keep one coin on the tens and one on the ones.")
    yield counters("Wounds", game.players, "#e8432f", ["−1"] * 6 + ["−2"] * 3 + ["−5"] * 3)
    yield counters("Shield damage", game.players, "#2f7fe0", ["−1"] * 6 + ["−2"] * 3 + ["−5"] * 3)
    yield counters("Bonuses", game.players, "#2b7a3b", ["+1"] * 6 + ["+2"] * 3 + ["+5"] * 3)
    yield counters("Die", 1, "#27235f", list("123456" * 2), "No die? Cut these apart and draw one from a cup.")

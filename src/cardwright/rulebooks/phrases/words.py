"""A rulebook's vocabulary, which its own shapes can ask about its pieces."""

from __future__ import annotations

from dataclasses import dataclass

from cardwright.effects.game import IN_HAND
from cardwright.effects.program import EACH_PLAYER, UNBOUNDED, Amount, Selector, Who
from cardwright.language.errors import TextError
from cardwright.language.vocabulary import Vocabulary, mask_of
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play.rules import SHARED, Area

# Some cards, and whether their noun was plural.
Kind = tuple[Selector, bool]
ANY_CARD = Selector()
EVERY_CARD = Amount(UNBOUNDED)
EVERYONE = Who(EACH_PLAYER)
# The type that the text of a rule has, as if it were a card's.
RULE = "a rule"


@dataclass(frozen=True, eq=False, kw_only=True)
class Words(Vocabulary):
    pieces: Pieces
    # The actions under the plain heading, a bit each.
    usual_actions: int
    has_turns: bool
    has_rounds: bool

    def area(self, cards: Selector) -> Area:
        """The one place that a selector names."""
        area = self.pieces.areas[place_of(cards)]
        assert area is not None
        return area

    @property
    def rank(self) -> int:
        """The column by which one card is higher than another, unless a rule says."""
        if (stat := rank_in(self.pieces)) is None:
            raise TextError("The cards have no column of numbers to rank them by.")
        return stat

    @property
    def trick(self) -> int:
        if (place := self.pieces.place("trick")) is None:
            raise TextError('There is no trick. Add "The trick is a shared face-up row." to the pieces.')
        return place


def place_of(cards: Selector) -> int:
    return cards.places.bit_length() - 1


def rank_in(pieces: Pieces) -> int | None:
    numeric = [at for at, column in enumerate(pieces.columns.stats) if not column.words]
    rank = pieces.columns.stat("rank")
    return rank if rank is not None else numeric[0] if numeric else None


def suit_in(pieces: Pieces) -> int | None:
    """The column that trumps are of; or else "suit", or the first that has words and isn't the type."""
    if (trump := trump_in(pieces)) is not None:
        return pieces.numbers[trump].stat
    worded = [at for at, column in enumerate(pieces.columns.stats) if column.words and column.name != "name"]
    worded.sort(key=lambda at: {"suit": 0, "type": 2}.get(pieces.columns.stats[at].name, 1))
    return worded[0] if worded else None


def trump_in(pieces: Pieces) -> int | None:
    return next((key for key, it in enumerate(pieces.numbers) if it.name.startswith("trump") and it.stat >= 0), None)


def owned_places(pieces: Pieces) -> int:
    return mask_of([at for at, area in enumerate(pieces.areas) if area and area.owner != SHARED])


def hand_of(words: Words, who: Who) -> Selector:
    if words.pieces.areas[IN_HAND] is None:
        raise TextError("Players have no hands, so say which place the cards are dealt to.")
    return Selector(places=1 << IN_HAND, whose=who)

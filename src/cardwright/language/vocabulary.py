"""The words that a game adds to the shared shapes. docs/plugins.md shows how to write them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any

from cardwright.effects.game import ROLES, EffectGame
from cardwright.effects.program import Act, Amount, Modifier, Program, Selector, Trigger
from cardwright.effects.verb import Verb
from cardwright.engine.errors import CardwrightError, either
from cardwright.language.tokens import stem


def term(traits: int = 0, place: int | None = None) -> Selector:
    """What a noun, adjective or qualifier says of a card: traits that it has, and perhaps where it lies."""
    return Selector(traits=traits, places=0 if place is None else 1 << place)


def verbs_in(*modules: ModuleType) -> list[Verb]:
    """The verbs that these modules define, so that a new one needs no entry in a list."""
    named = ((module.__name__, it) for module in modules for it in vars(module).values())
    return [it for home, it in named if isinstance(it, Verb) and it.name.startswith(f"{home}:")]


@dataclass(frozen=True, kw_only=True)
class Spot:
    """How text names a place: `phrase` follows "your" if it is `owned`, and follows the word `at` in a sentence.

    Text means everyone's if it is `common`, and otherwise one's own. Cards that are put there come from one of the
    `sources`, the first unless the text says, and must have the traits that it `needs`. It `holds` only cards with
    one of those traits, if it says. Cards there that can still be looked at have the traits `unseen`.
    """

    place: int
    phrase: str
    at: str = "in"
    owned: bool = True
    common: bool = False
    hidden: bool = False
    pile: bool = False
    sources: tuple[int, ...] = ()
    needs: int = 0
    holds: int = 0
    unseen: int = 0
    # It is only a list of cards that lie elsewhere, such as those played this turn.
    is_a_record: bool = False


@dataclass(frozen=True, kw_only=True)
class CardType:
    """What the language must know of a type of card, which the sheet's `type` column names.

    Text on one that `stays` in play can stand, and can answer events. One that `waits` does so for its first event.
    Text that names no moment runs `when`, and a trigger among its `own_moments` says just the same. A
    `neutral` one is read from the side of whichever player it concerns. One that is `for_all` happens to
    the whole table.
    """

    traits: int = 0
    stays: bool = True
    waits: bool = False
    neutral: bool = False
    for_all: bool = False
    when: str = ""
    own_moments: tuple[Trigger, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Vocabulary:
    """Each key is a phrase, in the notation of `patterns`. The first phrase for a meaning is how it reads back.

    | Slot                          | Stands for                                              | In        |
    |-------------------------------|---------------------------------------------------------|-----------|
    | {cards}                       | this; it; a monster; up to two cards; all enemy aliens  | verbs     |
    | {amount} {amount:cards}       | 5; 5 cards; cards equal to the roll                     | verbs     |
    | {player}                      | you; your opponent; each player; another player         | any       |
    | {place} {into}                | your deck; into your hand                               | verbs     |
    | {until}                       | this turn; until your next turn                         | verbs     |
    | {stat} {number}               | one of `stats`; one of `numbers`                        | any       |
    | {subject} {other}             | this; an enemy creature                                 | triggers  |
    | {amount} {bonus} {about}      | 2; +2 or -2; aliens                                     | modifiers |
    | {your}                        | your, or their when another player acts                 | any       |
    | the name of one of `lists`    | one of its phrases, whose value is the act's `key`      | verbs     |
    """

    # Its own verbs. It also has each shared one whose places and numbers it has, unless it goes `without` it.
    verbs: Sequence[Verb] = ()
    without: Sequence[Verb] = ()
    # Where a verb's cards may lie, if not where the verb says. The first is where they do unless the text says.
    reach: Mapping[Verb, tuple[int, ...]] = field(default_factory=dict)
    places: Sequence[Spot] = ()
    # Which place each shared verb takes for "play", "hand", "discard" and "deck", if not the usual one.
    roles: Mapping[str, int] = field(default_factory=dict)
    nouns: Mapping[str, Selector]
    # Before the noun, and after it.
    adjectives: Mapping[str, Selector] = field(default_factory=dict)
    qualifiers: Mapping[str, Selector] = field(default_factory=dict)
    # How a card lies to an {anchor}, after the noun: "behind {anchor}".
    relations: Mapping[str, int] = field(default_factory=dict)
    # Whether those go by the cards' faces instead, as "that shares a colour with" does.
    related_by_face: bool = False
    types: Mapping[str, CardType] = field(default_factory=dict)
    # A card's numbers, and the traits of the cards that have them; a player's; and other things that a player has.
    stats: Mapping[str, int] = field(default_factory=dict)
    bodies: int = 0
    numbers: Mapping[str, int] = field(default_factory=dict)
    gauges: Mapping[str, Amount] = field(default_factory=dict)
    # Gauges that can head a line, as in "Level 2:". The line holds from that number up.
    ranks: Sequence[str] = ()
    lists: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # What a player can be asked to name, such as {"colour": {"red": traits}}.
    sorts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # What may be going on, as bits: "in battle". Any trigger, modifier or condition can name one.
    situations: Mapping[str, int] = field(default_factory=dict)
    # Each follows "when", unless it ends in a colon and so heads a line. `subjects` has, for an event, the traits
    # of which its card has one, and `parties` the events that have a second card.
    triggers: Mapping[str, Trigger] = field(default_factory=dict)
    subjects: Mapping[int, int] = field(default_factory=dict)
    parties: frozenset[int] = frozenset()
    # Those of them in which the second card leaves play.
    defeats: frozenset[int] = frozenset()
    # For such an event, which of its two cards is the "attacker" and which the "defender".
    parts_played: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    # The events that something can happen "instead" of, if not all.
    replaceable: frozenset[int] | None = None
    # For an event, the one that "otherwise" means after it.
    opposites: Mapping[int, int] = field(default_factory=dict)
    # The situations in which each event can happen and each kind of modifier is read, if text should be held to them;
    # and sets of situations of which one holds at most.
    event_situations: Mapping[int, int] | None = None
    kind_situations: Mapping[int, int] | None = None
    exclusive_situations: Sequence[int] = ()
    # Each follows its cards, or its players. The amount of one with an {amount} multiplies what the text says.
    modifiers: Mapping[str, Modifier] = field(default_factory=dict)
    player_modifiers: Mapping[str, Modifier] = field(default_factory=dict)
    # Sets of traits of which a card has one at most; those of which there is one card in play, "the planet";
    # and those that show even on a hidden card.
    exclusive: Sequence[int] = ()
    unique: int = 0
    open_traits: int = 0
    # Those that may have changed since a card was named; and those by which one card stands for several, as for a row.
    fleeting: int = 0
    collective: int = 0
    # Those that a card has only while it is in play.
    only_in_play: int = 0
    # Whether there is exactly one other player; whether damage takes from the first of `numbers`; and whether a
    # bonus that a group is given for a time also reaches cards that join the group.
    duel: bool = False
    damage: bool = False
    groups_last: bool = False
    # What a {token} says of a card. A game that has some gives a shape of that name, and makes them in `token_face`.
    token: str = ""
    # Where cards are if the text doesn't say and no verb does, a bit a place, if not the first of `places`.
    usual_places: int = 0
    # Whether text may go by hidden cards, as a referee would. The state's `witness` sees to what that gives away.
    refereed: bool = False
    # Whether its programs can be put back into words, to show the two readings of a sentence that has two.
    reads_back: bool = True
    # The places and numbers that text may call "your", though there is only one for all.
    shared: Sequence[str] = ()
    # Nouns that mean themselves here, whatever they are synonyms for elsewhere.
    reserved: frozenset[str] = frozenset()
    # Keywords that players bring from other games, with what each means unless a set says otherwise.
    keywords: Mapping[str, str] = field(default_factory=dict)
    # A file of synonyms and idioms: see language/idioms.txt.
    idioms: Path | None = None
    # A file in that form whose section "released" has the sentences that an earlier version accepted.
    released: Path | None = None
    # Whether one of those that could never do anything gets a note in place of a fault.
    excuses_released: bool = False
    # Shapes of its own, as (name, phrase, means), and a last word on each program, given the card's type.
    shapes: Sequence[tuple[str, str, Callable[..., Any]]] = ()
    finish: Callable[[Program, str], Program] | None = None
    # A first word on each act, which is None if it makes no sense; and its own way to read back some cards, given
    # the Wording, which is empty for the usual way.
    refine: Callable[[Act], Act | None] | None = None
    says: Callable[[Any, Selector], str] | None = None
    # Why a text is refused if it has one of these words, which are other games'.
    lacks: Mapping[str, str] = field(default_factory=dict)
    # A first word on its sentences, each a Line; and why a finished program could never do all that it says.
    prepare: Callable[[Sequence[Any], str], Sequence[Any]] | None = None
    faults: Callable[[Program, str], Iterable[str]] | None = None

    def __post_init__(self) -> None:
        """A slip here would otherwise be blamed on a card."""
        for name, kind, wanted in KINDS:
            given = getattr(self, name)
            for key, value in given.items() if isinstance(given, Mapping) else enumerate(given):
                if not isinstance(value, kind):
                    raise CardwrightError(f"Vocabulary.{name}[{key!r}] must be {wanted}, not {value!r}.")
        for spot in self.places:
            if not isinstance(spot.sources, Sequence) or not all(isinstance(it, int) for it in spot.sources):
                raise CardwrightError(
                    f'The Spot "{spot.phrase}" needs sources such as (IN_HAND,), not {spot.sources!r}.'
                )
        roles = [*ROLES, *self.roles]
        for verb in self.verbs:
            for role in (*verb.sources, *filter(None, [verb.leaves])):
                if role not in roles:
                    raise CardwrightError(f'The verb {verb!r} names the place "{role}". Choose {either(roles)}.')

    def check_against(self, game: EffectGame) -> None:
        """Raise CardwrightError if text could name a number, a stat or a place that the game lacks or has elsewhere."""
        # A place goes by its zone's name, and by the last word of its own.
        zones = dict(enumerate(zone.name for zone in game.zones))
        places = [f"{zones.get(it.zone, '')}|{it.name.rpartition(' ')[2]}" for it in game.places]
        for name, words, listed in (
            ("numbers", self.numbers, game.numbers),
            ("stats", self.stats, game.stats),
            ("places", {spot.phrase: spot.place for spot in self.places}, places),
        ):
            for word, key in words.items():
                alike = [at for at, other in enumerate(listed) if forms_of(word) & forms_of(other)]
                start = f'The vocabulary gives "{word}" the number {key}, but {type(game).__name__}.{name} has'
                if key >= len(listed):
                    raise CardwrightError(f"{start} no item {key}. Add it in __init__.")
                if alike and key not in alike:
                    raise CardwrightError(f"{start} it as item {alike[0]}. Put them in the same order.")

    def spot(self, place: int) -> Spot:
        return next(spot for spot in self.places if spot.place == place)

    def role(self, name: str) -> int | None:
        place = self.roles.get(name, ROLES.get(name))
        return place if any(spot.place == place for spot in self.places) else None

    def has(self, need: str) -> bool:
        features = {"numbers": self.numbers, "stats": self.stats, "damage": self.damage, "tokens": self.token}
        return bool(features[need]) if need in features else self.role(need) is not None

    def sources(self, verb: Verb) -> tuple[int, ...]:
        roles = (self.role(name) for name in verb.sources or ("play",))
        return self.reach.get(verb) or tuple(dict.fromkeys(place for place in roles if place is not None))


KINDS = (
    ("verbs", Verb, "a function under @verb(…)"),
    ("places", Spot, "a Spot"),
    ("types", CardType, "a CardType"),
    ("triggers", Trigger, "a Trigger(event)"),
    *((name, Selector, "a term(traits)") for name in ("nouns", "adjectives", "qualifiers")),
    *((name, int, "a position in the game's list") for name in ("numbers", "stats")),
    *((name, Modifier, "a Modifier") for name in ("modifiers", "player_modifiers")),
)


def forms_of(phrase: str) -> set[str]:
    return {stem(word) for word in phrase.split("|") if word}


def places_in(mask: int) -> list[int]:
    return [place for place in range(mask.bit_length()) if mask >> place & 1]


def mask_of(places: Sequence[int]) -> int:
    return sum(1 << place for place in set(places))

"""Sonic Boom's card sheet."""

import re
from collections.abc import Iterator, Sequence

from cardwright.effects.program import CANT_PLAY, NOW, Act
from cardwright.effects.script import ScriptedFace
from cardwright.effects.verbs import choices
from cardwright.engine.face import Face
from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.games.sonic_boom.rules.constants import SPECIES, TYPES
from cardwright.games.sonic_boom.rules.decks import DECK_SEPARATOR, PACKS, Pool, listed_decks
from cardwright.games.sonic_boom.rules.stats import Stats
from cardwright.language.shapes.nouns import THIS
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.layout import program_column

STATS = ("attack", "defense")
LONGEST_DECK_NAME = 40
# The read-back of text that names no moment starts so.
PLAYED = re.compile(r"\bas you play\b", re.IGNORECASE)


def check_card(face: ScriptedFace) -> Iterator[tuple[str, str]]:
    kind = face.word("type")
    if kind == "creature":
        if not face.word("species"):
            yield "species", "A creature needs a species: monster, human, animal or alien."
        for stat in STATS:
            if not face.number(stat):
                yield stat, f"A creature needs at least 1 {stat}, or it is removed as soon as it is played."
    elif kind in TYPES:
        for column in ("species", *STATS):
            if face.columns.get(column):
                yield column, f"Only a creature has {column}. Leave this empty, or make the type creature."
    for deck in face.word("decks").split(DECK_SEPARATOR):
        if deck.strip().endswith(".") or len(deck.strip()) > LONGEST_DECK_NAME:
            yield (
                "decks",
                (
                    f"A deck's name has {LONGEST_DECK_NAME} characters at most and no full stop."
                    f' Is this the card\'s text? If it is several decks, put "{DECK_SEPARATOR}" between them.'
                ),
            )
    for ability in face.script.program.abilities:
        if isinstance(last := ability.body[-1], Act) and last.verb in (choices.choose, choices.name):
            yield "text", "It makes a choice, but doesn't say what comes of it."
    if kind in ("sorcery", "chaos"):
        yield from (("text", fault) for fault in check_one_off(face))


def check_one_off(face: ScriptedFace) -> Iterator[str]:
    """A sorcery or a Chaos card runs once and is gone."""
    kind = face.word("type")
    if any(modifier.about != THIS or modifier.kind != CANT_PLAY for modifier in face.script.modifiers):
        yield (
            f"A {kind} card doesn't stay in play, so standing text does nothing on it."
            ' Make it a planet, or say something like "Give all monsters +2 attack."'
        )
    at_once = {ability.triggers[0].event == NOW for ability in face.script.program.abilities}
    if kind == "chaos" and False in at_once:
        yield 'A Chaos card runs as it is drawn, so its text names no moment. Take out the "When" or "At" part.'
    elif len(at_once) > 1:
        yield "A sorcery either runs when played or waits for another moment. Split this into two cards."


def remark_on_card(face: ScriptedFace) -> Iterator[tuple[str, str]]:
    """On a card that stays in play, an instruction could as well be meant for each turn, or for whenever one likes."""
    kind = face.word("type")
    at_once = any(ability.triggers[0].event == NOW for ability in face.script.program.abilities)
    if kind in ("creature", "planet") and at_once and not PLAYED.search(face.word(program_column(face.columns))):
        yield "text", f'This names no moment, so it runs once, as the {kind} is played. To be clear, add a "When" part.'


def pool_of(faces: Sequence[Face]) -> Pool:
    typed = [face for face in faces if face.word("type") in TYPES]
    return Pool(typed, [Stats(face) for face in typed])


def check_set(faces: Sequence[ScriptedFace]) -> list[str]:
    return pool_of(faces).shortages()


def remark_on_set(faces: Sequence[ScriptedFace]) -> Iterator[str]:
    pool = pool_of(faces)
    for deck, cards in listed_decks(faces).items():
        if faults := pool.faults(cards):
            yield f"The ready-made deck {deck} is illegal, so it isn't offered. {' '.join(faults)}"


SHEET = SheetFormat(
    (
        Column(
            "type",
            aliases=("card type", "kind"),
            choices=tuple(TYPES),
            synonyms={"sorcery spell": "sorcery", "spell": "sorcery", "chaos card": "chaos", "world": "planet"},
            required=True,
        ),
        Column("species", aliases=("race", "subtype", "creature type"), choices=tuple(SPECIES)),
        Column("attack", aliases=("atk", "att", "power"), numbers=range(1000)),
        Column("defense", aliases=("def", "defence"), numbers=range(1000)),
        Column("decks", aliases=("deck",), unremarkable=True),
    ),
    WORDS,
    check_card,
    check_set,
    remark_on_set,
    PACKS,
    remark_on_card,
)

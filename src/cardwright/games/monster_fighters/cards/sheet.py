"""The card sheet of Monster Fighters."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardwright.effects.script import ScriptedFace, script_of
from cardwright.engine.face import Face
from cardwright.games.monster_fighters.cards.vocabulary import WORDS
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.setup import CARDS_KEPT, CHARACTERS_DEALT
from cardwright.sheets.columns import Column, SheetFormat

PILES = ("starter", "basic", "unique", "gemstone", "monster", "coop")
ROLES = ("replaced", "replacement", "per-difficulty")
NUMBERS = range(1000)

FEWEST_MONSTERS = 5


def check_card(face: ScriptedFace) -> Iterator[tuple[str, str]]:
    kind = face.word("type") or "plain"
    if face.word("colour").count("/") > 1:
        yield "colour", "A card has two colours at most, written as red/blue."
    if kind == "monster" and face.columns.get("power") is None:
        yield "power", "A monster needs a power."
    if face.word("coop") and kind != "event":
        yield "coop", "Only an event can be marked for co-op. To add any other card to co-op, set its pile to coop."


def check_set(faces: Sequence[ScriptedFace]) -> Iterator[str]:
    present = [face for face in faces if face.number("count", 1) > 0]
    if not any(face.word("pile") for face in faces):
        yield "No card would be dealt, since the pile column is missing or empty."
        return
    heroes = Counter(face.word("character") for face in present if face.word("type") == "hero")
    characters = sorted({face.word("character") for face in present} - {""})
    for character in characters:
        if heroes[character] != 1:
            yield f"The character {character} needs exactly one hero, and has {heroes[character]}."
    if len(characters) < 2 * CHARACTERS_DEALT:
        yield f"Two players are dealt {2 * CHARACTERS_DEALT} characters, and this set has {len(characters)}."
    for face in present:
        yield from pile_faults(face)
        if face.word("type") == "boss" and face.word("text"):
            yield f"{face.name} is the boss, which has no condition or effects. Put its story under flavour."
    if (starters := copies(present, "starter", common=True)) < CARDS_KEPT:
        yield f"The common starter deck needs at least {CARDS_KEPT} cards, and has {starters}."
    if (monsters := copies(present, "monster")) < FEWEST_MONSTERS:
        yield f"Two players may need {FEWEST_MONSTERS} monsters to find a winner, and this set has {monsters}."
    for column, word in (("type", "boss"), ("type", "amethyst"), ("coop", "replacement")):
        if len(names := [face.name for face in faces if face.word(column) == word]) > 1:
            yield f"Only one card can have {word} as its {column}, and these do: {', '.join(names)}."


def pile_faults(face: ScriptedFace) -> Iterator[str]:
    kind, pile = face.word("type") or "plain", face.word("pile")
    if kind in ("boss", "amethyst") or face.word("coop") or (kind == "hero" and face.word("character")):
        return
    if not pile:
        yield f"{face.name} has no pile, so it would never be dealt."
    elif (kind == "monster") != (pile == "monster"):
        yield f"{face.name} is a {kind} card in the {pile} pile. The monster pile holds all monsters and nothing else."
    elif kind == "event" and pile in ("starter", "gemstone"):
        yield f"{face.name} is an event, so it belongs in the basic, unique or coop pile."


def copies(faces: Sequence[ScriptedFace], pile: str, common: bool = False) -> int:
    in_pile = [face for face in faces if face.word("pile") == pile and not (common and face.word("character"))]
    return sum(face.number("count", 1) for face in in_pile)


def at_hand(face: Face) -> Face:
    """For trying it out, a card that is bought, or that one character brings, joins every starting deck instead."""
    is_dealt_otherwise = face.word("type") in ("hero", "event", "monster", "boss", "amethyst")
    if is_dealt_otherwise or (face.word("pile") == "starter" and not face.word("character")):
        return face
    return ScriptedFace({**face.columns, "pile": "starter", "character": None, "count": 1}, script_of(face))


SHEET = SheetFormat(
    (
        Column("type", aliases=("kind",), choices=t.TYPES, synonyms={"ahmethyst": "amethyst"}, required=True),
        Column("pile", aliases=("deck",), choices=PILES, synonyms={"co-op": "coop", "starting": "starter"}),
        Column("character"),
        Column("colour", aliases=("color",), choices=t.COLOURS, synonyms={"gray": "grey"}, separator="/"),
        Column("cost", aliases=("price",), numbers=NUMBERS),
        Column("worth", aliases=("value",), numbers=NUMBERS),
        Column("power", aliases=("strength",), numbers=NUMBERS),
        Column("count", aliases=("copies", "quantity", "qty"), numbers=range(100)),
        Column("coop", aliases=("co-op",), choices=ROLES, unremarkable=True),
    ),
    WORDS,
    check_card,
    check_set,
)

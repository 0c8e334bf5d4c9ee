"""One card set with its options: each face as numbers, the decks that the set makes, and the zones."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.game import EffectGame, Place
from cardwright.effects.program import ACTOR, Act, Modifier
from cardwright.effects.script import Script, script_of
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell, Face
from cardwright.engine.game import Setup
from cardwright.engine.zones import EVERYONE, Zone, only
from cardwright.games.monster_fighters.rules import constants as t

NO_FACE: Final = -1
BOSS_POWER_A_PLAYER: Final = 25
PILE_TRAITS: Final = {
    "starter": t.IS_STARTER,
    "basic": t.IS_BASIC | t.QUEST,
    "unique": t.IS_UNIQUE | t.QUEST,
    "coop": t.QUEST,
}
# What a player can be asked to name.
COLOURS: Final = {colour: t.FIRST_COLOUR << number for number, colour in enumerate(t.COLOURS)}
TYPES: Final = {name: 1 << number for number, name in enumerate(t.TYPES) if 1 << number & t.HELD}
# In the order of the place numbers.
PLACES: Final = [
    Place("on the field", t.zone_of(0, t.FIELD), t.ZONES_A_SEAT),
    Place("on the field", t.zone_of(0, t.FIELD), t.ZONES_A_SEAT),
    Place("in the discard", t.zone_of(0, t.DISCARD), t.ZONES_A_SEAT, logged="discard"),
    Place("on top of the deck", t.zone_of(0, t.DECK), t.ZONES_A_SEAT, logged="stack"),
    Place("on the board", t.BOARD),
    Place("on the track", t.TRACK),
    Place("among the cards spent"),
    Place("on top of the basic deck", t.BASIC, logged="stack"),
    Place("on top of the unique deck", t.UNIQUE, logged="stack"),
    Place("on top of the monster deck", t.MONSTERS, logged="stack"),
    Place("in the defeated pile", t.DEFEATED),
    Place("in the possessed area", t.POSSESSED),
    Place("on top of its deck", t.BASIC, logged="stack"),
    Place("in the hero's spot", t.zone_of(0, t.HERO_SPOT), t.ZONES_A_SEAT),
]
SEAT_FEATURES: Final = ("level", "token unused", "has the turn")


@mypyc_attr(serializable=True)
class Printing:
    """What the rules read from one face."""

    def __init__(self, face: Face) -> None:
        self.cost = face.number("cost")
        self.worth = face.number("worth")
        self.power = face.number("power", BOSS_POWER_A_PLAYER if face.word("type") == "boss" else 0)
        self.script: Script = script_of(face)
        self.kinds_in_buying: i64 = kinds_unless(self.script, t.IN_BATTLE)
        self.kinds_in_battle: i64 = kinds_unless(self.script, t.BUYING)
        self.traits: i64 = 1 << t.TYPES.index(face.word("type") or "plain") | PILE_TRAITS.get(face.word("pile"), 0)
        if self.traits & t.HERO and face.word("character"):
            self.traits = t.HERO | t.IS_UNIQUE | t.QUEST
        self.colours: i64 = 0
        for colour in face.word("colour").split("/"):
            self.colours |= t.FIRST_COLOUR << t.COLOURS.index(colour.strip()) if colour else 0
        self.traits |= self.colours or t.COLOURLESS
        self.traits |= t.TWO_COLOURED if self.colours & (self.colours - 1) else 0


def kinds_unless(script: Script, situation: int) -> int:
    """A bit for each kind of modifier that a text has, but for those kept to a situation."""
    kinds = 0
    for modifier in script.modifiers:
        kinds |= 0 if modifier.situation & situation else 1 << modifier.kind
    return kinds


def reaches_others(modifier: Modifier) -> bool:
    who = modifier.who if modifier.group is None else modifier.group.whose
    return who is not None and who.kind != ACTOR


@mypyc_attr(serializable=True)
class Kit:
    """The cards that one character brings, or those that are in every game."""

    def __init__(self) -> None:
        self.starter: list[int] = []
        self.basic: list[int] = []
        self.unique: list[int] = []


@mypyc_attr(serializable=True)
class Edition(EffectGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cooperative = setup.options["mode"] == "coop"
        if self.players == 1 and not self.cooperative:
            raise CardwrightError("Versus takes 2 to 4 players. To play alone, set the option mode to coop.")
        self.quests = int(setup.options["quests"])
        self.track = int(setup.options["track"])
        self.monsters_to_win = int(setup.options["monsters_to_win"])
        self.difficulty = int(setup.options["difficulty"])
        self.boss_scales = bool(setup.options["boss_scales"])
        self.first_token = len(self.faces) - len(self.tokens)
        self.printings = [Printing(face) for face in self.faces]
        self.traits: list[int] = [printing.traits for printing in self.printings]
        self.has_meddlers = any(reaches_others(each) for script in self.scripts for each in script.modifiers)
        self.common = Kit()
        self.kits: dict[str, Kit] = {}
        self.heroes: list[int] = []
        self.gemstones: list[int] = []
        self.monsters: list[int] = []
        self.boss = NO_FACE
        self.amethyst = NO_FACE
        for number in range(len(self.faces)):
            self.sort_into_deck(number)
        self.weakest = min([self.printings[face].power for face in self.monsters] or [0])
        if self.cooperative and NO_FACE in (self.boss, self.amethyst):
            raise CardwrightError("Co-op needs a card of type boss and one of type amethyst, and this set lacks one.")
        self.lay_zones()
        self.places, self.by_a_card = PLACES, t.AS_DESTROYER | t.AS_OWNER
        self.stats, self.numbers = ["cost", "worth", "power"], ["actions", "level", "token"]
        self.sorts_of_word = {"colour": COLOURS, "type": TYPES}
        self.move_count = self.first_shared = t.named(0, len(self.faces))
        self.number_answers()
        self.feature_names = [
            *[f"{what} of the seat {ahead} after mine" for ahead in range(self.players) for what in SEAT_FEATURES],
            *[f"spot {spot + 1} is {what}" for spot in range(self.quests) for what in ("filled", "covered")],
            *[f"slot {slot + 1} is {what}" for slot in range(self.track) for what in ("filled", "revealed")],
            *["actions left", "extra worth in battle", "discount", "boss power", "worth chosen", "cost to cover"],
        ]

    def token_face(self, act: Act) -> Face:
        """Its label is as in "2-worth red Coin token"."""
        worth, _, name = act.label.partition("-worth ")
        colour = name.split()[0] if name.split()[0] in COLOURS else ""
        columns: dict[str, Cell] = {"type": "plain", "colour": colour, "cost": 0, "worth": int(worth), "count": 0}
        return Face({"name": act.label, **columns})

    def sort_into_deck(self, number: int) -> None:
        """MF2: where a face's copies start."""
        face, traits = self.faces[number], self.printings[number].traits
        copies, pile, role = [number] * face.number("count", 1), face.word("pile"), face.word("coop")
        character = face.word("character")
        kit = self.kits.setdefault(character, Kit()) if character else self.common
        if traits & t.BOSS:
            self.boss = number
        elif traits & t.AMETHYST:
            self.amethyst = number
        elif traits & t.HERO and character:
            self.heroes += copies[:1]
        elif role:
            both = self.copies_in_each_deck(number, role)
            kit.basic += both
            kit.unique += both
        elif pile == "starter":
            kit.starter += copies
        elif pile == "basic" or (pile == "coop" and self.cooperative):
            kit.basic += copies
        elif pile == "unique":
            kit.unique += copies
        elif pile == "gemstone":
            self.gemstones += copies
        elif pile == "monster":
            self.monsters += copies

    def copies_in_each_deck(self, number: int, role: str) -> list[int]:
        """MF21: in co-op the replacement stands in for each replaced card, and difficulty adds Scholars."""
        if role == "per-difficulty":
            return [number] * (self.difficulty if self.cooperative else 0)
        if role == "replacement":
            return []
        stand_ins = [at for at, face in enumerate(self.faces) if face.word("coop") == "replacement"]
        return [stand_ins[-1] if self.cooperative and stand_ins else number] * self.faces[number].number("count", 1)

    def kit_of(self, hero: int) -> Kit:
        return self.kits[self.faces[hero].word("character")]

    def lay_zones(self) -> None:
        """In the order of the zone numbers in `constants`. What each deck holds is public, so each has its own pool."""
        self.add_zone(Zone("board", seen_by=EVERYONE, slots=self.quests))
        self.add_zone(Zone("basic", pile=True, pool="basic"))
        self.add_zone(Zone("unique", pile=True, pool="unique"))
        self.add_zone(Zone("gemstones", seen_by=EVERYONE, pile=True, slots=1))
        self.add_zone(Zone("track", slots=self.track, pool="monsters"))
        self.add_zone(Zone("monsters", pile=True, pool="monsters"))
        self.add_zone(Zone("boss", seen_by=EVERYONE))
        self.add_zone(Zone("defeated", seen_by=EVERYONE, pile=True))
        self.add_zone(Zone("possessed", seen_by=EVERYONE, pile=True))
        self.add_zone(Zone("characters", pile=True, pool="characters"))
        self.add_zone(Zone("aside", seen_by=EVERYONE))
        self.add_zone(Zone("out", seen_by=EVERYONE, pile=True))
        for seat in range(self.players):
            self.add_zone(Zone("deck", owner=seat, pile=True, pool=f"deck {seat}"))
            self.add_zone(Zone("field", owner=seat, seen_by=EVERYONE))
            self.add_zone(Zone("discard", owner=seat, seen_by=EVERYONE, pile=True))
            self.add_zone(Zone("hero", owner=seat, seen_by=EVERYONE))
            self.add_zone(Zone("tucked", owner=seat, seen_by=EVERYONE, pile=True))
            self.add_zone(Zone("dealt", owner=seat, seen_by=only(seat), pool="characters"))

"""Playing a text from a usual position, and saying all that changed. The tables in `plays` are written in these terms.

| Column  | Parts, with commas between                                                                              |
|---------|---------------------------------------------------------------------------------------------------------|
| given   | `p1.field=Ogre Grey` for a position key, `p0.deck+=Mars` on its top, or `Ogre.stance=shield` for a card |
| moves   | Each by whoever must act. A bare name is chosen. What changes before a `|` isn't counted                |
| outcome | Every change, as `p1.health -7`, `Fox 6/5` or `Ogre p1.out`. Other facts may be added, as `can end`     |

The card with the text is Zork. A zone's number counts its fillers. Where chance decides, `or` parts the outcomes.
"""

from functools import cache

from cardwright.catalogue.games import open_box
from cardwright.catalogue.positions import Given
from cardwright.games.monster_fighters.rules import worth
from cardwright.records.scenario import with_rows
from tests.language.sampled import sheet_of

FLAGS = {"yes": True, "no": False}


class Table:
    """`usual` is the position, and `start` where a card of each type lies in it."""

    game = rows = filler = ""
    players, usual, start = 2, {}, {}

    def __init__(self, row, given, moves):
        self.box, self.name, self.type = open_box(self.game), row["name"], row["type"]
        self.moves = [it.replace("Zork", self.name) for it in moves]
        sheet = sheet_of(self.game, row)
        assert not sheet.faults, sheet.faults[0].message
        self.position = {key: it.split() if isinstance(it, str) else it for key, it in self.usual.items()}
        self.lay_out([*self.needed(), *given])
        self.built = self.box.build([*extras(type(self)), *sheet.faces], self.players, {})

    def needed(self):
        return [f"{self.start[self.type]}+=Zork"]

    def lay_out(self, given):
        fields = {}
        for part in given:
            key, _, value = part.partition("=")
            if key[0].isupper():
                name, field = key.split(".")
                fields.setdefault(name, {})[field] = int(value) if value.isdecimal() else FLAGS.get(value, value)
            elif key.endswith("+"):
                others = [it for it in self.position.get(key[:-1], []) if not it == value == "Zork"]
                self.position[key[:-1]] = value.split() + others
            else:
                is_one = key == "stage"
                self.position[key] = (
                    int(value) if value.isdecimal() else FLAGS.get(value, value if is_one else value.split())
                )
        for key, cards in self.position.items():
            if isinstance(cards, list):
                cards = [{"card": it.replace("Zork", self.name).strip("_"), **fields.get(it, {})} for it in cards]
                self.position[key] = cards[0] if key.endswith("hero") else cards

    def played(self, seed):
        """The state after its moves, and how things stood before those that count."""
        state = self.built.new_state(seed)
        self.box.positions.arrange(state, 0, Given(self.built, self.position))
        state.events, before = [], self.changing(state)
        for move in self.moves:
            if move == "|":
                before = self.changing(state)
            elif said := self.move_for(state, move):
                state.apply(state.to_act[0], state.parse(state.to_act[0], said))
        return state, before

    def outcome(self, seed, asked):
        state, before = self.played(seed)
        after = self.changing(state)
        changes = {
            f"{key} {f'{now - before[key]:+d}' if isinstance(now, int) else now}"
            for key in before | after
            if (now := after.get(key, "gone")) != before.get(key)
        }
        others = {it for it in asked - changes if self.holds(state, it.replace("Zork", self.name))}
        is_waiting = state.in_script() and not any(it.startswith("can") for it in asked)
        return frozenset(changes | others | ({f"waiting: {legal(state)}"} if is_waiting else set()))

    def move_for(self, state, move):
        """One that ends in a ? is made only if it can be."""
        bare, options = move.rstrip("?"), legal(state)
        found = next((it for it in (bare, f"choose {bare}", f"discard {bare}") if it in options), None)
        assert found or bare != move, f"{move} isn't among {options}"
        return found

    def changing(self, state):
        """Each player's numbers, how many fillers each zone has, and where every other card is."""
        found = {}
        for key, value in self.box.positions.describe(state).items():
            if not isinstance(value, list):
                found |= {} if key.endswith("hero") else {key: str(value) if isinstance(value, bool) else value}
                continue
            found |= {} if key.endswith("deck") else {key: sum(it["card"] == self.filler for it in value)}
            for card in (it for it in value if self.is_watched(it["card"])):
                found[card["card"].replace(self.name, "Zork")] = self.where(key, card)
        return found

    def is_watched(self, name):
        return name not in (self.filler, "", self.name)

    def where(self, key, card):
        return key

    def holds(self, state, fact):
        word, _, rest = fact.partition(" ")
        if word in ("can", "cannot"):
            return (rest in legal(state) or f"choose {rest}" in legal(state)) == (word == "can")
        if word.endswith((".knows", ".misses")):
            cards = [card for card in range(len(state.face)) if state.name_of(card) == rest]
            return all(state.knows(int(word[1]), card) for card in cards) == word.endswith(".knows")
        facts = self.changing(state)
        for key, cards in self.box.positions.describe(state).items():
            for at, card in enumerate(cards if isinstance(cards, list) else ()):
                facts |= {f"{card['card']}.{field}": it for field, it in card.items()}
                facts |= {f"{card['card']}.zone": key, f"{card['card']}.depth": at + 1}
        return fact in {f"{key} {it}" for key, it in (facts | self.more_facts(state)).items()}

    def more_facts(self, state):
        return {"turn": state.turn}


def legal(state):
    return [] if state.over else [state.say(state.to_act[0], move) for move in state.legal(state.to_act[0])]


@cache
def extras(table):
    return with_rows(open_box(table.game), [], table.rows)


class SonicBoom(Table):
    game, filler = "sonic-boom", "Imp"
    rows = """name,type,species,attack,defense,text
Imp,creature,monster,2,2,
Fox,creature,animal,4,4,
Scout,creature,human,5,3,
Ogre,creature,monster,12,4,
Grey,creature,alien,3,6,
Monk,creature,human,6,7,
Wolf,creature,animal,7,2,
Troll,creature,monster,8,8,
Blip,creature,alien,2,2,
Mars,planet,,,,
Jinx,chaos,,,,
Hex,chaos,,,,Lose 5 health.
Trap,sorcery,,,,"When an enemy creature attacks, gain 1 health."
Zap,sorcery,,,,Destroy a creature.
Shoo,sorcery,,,,Return a creature to its owner's hand.
Dig,sorcery,,,,Draw a card.
Grab,sorcery,,,,Take control of a creature.
Cure,sorcery,,,,Gain 5 health.
Grow,sorcery,,,,Give a creature +6 attack.
"""
    usual = {"p0.field": "Fox Scout", "p1.field": "Ogre Grey Monk"}  # noqa: RUF012
    usual |= {f"p{seat}.{key}": "Imp " * count for seat in (0, 1) for key, count in (("hand", 2), ("deck", 9))}

    def needed(self):
        """Each card that is played starts in a hand."""
        given = [f"{'p0.deck' if self.type == 'chaos' else 'p0.field'}+=Zork"]
        given = [] if f"play {self.name}" in self.moves else given
        for at, move in enumerate(self.moves):
            name = move.removeprefix("play ").removesuffix(" as shield").replace(self.name, "Zork")
            given += [f"p{self.moves[:at].count('end') % 2}.hand+={name}"] * move.startswith("play ")
        return given

    def is_watched(self, name):
        is_a_tool = name in ("Zap", "Shoo", "Dig", "Grab", "Cure", "Grow", "Jinx")
        return self.type == "creature" if name == self.name else name != self.filler and not is_a_tool

    def where(self, key, card):
        return f"{card['attack']}/{card['defense']}" if key.endswith("field") else key


class MonsterFighters(Table):
    game, filler = "monster-fighters", "Dot"
    rows = """name,type,pile,colour,cost,worth,power,text
Dot,plain,starter,,0,1,,
Red,plain,basic,red,2,2,,
Rose,plain,basic,red,2,1,,
Blue,plain,basic,blue,3,3,,
Green,plain,basic,green,5,4,,
Sun,plain,basic,yellow,3,3,,
Dual,plain,basic,red/blue,4,3,,
Big,plain,basic,,9,20,,
Ash,plain,basic,,1,1,,
Bone,plain,basic,,3,1,,
Coal,plain,basic,,6,1,,
Dust,plain,basic,,2,1,,
Cat,plain,basic,,2,1,,
Dog,plain,basic,,5,1,,
Elk,plain,basic,,1,1,,
Cheap,plain,basic,,3,1,,
Mid,plain,basic,,5,1,,
Dear,plain,basic,,8,1,,
Rare,plain,unique,,6,1,,
Opal,gemstone,gemstone,,4,1,,
Wiz,mage,basic,,3,2,,Draw a card.
Elf,ranger,basic,,3,2,,
Van,vanguard,basic,,3,2,,
Sage,specialist,basic,,3,1,,
Troll,monster,monster,,,,10,Defeat: discard a card.
Bat,monster,monster,,,,5,
Hag,monster,monster,,,,7,
Rat,monster,monster,,,,3,
Amethyst,amethyst,coop,,,,,
"""
    usual = {  # noqa: RUF012
        "p0.field": "Red Blue Green",
        "p0.discard": "Ash Bone Coal Dust",
        "p0.deck": "Dot " * 8,
        "p1.field": "Cat Dog",
        "p1.discard": "Elk",
        "p1.deck": "Dot " * 8,
        "board": "Cheap Mid Dear Rare",
        "gemstones": "Opal",
        "track": "Troll Bat",
    }
    start = dict.fromkeys(("vanguard", "mystic", "power", "mage", "gemstone", "specialist"), "p0.field")
    start |= {"ranger": "p0.deck", "agent": "p0.deck", "hero": "p0.hero", "event": "basic", "monster": "track"}

    def needed(self):
        return super().needed() + ["board+=_"] * (self.type == "event")

    def more_facts(self, state):
        facts = {"turn": state.turn, "actions": state.actions, "worth": state.worth_chosen()}
        facts |= {f"{state.name_of(it)}.price": worth.price(state, state.turn, it) for it in state.for_sale()}
        battles = (it for it in state.events if it.kind in ("victory", "defeat"))
        return facts | {it.kind: f"{it.amount} to {it.word}" for it in battles}


class MoshPit(Table):
    """The grid is A to I in rows, with Z for Zork in place of E, and the stage is to the north."""

    game, players = "mosh-pit", 3
    rows = "name,logo,text\nA,Celtic,\nB,Egyptian,\nC,Greek,\nD,Norse,\nF,Shinto,\nG,,\nH,,\nI,,\n"
    usual = {"grid": "A B C D Zork F G H I"}  # noqa: RUF012

    def needed(self):
        return []

    def changing(self, state):
        position = self.box.positions.describe(state)
        names = ["Z" if it["card"] == self.name else it["card"] for it in position["grid"]]
        rows = " ".join("".join(names[at : at + 3]) for at in (0, 3, 6))
        found = {name: "up" if it["up"] else "down" for name, it in zip(names, position["grid"], strict=True)}
        cards = dict(zip(names, state.zones[0], strict=True))
        found |= {name: "seen" for name in names if found[name] == "down" and state.knows(0, cards[name])}
        found.pop("Z")
        return found | {"grid": rows, "stage": position["stage"]}


TABLES = {it.game: it for it in (SonicBoom, MonsterFighters, MoshPit)}


def outcomes(game, row, given, moves, expected):
    """The outcomes that it has, and those that it should have."""
    table = TABLES[game](row, parts(given), parts(moves))
    wanted = {frozenset(parts(it)) - {"nothing"} for it in expected.split(" or ")}
    found = set()
    for seed in range(1 if len(wanted) == 1 else 60):
        found.add(table.outcome(seed, frozenset().union(*wanted)))
        if found == wanted and seed > 5:
            break
    return found, wanted


def parts(cell):
    return [part.strip() for part in cell.split(",") if part.strip()]

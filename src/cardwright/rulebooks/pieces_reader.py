"""Reading "Pieces" and "Options": the players, the places, the numbers, and what is said of the cards."""

from __future__ import annotations

import re
from collections.abc import Callable

from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.engine.options import Option
from cardwright.language.errors import TextError
from cardwright.rulebooks import limits
from cardwright.rulebooks.columns import PLAIN_WORDS, Column, Columns, Kind
from cardwright.rulebooks.faults import Fault, nearest
from cardwright.rulebooks.nouns import same_word
from cardwright.rulebooks.page import OPTIONS, PIECES, Page, plainly, sentences_in
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.board import option_name
from cardwright.rulebooks.play.rules import Area, Number

USUAL_PLACES = {
    "hand": IN_HAND,
    "discard": IN_DISCARD,
    "discard pile": IN_DISCARD,
    "deck": IN_DECK,
    "draw pile": IN_DECK,
}
LOWEST_RANK = 2
PUT_IN = r"\b(?:put|deal)s? [^.]{1,80} (?:in|into|on|to)"
ALL_CARDS = r"shuffle (?:all (?:the )?(?:other )?cards|the pack|the rest)"
# Words that the language can't do without.
TAKEN = ("card", "player", "turn", "game", "you", "it", "team", "number", "first", "max turns")
PACK = re.compile(
    r"(?:use |the cards are )?(?:an?|(?P<packs>[1-8])) (?:standard|ordinary) (?:52[- ]card )?(?:pack|deck)s?"
    r"(?: of (?:52 |playing )?cards)?(?:,? (?:with|and|plus) (?P<jokers>a|[1-8]) jokers?)?"
    r"(?:,? (?P<how>without|with only) (?P<kinds>.+))?"
)
SEEN = r"(?:,? (?:which|that) (?P<seen>only they|everyone|nobody|no 1) (?:can |may )?sees?)?"
FACE = r"face[- ]up|face[- ]down"
PLACE = re.compile(rf"(?:(?P<face>{FACE}),? )?(?P<shape>pile|row|stack|spread)(?:,? (?P<later>{FACE}))?{SEEN}")
NUMBER = re.compile(
    r"number(?:,? (?:that|which) starts at (?P<start>-?\d{1,6}))?"
    r"(?P<signed>,? (?:and|that|which) (?:can|may) (?:go below 0|be negative))?"
    r"(?:,? (?:and|that|which) (?:can't|never) go(?:es)? above (?P<high>\d{1,6}))?"
)
OWN = r"each (?P<owner>player|team) (?:has|starts with) (?:an? |their own )?(?P<name>[^,]+?)(?P<what>,.+| that .+)?"
ORDER = (
    r"(?:the )?cards (?:rank|are ranked),?(?: from)?"
    r"(?: (?P<end>high|low)(?:est)? to (?:high|low)(?:est)?)?[:,]? (?P<kinds>.+)"
)
EXAMPLES = (
    *("2 to 4 players.", "The deck is a shared face-down pile.", "Each player has a hand, which only they see."),
    *("Each player has a discard, a face-up pile.", "Each player has points, a number that starts at 0."),
    *("The pot is a shared number that starts at 0.", "A standard pack.", "The value of an ace is 11."),
    *("Cards in the field are in play.", "Players sitting opposite are partners.", "The declarer is a role."),
)
KNOWN_WORDS = frozenset(re.findall(r"[a-z-]+", " ".join(EXAMPLES).lower() + " row everyone nobody team jokers"))


def uses_a_pack(page: Page) -> bool:
    return any(PACK.fullmatch(plainly(it)) for item in page.items(PIECES) for it in sentences_in(item.text))


def read_pieces(page: Page, columns: Columns, faults: list[Fault]) -> Pieces:
    reader = PiecesReader(columns)
    said = [(item.line, it) for item in page.items(PIECES) for it in sentences_in(item.text)]
    readings = [(line, it, *reader.reading(plainly(it))) for line, it in said]
    # What names a piece is read before what speaks of one.
    for line, sentence, order, read in sorted(readings, key=lambda reading: reading[2]):
        try:
            read() if order >= 0 else reader.refuse(sentence)
        except TextError as error:
            faults.append(Fault(line, error.reason, error.suggestion))
    for item in page.items(OPTIONS):
        try:
            reader.option(sentences_in(item.text))
        except TextError as error:
            faults.append(Fault(item.line, error.reason, error.suggestion))
    if columns.follow_the_trump() and reader.pieces.number("trump", "trump suit") is None:
        faults.append(
            Fault(page.sections[PIECES].line, "It speaks of trumps, but has none.", "The trump is a shared suit.")
        )
    if not reader.pieces.players and not faults:
        faults.append(Fault(page.sections[PIECES].line, "Say how many can play.", "2 to 4 players."))
    rules = plainly(" ".join(item.text for it in page.sections.values() for item in it.items))
    reader.find_a_deck(rules)
    for area in filter(None, reader.pieces.areas):
        used = re.findall(rf"\b(in|on)(?:to)? (?:the|your|their) {re.escape(area.name)}\b", rules)
        area.preposition = "on" if area.pile or 2 * used.count("on") > len(used) else "in"
    return reader.pieces


class PiecesReader:
    def __init__(self, columns: Columns) -> None:
        self.pieces = Pieces(columns, areas=[None] * r.IN_BOX + [Area("box"), Area("destroyed", pile=True)])
        self.forms: list[tuple[int, str, Callable[..., None]]] = [
            (0, r"(?:for )?(?P<low>\d{1,3})(?: ?(?:to|or|-) ?(?P<high>\d{1,3}))? players?", self.players),
            (0, PACK.pattern, self.pack),
            (0, r"(?:the )?players (?:who sit |sitting )?opposite(?: each other)? are partners", self.teams),
            (0, r"(?:the players|you|everyone) (?:all )?(?:plays?|wins? or loses?) together", self.together),
            (0, r"(?:(?P<how>leave out|remove|use only)) (?P<kinds>.+)", self.filter),
            (0, r"(?P<kinds>aces|twos|2s|deuces) are (?P<end>high|low)", self.aces),
            (
                0,
                ORDER,
                self.order,
            ),
            (0, r"play (?:goes|passes|runs) (?:to the left|clockwise)", lambda: None),
            (0, r"(?P<kinds>.+) (?:is|are) worth (?P<value>-?\d{1,3})(?: points?)?(?: each)?", self.ruling),
            (0, r"the (?P<stat>[a-z]+) of (?P<kinds>.+) is (?P<value>-?\d{1,3}|its [a-z]+)", self.ruling),
            (2, r"cards (?:in|on) (?:the |an? |your |their |a player's )?(?P<name>.+) are in play", self.in_play),
            (2, r"destroyed cards go (?:to|in|on) (?:the |their owner's |its owner's )(?P<name>.+)", self.destroyed),
            (2, r"(?P<word>.+) (?:is|are|counts? as) (?:always |also )?(?:a )?trumps?(?: too)?", self.trumps),
            (1, r"there is an? (?P<shared>shared )?(?P<what>.+?),? called (?:the )?(?P<name>.+)", self.shared),
            (1, r"(?:the )?(?!each )(?P<name>.+?) (?:is|are) an? (?P<shared>shared )?(?P<what>.+)", self.shared),
            (
                1,
                OWN,
                self.own,
            ),
        ]

    def reading(self, sentence: str) -> tuple[int, Callable[[], None]]:
        for order, pattern, read in self.forms:
            if found := re.fullmatch(pattern, sentence):
                slots = {name: words for name, words in found.groupdict().items() if words}
                return order, lambda: read(**slots)  # noqa: B023
        return -1, lambda: None

    def refuse(self, sentence: str) -> None:
        for word in re.findall(r"[A-Za-z-]{4,}", sentence):
            mended = sentence.replace(word, guess) if (guess := nearest(word, KNOWN_WORDS)) else sentence
            if self.reading(plainly(mended))[0] >= 0:
                raise TextError(f'"{word}" isn\'t understood here.', mended)
        like = nearest(sentence, EXAMPLES, 0.0)
        raise TextError(f'"{sentence[:80]}" names no piece. It might be written like "{like}"')

    def players(self, low: str, high: str = "") -> None:
        if not 1 <= int(low) <= int(high or low) <= limits.MOST_PLAYERS:
            raise TextError(f"A game has from 1 to {limits.MOST_PLAYERS} players, and the fewest come first.")
        self.pieces.players = range(int(low), int(high or low) + 1)

    def pack(self, packs: str = "1", jokers: str = "", how: str = "", kinds: str = "", **_: str) -> None:
        self.pieces.packs = int(packs)
        self.pieces.jokers = 1 if jokers == "a" else int(jokers or 0)
        if kinds:
            self.filter(how, kinds)

    def filter(self, how: str, kinds: str) -> None:
        if not self.pieces.columns.is_pack:
            raise TextError("To leave a card out of a sheet, give it a count of 0.")
        self.pieces.filters.append((self.pieces.columns.kinds_in(kinds), how.endswith("only")))

    def teams(self) -> None:
        self.pieces.teams = True

    def together(self) -> None:
        self.pieces.cooperative = True

    def aces(self, kinds: str, end: str) -> None:
        if kinds == "aces":
            self.ruling(kinds, "14" if end == "high" else "1", "rank")
        elif end == "high":
            self.ruling("twos", "15", "rank")

    def order(self, kinds: str, end: str = "high") -> None:
        ranks = re.split(r",? and |,? then |, ?| ", kinds)
        for at, rank in enumerate(ranks[::-1] if end == "high" else ranks):
            self.ruling(rank, str(LOWEST_RANK + at), "rank")

    def ruling(self, kinds: str, value: str, stat: str = "value") -> None:
        columns = self.pieces.columns
        if (at := columns.stat(stat)) is None:
            self.check_name(stat, len(columns.stats), r.MOST_STATS, "columns")
            columns.stats.append(Column(stat))
        elif columns.stats[at].words:
            raise TextError(f'"{stat}" is a word, not a number.')
        other = value.removeprefix("its ")
        if other != value and columns.stat(other) is None:
            raise TextError(f'Cards have no "{other}".', nearest(other, [it.name for it in columns.stats]))
        name = columns.stats[-1 if at is None else at].name
        ruled = int(value) if other == value else other
        if re.fullmatch(r"(?:all |any |every )?(?:the )?other cards?|the rest", kinds):
            columns.rulings.insert(0, (name, [Kind()], ruled))
        else:
            columns.rulings.append((name, columns.kinds_in(kinds), ruled))

    def shared(self, name: str, what: str, shared: str = "") -> None:
        if what in ("role", "player"):
            self.add_number(Number(name, kind=r.ROLE))
        else:
            self.add(name, what, r.SHARED)

    def own(self, owner: str, name: str, what: str = "") -> None:
        what = re.sub(r"^,? (?:an? )?", "", what)
        if counted := re.fullmatch(r"(\d{1,6}) (.+)", name):
            name, what = counted[2], what or f"number that starts at {counted[1]}"
        elif what.startswith(("which", "that")):
            what = f"{'number' if 'starts at' in what else 'row'} {what}"
        elif not what and USUAL_PLACES.get(name) == IN_HAND:
            what = "row that only they see"
        elif not what and (same_word(name, "points") or name == "score"):
            what = "number"
        if owner == "team":
            self.pieces.teams = True
        self.add(name, what, r.PER_TEAM if owner == "team" else r.PER_PLAYER)

    def add(self, name: str, what: str, owner: int) -> None:
        columns = self.pieces.columns
        word = re.fullmatch(r"(.+?)(?:,? (?:that|which) starts (?:at|as) (?:an? )?(.+))?", what)
        if found := PLACE.fullmatch(what):
            self.add_place(name, found, owner)
        elif found := NUMBER.fullmatch(what):
            number = Number(name, owner, int(found["start"] or 0))
            number.high = int(found["high"] or number.high)
            number.low = -number.high if found["signed"] else 0
            if not number.low <= number.start <= number.high:
                raise TextError(f"It can't start at {number.start}, since it stays from {number.low} to {number.high}.")
            self.add_number(number)
        elif word and (stat := columns.stat(word[1])) is not None:
            self.add_number(Number(name, owner, self.value_of(word[2], stat) if word[2] else 0, r.WORD, stat))
        else:
            sorts = ["face-up pile", "face-down pile", "face-up row", "face-down row", "number that starts at 0"]
            start = f'"{what}" isn\'t understood.' if what else f'It doesn\'t say what "{name}" is.'
            raise TextError(f"{start} A piece is a pile, a row or a number.", f"a {nearest(what, sorts, 0.0)}")

    def value_of(self, word: str, stat: int) -> int:
        columns = self.pieces.columns
        column = columns.stats[stat]
        if word.isascii() and word.isdecimal() and len(word) < 7 and not column.words:
            return int(word)
        words = columns.kinds_in(word)[0].get(column.name, set())
        if len(words) != 1:
            raise TextError(f'"{word}" is not a {column.name}.')
        return columns.value(column, {column.name: words.pop()})

    def check_name(self, name: str, count: int, most: int, things: str) -> None:
        if not PLAIN_WORDS.fullmatch(name) or len(name) > 30:
            raise TextError(f'"{name[:40]}" won\'t do as a name. Use up to four plain words, and no number.')
        if any(same_word(name, word) for word in TAKEN):
            raise TextError(f'"{name}" already means something in every game. Choose another name.')
        if count >= most:
            raise TextError(f"A game may have {most} {things} at most.")

    def add_place(self, name: str, found: re.Match[str], owner: int) -> None:
        areas = self.pieces.areas
        self.check_name(name, len(areas) - r.FIRST_NAMED_PLACE, limits.MOST_PLACES, "places")
        if (old := self.pieces.place(name)) in (r.IN_BOX, r.IN_DESTROYED):
            areas[old] = Area("game " + name, pile=old == r.IN_DESTROYED)
        elif old is not None:
            raise TextError(f'There is already a place called "{name}".')
        if owner != r.PER_PLAYER and found["seen"] == "only they":
            raise TextError("Only one player's own place can be for them alone to see.")
        face = found["face"] or found["later"]
        if not face and not found["seen"]:
            raise TextError(f'Say whether the {name} is "face-up" or "face-down".')
        is_up = found["seen"] == "everyone" or (not found["seen"] and face.endswith("up"))
        seen = r.SEEN_BY_OWNER if found["seen"] == "only they" else r.SEEN_BY_ALL if is_up else r.SEEN_BY_NONE
        area = Area(name, owner, seen, found["shape"] in ("pile", "stack"))
        usual = next((place for word, place in USUAL_PLACES.items() if same_word(word, name)), None)
        if usual is not None and (other := areas[usual]) and other.name.endswith(" pile"):
            # A "draw pile" is the deck only if nothing is called that.
            areas.append(other)
            areas[usual] = area
        elif usual is not None and areas[usual] is None:
            areas[usual] = area
        else:
            areas.append(area)

    def add_number(self, number: Number) -> None:
        self.check_name(number.name, len(self.pieces.numbers), limits.MOST_NUMBERS, "numbers, roles and options")
        if self.pieces.number(number.name) is not None:
            raise TextError(f'There is already a number called "{number.name}".')
        self.pieces.numbers.append(number)

    def named_place(self, name: str) -> int:
        place = self.pieces.place(name)
        if place is None or place in (r.IN_BOX, r.IN_DESTROYED):
            raise TextError(f'No place is called "{name}".', nearest(name, [it.name for it in self.pieces.areas if it]))
        return place

    def in_play(self, name: str) -> None:
        areas, place = self.pieces.areas, self.named_place(name)
        area = areas[place]
        if (
            area is None
            or area.seen != r.SEEN_BY_ALL
            or area.pile
            or area.owner == r.PER_TEAM
            or areas[IN_PLAY]
            or place < r.IN_BOX
        ):
            raise TextError("Cards can be in play in one place only, which is a face-up row.")
        areas[IN_PLAY], areas[place] = area, None

    def destroyed(self, name: str) -> None:
        self.pieces.destroyed_go_to = self.named_place(name)

    def trumps(self, word: str) -> None:
        columns = self.pieces.columns
        kinds, key = columns.kinds_in(word), self.pieces.number("trump", "trump suit")
        if columns.stat("suit") is not None and [[*kind] for kind in kinds] != [["suit"]]:
            columns.as_trumps += kinds
            return
        stat = columns.stat(next(iter(kinds[0]), ""))
        if stat is None:
            raise TextError(f'"{word}" is not a suit.')
        if key is None:
            self.add_number(Number("trump", kind=r.WORD, stat=stat))
        self.pieces.numbers[-1 if key is None else key].start = self.value_of(word, stat)

    def option(self, sentences: list[str]) -> None:
        said, about = plainly(sentences[0]), " ".join(sentences[1:]).rstrip(".")
        usually = r",? (?:usually|normally|by default) "
        if found := re.fullmatch(
            rf"(?:the )?(.+) (?:is|are) (?:a number )?from (\d{{1,3}}) to (\d{{1,3}}){usually}(\d{{1,3}})", said
        ):
            numbers = range(int(found[2]), int(found[3]) + 1)
            if int(found[4]) not in numbers:
                raise TextError(f"{found[4]} isn't from {found[2]} to {found[3]}.")
            option = Option(option_name(found[1]), int(found[4]), about or f"The {found[1]}", numbers=numbers)
        elif found := re.fullmatch(rf"(?:the )?(.+) (?:is|are) on or off{usually}(on|off)", said):
            option = Option(option_name(found[1]), found[2] == "on", about or found[1].capitalize())
        else:
            raise TextError("An option has a range and a usual value.", "The target is from 1 to 20, usually 5.")
        self.add_number(Number(found[1], kind=r.OPTION))
        self.pieces.options.append(option)

    def find_a_deck(self, rules: str) -> None:
        """With no deck, it is the shared face-down pile that all the cards go into, or the only one, or a new one."""
        areas, unseen = self.pieces.areas, (r.SHARED, r.SEEN_BY_NONE, True)
        if areas[IN_DECK] is not None:
            return
        piles = {at: it.name for at, it in enumerate(areas) if it and (it.owner, it.seen, it.pile) == unseen}
        piles = {at: name for at, name in piles.items() if at not in (IN_DISCARD, self.pieces.destroyed_go_to)}
        stocked = [at for at, name in piles.items() if re.search(rf"{ALL_CARDS} into the {re.escape(name)}\b", rules)]
        if re.search(r"\bthe deck\b", rules):
            # Beside a deck, a pile that cards are put in is another place.
            piles = {at: it for at, it in piles.items() if not re.search(rf"{PUT_IN} the {re.escape(it)}\b", rules)}
        if len(likely := stocked or list(piles)) == 1:
            areas[IN_DECK], areas[likely[0]] = areas[likely[0]], None
        elif not piles and re.search(r"\b(?:deal|the deck)\b", rules):
            areas[IN_DECK] = Area("deck", *unseen)

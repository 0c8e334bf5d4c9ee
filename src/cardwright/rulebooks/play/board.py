"""A rulebook laid out for some players and some cards: its zones, its move numbers, and tables of its faces."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import IN_PLAY, NOWHERE, EffectGame, Place
from cardwright.effects.program import DRAWN, IN_PLACES, UNBOUNDED, Selector
from cardwright.effects.script import is_chosen, is_plural
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Setup
from cardwright.engine.zones import EVERYONE, NO_SEAT, NOBODY, Zone, only
from cardwright.rulebooks.play.faces import FaceTables
from cardwright.rulebooks.play.rules import (
    IN_BOX,
    IN_DESTROYED,
    OPTION,
    PER_PLAYER,
    SEEN_BY_ALL,
    SEEN_BY_NONE,
    SEEN_BY_OWNER,
    SHARED,
    WITH_A_CARD,
    WITH_AN_ANSWER,
    Action,
    Area,
    Rules,
)

# Takes no more actions. The moves that choose a card follow it, then each action's, then the other answers.
DONE: Final = 2
FIRST_CHOICE: Final = 3
# How many cards of a row can be chosen by where they lie.
MOST_POINTED_AT: Final = 54


@mypyc_attr(serializable=True)
class Board(EffectGame):
    def __init__(self, setup: Setup, rules: Rules, tables: list[FaceTables]) -> None:
        """There are `tables` for no trump, and then for each trump if that changes any card."""
        super().__init__(setup)
        self.rules = rules
        # Its rules may read hidden cards, which the conformance suite allows no other game.
        self.refereed = True
        self.tables = tables
        self.cooperative = rules.cooperative or self.players == 1
        if rules.teams and self.players % 2:
            raise CardwrightError(f"Partners need an even number of players, not {self.players}.")
        self.teams = self.players // 2 if rules.teams else self.players
        self.first = NO_SEAT if setup.options["first"] == "random" else int(setup.options["first"])
        if self.first >= self.players:
            raise CardwrightError(f"The option first takes random or a seat from 0 to {self.players - 1}.")
        self.stats, self.sorts_of_word, self.lowest_stat = rules.stats, rules.sorts, -UNBOUNDED
        self.sorts = [1 << face for face in range(len(self.faces))]
        self.stock = [face for face, each in enumerate(self.faces) for _ in range(each.number("count", 1))]
        self.hears_draws = any(it.own_signals >> 3 * DRAWN & 7 for it in self.scripts)
        self.first_text = len(self.scripts)
        self.scripts += [text.script for text in rules.texts]
        # Where each seat's number is kept, since a team or the whole table may share it.
        self.slots: list[int] = []
        # By seat, those of its features.
        self.slots_from: list[list[int]] = [[] for _ in range(self.players)]
        self.lay_numbers()
        # The place of each zone, and whether its cards are told apart by where they lie.
        self.place_of: list[int] = []
        self.pointable: list[bool] = []
        # The zone that each seat means by each place, since a team or the whole table may share it.
        self.zone_at: list[int] = []
        for place, area in enumerate(rules.areas):
            spot = NOWHERE if area is None else self.lay_place(place, area)
            self.places.append(spot)
            self.zone_at += [
                spot.zone + seat % self.holders(area.owner if area else SHARED) for seat in range(self.players)
            ]
        points = any(self.pointable) or rules.areas[IN_PLAY] is not None
        self.width = len(self.faces) + MOST_POINTED_AT * points
        self.action_moves: list[int] = []
        self.number_moves()
        self.name_features()

    def holders(self, owner: int) -> int:
        return 1 if owner == SHARED else self.players if owner == PER_PLAYER else self.teams

    def lay_numbers(self) -> None:
        for key, number in enumerate(self.rules.numbers):
            self.numbers.append(number.name)
            self.starts.append(int(self.options[option_name(number.name)]) if number.kind == OPTION else number.start)
            self.slots += [key * self.players + seat % self.holders(number.owner) for seat in range(self.players)]
            for seat, slots in enumerate(self.slots_from):
                seats = [(seat + it) % self.players for it in range(1 if number.owner == SHARED else self.players)]
                slots.extend([self.slots[key * self.players + each] for each in seats])

    def lay_place(self, place: int, area: Area) -> Place:
        first = len(self.zones)
        destroys = any(act.verb.name.endswith(":destroy") for act in self.acts())
        aside = place == IN_BOX or (place == IN_DESTROYED and not (destroys and self.rules.destroyed_go_to == place))
        for seat in [NO_SEAT] if area.owner == SHARED else list(range(self.holders(area.owner))):
            seen_by = EVERYONE if area.seen == SEEN_BY_ALL else only(seat) if area.seen == SEEN_BY_OWNER else NOBODY
            slots = self.players if place == self.rules.trick else int(area.pile and seen_by == EVERYONE and not aside)
            self.add_zone(Zone(area.name, owner=seat, seen_by=seen_by, pile=area.pile, slots=slots, aside=aside))
            self.place_of.append(place)
            self.pointable.append(area.seen == SEEN_BY_NONE and not area.pile)
        is_own = area.owner != SHARED
        return Place(f"{area.preposition} the {area.name}", first, int(is_own), is_own and place == IN_PLAY, "move")

    def number_moves(self) -> None:
        chosen = [it for act in self.acts() for it in act.targets if is_chosen(it)]
        self.move_count = FIRST_CHOICE + self.width * max([0] + [self.slots_for(it) for it in chosen])
        for action in self.rules.actions:
            self.action_moves.append(self.move_count)
            self.move_count += self.moves_for(action)
        self.action_moves.append(self.move_count)
        self.number_answers()

    def seats_for(self, selector: Selector) -> int:
        several = selector.places >> IN_PLAY & 1 != 0 or (selector.whose is not None and is_plural(selector.whose))
        return self.players if several else 1

    def slots_for(self, selector: Selector) -> int:
        """How many zones a choice may be among. Each has moves of its own."""
        return selector.places.bit_count() * self.seats_for(selector) if selector.pool == IN_PLACES else 1

    def moves_for(self, action: Action) -> int:
        act = self.rules.texts[action.text].script.steps[0].act
        if act is not None and action.opens == WITH_A_CARD:
            return self.width * self.slots_for(act.targets[0])
        if act is not None and act.verb.question is not None and action.opens == WITH_AN_ANSWER:
            return len(act.verb.question.words(self, act))
        return 1

    def action_in(self, move: int) -> int:
        """The action that a move takes, or -1."""
        firsts = self.action_moves
        if not firsts[0] <= move < firsts[-1]:
            return -1
        at = 0
        while firsts[at + 1] <= move:
            at += 1
        return at

    def name_features(self) -> None:
        others = [f"seat +{ahead}" for ahead in range(self.players)]
        for number in self.rules.numbers:
            self.feature_names += [number.name] if number.owner == SHARED else [f"{it} {number.name}" for it in others]
        self.feature_names += [f"{it} is {what}" for what in ("out", "sitting out") for it in others]
        self.feature_names += ["play is reversed", "round", "stage", "text running", "step of the text"]

    def script_name(self, number: int) -> str:
        return self.faces[number].name if number < self.first_text else self.rules.texts[number - self.first_text].title


def option_name(name: str) -> str:
    return name.replace(" ", "_")

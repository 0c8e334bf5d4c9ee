"""The rules of Mosh Pit: its turn, its rounds and its scores. The turn is at the foot of the page."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities
from cardwright.effects.game import EffectGame, Place, decide, do
from cardwright.effects.script import BLANK
from cardwright.effects.state import EffectState
from cardwright.engine.face import Face
from cardwright.engine.game import Setup
from cardwright.engine.zones import Zone, only
from cardwright.games.mosh_pit.grid import (
    CHOOSE_SIDE,
    FIRST_TOKEN,
    FLIP,
    GRID,
    IN_ORDER,
    PEEK,
    SPARE_TOKENS,
    GridState,
)
from cardwright.games.mosh_pit.pit import CELLS, FROM_STAGE, FRONT_AISLE, POINTS, SIDES

PANTHEONS: Final = ("Aztec", "Egyptian", "Greek", "Norse", "Celtic", "Shinto")
TOKENS: Final = 6
PLACES: Final = [Place("in the pit", GRID, common=True)]


@mypyc_attr(serializable=True)
class MoshPit(EffectGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.is_match = setup.options["mode"] == "match"
        self.target = int(setup.options["target"])
        self.audience = len(setup.faces)
        # A token is a face too, after the audience cards. A set with fewer logos leaves some tokens no card.
        logos = [face.word("logo") for face in setup.faces]
        self.logos = list(dict.fromkeys([logo for logo in [*logos, *PANTHEONS] if logo]))
        self.logos = self.logos[: max(TOKENS, len({logo for logo in logos if logo}))]
        self.faces += [Face({"name": logo, "logo": logo, "type": "token"}) for logo in self.logos]
        self.token_faces = list(range(self.audience, len(self.faces)))
        self.scripts += [BLANK] * len(self.logos)
        self.token_for = [self.audience + self.logos.index(logo) if logo else -1 for logo in logos]
        self.add_zone(Zone("grid", slots=9, pool="audience"))
        self.add_zone(Zone("tokens", pile=True, pool="tokens"))
        for seat in range(self.players):
            self.add_zone(Zone("token", owner=seat, seen_by=only(seat), pool="tokens"))
        self.places, self.turn = PLACES, TURN
        self.move_count = CHOOSE_SIDE + len(SIDES)
        for number, side in enumerate(SIDES):
            self.add_answer(side, CHOOSE_SIDE + number)
        self.number_answers()
        self.feature_names = [
            *[f"{cell} is face up" for cell in CELLS],
            *[f"the stage is {side}" for side in SIDES],
            *[f"score of the seat {ahead} after mine" for ahead in range(self.players)],
        ]

    def new_state(self, seed: int) -> MoshPitState:
        return MoshPitState(self, seed)


@mypyc_attr(serializable=True)
class MoshPitState(GridState):
    def __init__(self, game: MoshPit, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        self.round = 1
        self.starter = 0
        self.points = [0] * game.players
        # The last round as it ended, to be shown while the next is played: stage, grid faces, token faces.
        self.last_round: list[int] = []

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, MoshPitState)
        GridState.copy_rules_to(self, twin)
        twin.rules, twin.round, twin.starter = self.rules, self.round, self.starter
        twin.points, twin.last_round = self.points.copy(), self.last_round

    def deal(self, decks: list[list[int] | None]) -> None:
        self.add_cards(GRID, IN_ORDER)
        self.add_cards(SPARE_TOKENS, self.rules.token_faces)
        self.start_round(self.roll(self.game.players))
        self.settle()

    def start_round(self, starter: int) -> None:
        """MP2: a secret token each."""
        self.starter = self.upcoming = starter
        self.lay_out()
        for seat in range(self.game.players):
            self.move_all(FIRST_TOKEN + seat, SPARE_TOKENS)
        self.shuffle(SPARE_TOKENS)
        for seat in range(self.game.players):
            self.take_top(SPARE_TOKENS, FIRST_TOKEN + seat)
        self.tell("round", "The crowd came in, and {seat} went first.", starter)

    def is_peeking(self) -> bool:
        return self.rules.turn[self.phase] is PEEKING

    def end_round(self) -> None:
        seats = range(self.game.players)
        tokens = [self.top(FIRST_TOKEN + seat) for seat in seats]
        earned = [self.points_for(self.face[token]) for token in tokens]
        for seat, token in enumerate(tokens):
            self.reveal(token)
            self.points[seat] += earned[seat]
            self.tell("score", "{seat} held the {card} token and scored {amount}.", seat, token, amount=earned[seat])
        if self.rules.is_match:
            self.last_round = [self.stage] + [self.face[card] for card in self.zones[GRID] + tokens]
            self.continue_match()
        elif max(earned) < FRONT_AISLE:
            self.finish([], "nobody reached the front row")
        else:
            # MP8: front centre wins; failing that, the front aisles.
            ending = "a front aisle won" if max(earned) == FRONT_AISLE else "front centre won"
            self.finish([seat for seat in seats if earned[seat] == max(earned)], ending)

    def continue_match(self) -> None:
        """MP9: a sole leader who has reached the target wins; otherwise there is another round."""
        highest = max(self.points)
        if highest >= self.rules.target and self.points.count(highest) == 1:
            self.finish([self.points.index(highest)], "the target was reached")
        else:
            self.round += 1
            self.start_round(self.seat_after(self.starter))

    def points_for(self, token: int) -> int:
        """MP9: what the best cell that shows a token's logo is worth."""
        best = 0
        for place, cell in enumerate(FROM_STAGE[self.stage]):
            if self.rules.token_for[self.face[self.zones[GRID][cell]]] == token:
                best = max(best, POINTS[place])
        return best

    def score(self, seat: int) -> int:
        return self.points[seat]

    def features(self, seat: int) -> list[int]:
        players = self.game.players
        return [
            *[int(self.up[card]) for card in self.zones[GRID]],
            *[int(side == self.stage) for side in range(len(SIDES))],
            *[self.points[(seat + ahead) % players] for ahead in range(players)],
        ]


def start_turn(state: MoshPitState, seat: int) -> None:
    state.begin_turn(state.upcoming)


def peeks(state: MoshPitState, seat: int) -> list[int]:
    return [PEEK + cell for cell, card in enumerate(state.zones[GRID]) if not state.up[card]]


def peek(state: MoshPitState, seat: int, move: int) -> None:
    state.peek(seat, state.zones[GRID][move - PEEK])
    state.next_phase()


def flips(state: MoshPitState, seat: int) -> list[int]:
    return [FLIP + cell for cell, card in enumerate(state.zones[GRID]) if not state.up[card]]


def flip(state: MoshPitState, seat: int, move: int) -> None:
    card = state.zones[GRID][move - FLIP]
    state.turn_up(seat, card)
    state.next_phase()
    # MP4: the last card has no power.
    if state.face_down:
        abilities.run_text(state, card, seat)


def end_round_or_pass(state: MoshPitState, seat: int) -> None:
    if state.face_down:
        state.pass_turn()
    else:
        state.end_round()


PEEKING: Final = decide(peeks, peek)
TURN: Final = [
    do(start_turn),
    PEEKING,  # MP3
    decide(flips, flip),  # MP3, MP4
    do(end_round_or_pass),  # MP8
]

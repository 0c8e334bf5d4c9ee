"""The rules of Mosh Pit: its turn, its rounds and its scores. The turn is at the foot of the page."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, modifiers
from cardwright.effects.game import EffectGame, Place, decide, do, fire
from cardwright.effects.program import ANY_SIDE, TURN_ENDS, TURN_STARTS, Selector
from cardwright.effects.script import BLANK, parts_of
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame, Moment
from cardwright.engine.face import Face
from cardwright.engine.game import Setup
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_SEAT, Card, Zone, only
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.constants import FIRST_TOKEN, GRID, PANTHEONS, SPARE_TOKENS, TOKENS
from cardwright.games.mosh_pit.grid import IN_ORDER, GridState
from cardwright.games.mosh_pit.pit import CELLS, FROM_STAGE, FRONT_AISLE, POINTS, SCORING, SIDES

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
        self.logo_traits = [c.HAS_LOGO | c.PANTHEON_TRAITS.get(it.capitalize(), 0) if it else c.NEUTRAL for it in logos]
        self.sorts_of_word = {"pantheon": c.PANTHEON_TRAITS}
        # Whether any text goes by more than where a card lies and which way up.
        selectors = [it for each in self.scripts for it in parts_of(each.program) if isinstance(it, Selector)]
        self.recalls = any(it.as_named or (it.traits | it.any_of | it.none_of) & c.RECALLED for it in selectors)
        self.add_zone(Zone("grid", slots=9, pool="audience"))
        self.add_zone(Zone("tokens", pile=True, pool="tokens"))
        for seat in range(self.players):
            self.add_zone(Zone("token", owner=seat, seen_by=only(seat), pool="tokens"))
        self.places, self.turn, self.numbers, self.starts = PLACES, TURN, ["points"], [0]
        self.move_count = c.CHOOSE_SIDE + len(SIDES)
        for number, side in enumerate(SIDES):
            self.add_answer(side, c.CHOOSE_SIDE + number)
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
        # The last round as it ended, to be shown while the next is played: stage, grid faces, token faces.
        self.last_round: list[int] = []

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, MoshPitState)
        GridState.copy_rules_to(self, twin)
        twin.rules, twin.round, twin.starter = self.rules, self.round, self.starter
        twin.last_round = self.last_round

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
            self.numbers[seat] += earned[seat]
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
        highest = max(self.numbers)
        if highest >= self.rules.target and self.numbers.count(highest) == 1:
            self.finish([self.numbers.index(highest)], "the target was reached")
        else:
            self.round += 1
            self.start_round(self.seat_after(self.starter))

    def points_for(self, token: int) -> int:
        """What the best cell that shows a token's logo is worth (MP9)."""
        grid, cells = self.zones[GRID], FROM_STAGE[self.stage]
        for place in SCORING:
            if self.rules.token_for[self.face[grid[cells[place]]]] == token:
                return POINTS[place]
        return 0

    def score(self, seat: int) -> int:
        return self.numbers[seat]

    def owner_of(self, card: Card) -> int:
        """Whoever holds its logo. Only text for the end of the round may ask."""
        token = self.rules.token_for[self.face[card]]
        holders = [seat for seat in range(self.game.players) if self.face[self.top(FIRST_TOKEN + seat)] == token]
        return holders[0] if holders else NO_SEAT

    def traits(self, card: Card, frame: Frame) -> int:
        traits = self.place_traits(card, frame)
        return self.recalled(card, frame) | traits if self.rules.recalls else traits

    def recalled(self, card: Card, frame: Frame) -> int:
        """MP12: a logo counts only once it has been seen, so that no choice gives one away."""
        face, traits = (
            self.face[card],
            c.SEEN * self.knows(frame.seat, card) | c.JUST_PEEKED * (self.peeked >> card & 1),
        )
        traits |= c.FLIPPED_BEFORE * (card == self.flipped_before)
        if face == HIDDEN or not traits & c.SEEN:
            return traits
        if self.rules.token_for[face] == self.face[self.top(FIRST_TOKEN + frame.seat)]:
            traits |= c.YOURS
        return traits | self.rules.logo_traits[face] if self.is_public(card) else traits

    def features(self, seat: int) -> list[int]:
        players = self.game.players
        return [
            *[int(self.is_up(card)) for card in self.zones[GRID]],
            *[int(side == self.stage) for side in range(len(SIDES))],
            *[self.numbers[(seat + ahead) % players] for ahead in range(players)],
        ]


def start_turn(state: MoshPitState, seat: int) -> None:
    state.peeked = 0
    state.begin_turn(state.upcoming)


def on_face_down(state: MoshPitState, first: int) -> list[int]:
    flipper = state.flipper
    return [first + cell for cell, card in enumerate(state.zones[GRID]) if flipper[card] == NO_SEAT]


def may_peek(state: MoshPitState, seat: int) -> bool:
    if not state.modified:
        return state.face_down > 0
    return not state.is_barred(c.CANT_PEEK, seat) and len(peeks(state, seat)) > 0


def peeks(state: MoshPitState, seat: int) -> list[int]:
    moves = on_face_down(state, c.PEEK)
    if not state.modified:
        return moves
    return [move for move in moves if not state.is_under(1 << c.CANT_BE_SEEN, state.zones[GRID][move - c.PEEK])]


def peek(state: MoshPitState, seat: int, move: int) -> None:
    """MP3: a peek, and then a flip."""
    card = state.zones[GRID][move - c.PEEK]
    state.peeked = 1 << card
    state.peek(seat, card)
    state.next_phase()


def may_flip(state: MoshPitState, seat: int) -> bool:
    return state.face_down > 0


def flips(state: MoshPitState, seat: int) -> list[int]:
    moves = on_face_down(state, c.FLIP)
    if not state.modified:
        return moves
    # A player always flips, so where every card breaks some rule, those that break fewest may be flipped (MP11).
    breaches = [rules_broken(state, seat, state.zones[GRID][move - c.FLIP]) for move in moves]
    return [move for at, move in enumerate(moves) if breaches[at] == min(breaches)]


def rules_broken(state: MoshPitState, seat: int, card: Card) -> int:
    barred = state.is_barred(c.FLIPS_ANOTHER if state.peeked >> card & 1 else c.FLIPS_PEEKED, seat)
    return 4 * state.is_under(1 << c.CANT_FLIP, card) + int(barred) + int(not state.is_under(1 << c.MUST_FLIP, card))


def flip(state: MoshPitState, seat: int, move: int) -> None:
    card = state.zones[GRID][move - c.FLIP]
    is_powerless = state.is_barred(c.POWERLESS, seat)
    state.turn_up(seat, card)
    state.next_phase()
    # MP5: a power must be used.
    if state.has_power(card) and not is_powerless:
        abilities.run_text(state, card, seat)


def pass_on(state: MoshPitState, seat: int) -> None:
    """While a card is face down, the next turn starts. After that, the cards have a last word."""
    modifiers.end_turn(state)
    if state.face_down:
        state.pass_turn()
        state.phase = 0
    elif abilities.is_awaited(state, c.ROUND_ENDS):
        abilities.wake_delayed(state, Moment(c.ROUND_ENDS, seat), ANY_SIDE, False)
        for card in state.zones[GRID][::-1]:
            abilities.fire(state, Moment(c.ROUND_ENDS, seat, card), ANY_SIDE, card, state.flipper[card])


def score_round(state: MoshPitState, seat: int) -> None:
    state.end_round()


PEEKING: Final = decide(peeks, peek, when=may_peek)
TURN: Final = [
    do(start_turn),
    fire(TURN_STARTS),
    PEEKING,  # MP3
    decide(flips, flip, when=may_flip),  # MP3, MP4
    fire(TURN_ENDS),
    do(pass_on),  # MP8
    do(score_round),  # MP8, MP9
]

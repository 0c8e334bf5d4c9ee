"""The rules of Mosh Pit, MP1 to MP9."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import CHOSEN, NOW
from cardwright.effects.queries import Frame
from cardwright.effects.runner import ScriptedState
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.zones import Card, Zone, only
from cardwright.games.mosh_pit.pit import CELLS, DEPTH, FROM_STAGE, FRONT_AISLE, POINTS, SIDES, adjacent

PANTHEONS: Final = ("Aztec", "Egyptian", "Greek", "Norse", "Celtic", "Shinto")
TOKENS: Final = 6
IN_ORDER: Final = list(range(9))

# Zones. Each seat's token follows.
GRID: Final = 0
SPARE_TOKENS: Final = 1
FIRST_TOKEN: Final = 2

# Moves, after DECLINE and ACCEPT. Each adds a cell or a side.
PEEK: Final = 2
FLIP: Final = PEEK + 9
CHOOSE: Final = FLIP + 9
CHOOSE_SIDE: Final = CHOOSE + 9

# The places that card text can choose from. A side is chosen by its number, as a card is.
IN_THE_PIT: Final = 0
OTHER_SIDES: Final = 1

# Traits.
FACE_UP: Final = 1
FACE_DOWN: Final = 2
ADJACENT: Final = 4
FRONT_ROW: Final = 8
MIDDLE_ROW: Final = 16
BACK_ROW: Final = 32

# Tasks.
END_TURN: Final = 1


@mypyc_attr(serializable=True)
class MoshPit(Game):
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
        self.tokens = list(range(self.audience, len(self.faces)))
        self.token_for = [self.audience + self.logos.index(logo) if logo else -1 for logo in logos]
        self.add_zone(Zone("grid", slots=9, pool="audience"))
        self.add_zone(Zone("tokens", pile=True, pool="tokens"))
        for seat in range(self.players):
            self.add_zone(Zone("token", owner=seat, seen_by=only(seat), pool="tokens"))
        self.move_count = CHOOSE_SIDE + len(SIDES)
        self.feature_names = [
            *[f"{cell} is face up" for cell in CELLS],
            *[f"the stage is {side}" for side in SIDES],
            *[f"score of the seat {ahead} after mine" for ahead in range(self.players)],
        ]

    def new_state(self, seed: int) -> MoshPitState:
        return MoshPitState(self, seed)


@mypyc_attr(serializable=True)
class MoshPitState(ScriptedState):
    def __init__(self, game: MoshPit, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        self.up = [False] * 9
        self.face_down = 9
        # Each card's cell: the grid, the other way round.
        self.cells = IN_ORDER.copy()
        self.stage = 0
        self.has_peeked = False
        self.round = 1
        self.starter = 0
        self.points = [0] * game.players
        # The last round as it ended, to be shown while the next is played: stage, grid faces, token faces.
        self.last_round: list[int] = []

    def copy_rules_to(self, twin: ScriptedState) -> None:
        assert isinstance(twin, MoshPitState)
        twin.rules = self.rules
        twin.up = self.up.copy()
        twin.face_down = self.face_down
        twin.cells = self.cells.copy()
        twin.stage = self.stage
        twin.has_peeked = self.has_peeked
        twin.round = self.round
        twin.starter = self.starter
        twin.points = self.points.copy()
        twin.last_round = self.last_round

    def deal(self, decks: list[list[int] | None]) -> None:
        self.add_cards(GRID, IN_ORDER)
        self.add_cards(SPARE_TOKENS, self.rules.tokens)
        self.start_round(self.roll(self.game.players))

    def start_round(self, starter: int) -> None:
        """MP1, MP2: a shuffled face-down grid with the stage to its north, and a secret token each."""
        self.up = [False] * 9
        self.face_down = 9
        self.stage = 0
        self.starter = starter
        self.shuffle(GRID)
        self.cells = IN_ORDER.copy()
        for seat in range(self.game.players):
            self.move_all(FIRST_TOKEN + seat, SPARE_TOKENS)
        self.shuffle(SPARE_TOKENS)
        for seat in range(self.game.players):
            self.take_top(SPARE_TOKENS, FIRST_TOKEN + seat)
        self.tell("round", "The crowd came in, and {seat} went first.", starter)
        self.begin_turn(starter)

    def turn_moves(self, seat: int) -> list[int]:
        """MP3: peek at a face-down card, then flip one."""
        verb = FLIP if self.has_peeked else PEEK
        return [verb + cell for cell, card in enumerate(self.zones[GRID]) if not self.up[card]]

    def play_turn(self, seat: int, move: int) -> None:
        if move < FLIP:
            self.peek(seat, self.zones[GRID][move - PEEK])
            self.has_peeked = True
            return
        card = self.zones[GRID][move - FLIP]
        self.has_peeked = False
        self.turn_up(seat, card)
        self.push(END_TURN, seat)
        # MP4: the last card has no power.
        if self.face_down:
            self.fire(NOW, card, seat)

    def peek(self, seat: int, card: Card) -> None:
        self.reveal(card, only(seat))
        self.tell("peek", "{seat} peeked at {card} in {word}.", seat, card, word=CELLS[self.cell_of(card)])

    def turn_up(self, seat: int, card: Card) -> None:
        self.up[card] = True
        self.face_down -= 1
        self.reveal(card)
        self.tell("flip", "{seat} flipped {card} in {word}.", seat, card, word=CELLS[self.cell_of(card)])

    def turn_down(self, seat: int, card: Card) -> None:
        self.up[card] = False
        self.face_down += 1
        self.tell("flip", "{seat} turned {card} face down.", seat, card)

    def carry_on(self, frame: Frame) -> bool:
        """MP8: once the power has run, the round ends if all nine are face up."""
        self.stack.pop()
        if self.face_down == 0:
            self.end_round()
        else:
            self.begin_turn(self.seat_after(self.turn))
        return True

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

    def cell_of(self, card: Card) -> int:
        return self.cells[card]

    def choosing_side(self, frame: Frame) -> bool:
        return self.step_of(frame).targets[frame.target].place == OTHER_SIDES

    def choice(self, card: Card, frame: Frame) -> int:
        return CHOOSE_SIDE + card if self.choosing_side(frame) else CHOOSE + self.cell_of(card)

    def cards_in(self, place: int, seat: int) -> list[Card]:
        if place == OTHER_SIDES:
            return [side for side in range(len(SIDES)) if side != self.stage]
        return self.zones[GRID]

    def traits(self, card: Card, frame: Frame) -> int:
        cell = self.cell_of(card)
        traits = (FACE_UP if self.up[card] else FACE_DOWN) | FRONT_ROW << DEPTH[self.stage][cell]
        return traits | ADJACENT if self.adjoins(cell, frame) else traits

    def adjoins(self, cell: int, frame: Frame) -> bool:
        """An adjacent card is beside the card picked before it; or, where only one is picked, beside this card."""
        if frame.picks:
            return adjacent(cell, self.cell_of(frame.picks[-1]))
        targets = self.step_of(frame).targets
        if targets and targets[0].how == CHOSEN and targets[0].count > 1:
            return True
        return adjacent(cell, self.cell_of(frame.card))

    def features(self, seat: int) -> list[int]:
        players = self.game.players
        return [
            *[int(self.up[card]) for card in self.zones[GRID]],
            *[int(side == self.stage) for side in range(len(SIDES))],
            *[self.points[(seat + ahead) % players] for ahead in range(players)],
        ]

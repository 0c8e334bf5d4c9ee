"""A rulebook's positions, for scenarios. The keys are its own places and numbers."""

from __future__ import annotations

from typing import Any

from cardwright.catalogue.positions import Given, Positions, listing
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import UNSET
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD, NO_SEAT
from cardwright.rulebooks.narrator import number_facts
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.flow import Following
from cardwright.rulebooks.play.state import RulebookState
from cardwright.rulebooks.play.table import IN_A_TURN
from cardwright.rulebooks.play.verbs import turns


class RulebookPositions(Positions[RulebookState]):
    """A pile is written top first. Play starts at the `step` of a turn, or in a game with no turns of a round."""

    def __init__(self, rules: r.Rules) -> None:
        self.ordered = frozenset(area.name for area in rules.areas if area and area.pile)

    def arrange(self, state: RulebookState, turn: int, given: Given) -> None:
        self.lay_cards(state, turn, given)
        self.set_numbers(state, given)
        for seat in range(state.game.players):
            state.out |= given.value(f"p{seat}.out", False) << seat
        state.starter = state.turn = turn
        rules, flow = state.rules, state.rules.flow
        main = next(at for at, stage in enumerate(flow) if stage.op in (r.TURNS, r.BEGIN_ROUND))
        if flow[main].op == r.BEGIN_ROUND:
            state.round = given.value("round", 1)
            main = self.where_play_is(rules, main)
        state.begin_turn(turn)
        if rules.turn == UNSET:
            state.next_up = turn
            state.stack.append(Following(NO_SEAT, NO_CARD, NO_CARD, main))
        else:
            steps = next(at for at, stage in enumerate(flow[rules.turn :]) if stage.op == r.CLOSE_TURN) - 1
            acting = next((at for at in range(1, steps + 1) if flow[rules.turn + at].op == r.TAKE), 1)
            step = given.value("step", acting, range(1, steps + 1))
            state.progress = IN_A_TURN
            state.stack.append(Following(NO_SEAT, NO_CARD, NO_CARD, main))
            state.stack.append(Following(turn, NO_CARD, NO_CARD, rules.turn + step))
        state.settle()

    def where_play_is(self, rules: r.Rules, start: int) -> int:
        """The round's last step in which players act, or failing that its first in which one chooses."""
        if rules.round_close > start + 1:
            return rules.round_close - 1
        for at in range(start + 1, len(rules.flow)):
            steps = rules.texts[rules.flow[at].to].script.steps if rules.flow[at].op == r.RUN else []
            if any(step.chooses or (step.act and step.act.verb is turns.do_phase) for step in steps):
                return at
        return start + 1

    def lay_cards(self, state: RulebookState, turn: int, given: Given) -> None:
        board = state.board
        for zone, spot in enumerate(board.zones):
            place, faces = board.place_of[zone], given.faces(spot.key, top_first=spot.pile)
            for at, face in enumerate(faces):
                state.bring_in(zone, [face])
                card = len(state.face) - 1
                state.known[card], state.batch = board.audiences[zone], [*state.batch[:-1], 0]
                if place == IN_PLAY:
                    state.listen_to(state.script(card))
                if state.played_by:
                    player = (turn - len(faces) + at) % board.players if spot.owner == NO_SEAT else spot.owner
                    state.played_by[card] = player
                    if place == state.rules.trick:
                        state.weigh_in_trick(card, player, at == 0)

    def set_numbers(self, state: RulebookState, given: Given) -> None:
        for key, number in enumerate(state.rules.numbers):
            for seat in range(1 if number.owner == r.SHARED else state.game.players):
                name = number.name if number.owner == r.SHARED else f"p{seat}.{number.name}"
                words = {word: value for value, word in state.rules.words.get(number.stat, {}).items()}
                if number.kind == r.ROLE:
                    holders = [it + 1 for it in range(state.game.players) if given.value(f"p{it}.{number.name}", False)]
                    state.set_number(key, 0, max(holders, default=0))
                elif number.kind == r.OPTION or not given.has(name):
                    continue
                elif words:
                    state.set_number(key, seat, words.get(given.value(name, "", ["", *words]), 0))
                elif not number.low <= (value := given.value(name, 0)) <= number.high:
                    raise CardwrightError(f"{name} can't be {value}. It goes from {number.low} to {number.high}.")
                else:
                    state.set_number(key, seat, value)

    def describe(self, state: RulebookState) -> dict[str, Any]:
        zones = {spot.key: listing(state, zone, spot.pile) for zone, spot in enumerate(state.game.zones)}
        out = {f"p{seat}.out": state.is_out(seat) for seat in range(state.game.players)}
        return {**zones, **number_facts(state), **out, "round": state.round}

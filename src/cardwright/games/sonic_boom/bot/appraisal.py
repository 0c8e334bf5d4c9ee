"""What a card is worth to a bot, in points of health. It reads the card's script, so it suits any set."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import (
    ACT,
    ALL,
    AT_RANDOM,
    CHOSEN,
    END,
    FOR_PLAYERS,
    IF,
    IT,
    IT_WAS_DONE,
    OTHERWISE,
    ROLL,
    THE_ROLL,
    UP_TO,
    Condition,
    Step,
)
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.bot.prices import CARD, DEEDS, Scales
from cardwright.games.sonic_boom.rules.constants import BONUS, ENEMY, HAND, IN_HAND, YOURS
from cardwright.games.sonic_boom.rules.game import SonicBoom
from cardwright.games.sonic_boom.rules.stats import runs_when_played
from cardwright.games.sonic_boom.rules.turn import SonicBoomState

AVERAGE_ROLL: Final = 4
# What it is worth to keep a triggered ability or a standing modifier in play.
TALENT: Final = 2.0


@mypyc_attr(serializable=True)
class Appraiser(Scales):
    def __init__(self, game: SonicBoom) -> None:
        super().__init__()
        scripts = [printed.script for printed in game.prints]
        # For each face: what each step's verb does, and where the abilities that run as it is played start.
        self.deeds = [[DEEDS[step.verb.run] if step.verb else 0 for step in script.steps] for script in scripts]
        self.openers = [[each.start for each in script.abilities if runs_when_played(each)] for script in scripts]
        for face, script in enumerate(scripts):
            lasting = len(script.abilities) - len(self.openers[face]) + len(script.modifiers)
            self.talents.append(TALENT * lasting)

    def on_playing(self, state: SonicBoomState, seat: int, card: Card) -> float:
        """What the text that runs when a card is played would do for `seat` now."""
        face, total = state.face[card], 0.0
        for start in self.openers[face]:
            frame = Frame(SCRIPT, seat, card, card, AVERAGE_ROLL)
            frame.face = face
            total += self.ability(state, frame, start)
        return total

    def ability(self, state: SonicBoomState, frame: Frame, start: int) -> float:
        """Each step's worth, times the chance that it runs."""
        steps = state.rules.prints[frame.face].script.steps
        total, chance, held, governed_to = 0.0, 1.0, 0.0, 0
        at = start
        while steps[at].op != END:
            step = steps[at]
            if at >= governed_to:
                chance = 1.0
            if step.op == IF and step.condition is not None:
                chance, governed_to = likelihood(state, step.condition, frame), step.skip_to
                held = chance + (held if step.chained else 0.0)
            elif step.op == OTHERWISE:
                chance, governed_to = max(0.0, 1.0 - held), step.skip_to
            elif step.op == FOR_PLAYERS:
                for seat in state.seats_meant(step.player, frame.seat):
                    theirs = frame.copy()
                    theirs.seat = seat
                    worth = self.step(state, theirs, at + 1, seat == frame.seat)
                    total += chance * (worth if seat == frame.seat else -worth)
                at = step.skip_to - 1
            elif step.op != ROLL and chance > 0.0:
                total += chance * self.step(state, frame, at, True)
            at += 1
        return total

    def step(self, state: SonicBoomState, frame: Frame, at: int, sees_hand: bool) -> float:
        """What one verb is worth to the seat that acts in it."""
        step = state.rules.prints[frame.face].script.steps[at]
        assert step.op == ACT
        deed = self.deeds[frame.face][at]
        frame.done = True
        if not step.targets:
            worth = self.to_players(state, frame.seat, deed, state.measure(step.amount, frame), step.player)
        elif step.targets[0].place == IN_HAND and not sees_hand:
            worth = -CARD * min(step.targets[0].count, len(state.zones[HAND + frame.seat]))
        else:
            worth = self.best_targets(state, frame, step, deed)
        return max(0.0, worth) if step.optional else worth

    def best_targets(self, state: SonicBoomState, frame: Frame, step: Step, deed: int) -> float:
        selector = step.targets[0]
        amount = state.measure(step.amount, frame)
        best, best_card, second, total, count = -1e9, NO_CARD, -1e9, 0.0, 0
        for card in state.targetable(selector, frame):
            if selector.place == IN_HAND and card == frame.card:
                continue
            worth = self.to_card(state, frame.seat, deed, card, amount, step.stat)
            total += worth
            count += 1
            second = max(second, min(best, worth))
            if worth > best:
                best, best_card = worth, card
        frame.done = count > 0
        if selector.how != IT:
            frame.it = best_card
        if count == 0 or selector.how == ALL:
            return total
        if selector.how == AT_RANDOM:
            return total / count * min(count, selector.count)
        if selector.how == UP_TO:
            return max(0.0, best) + (max(0.0, second) if selector.count > 1 else 0.0)
        return best + (second if selector.how == CHOSEN and min(count, selector.count) > 1 else 0.0)

    def of_choice(self, state: SonicBoomState, card: Card) -> float:
        """What the waiting script would gain by this card, with the steps that follow and say "it"."""
        frame = state.stack[-1].copy()
        step = state.step_of(frame)
        amount = state.measure(step.amount, frame)
        worth = self.to_card(state, frame.seat, self.deeds[frame.face][frame.step], card, amount, step.stat)
        frame.it, frame.done = card, True
        return worth + self.ability(state, frame, frame.step + 1)

    def of_consent(self, state: SonicBoomState) -> float:
        frame = state.stack[-1].copy()
        step = state.step_of(frame)
        worth = self.to_players(
            state, frame.seat, self.deeds[frame.face][frame.step], state.measure(step.amount, frame), step.player
        )
        if step.targets:
            worth = self.best_targets(state, frame, step, self.deeds[frame.face][frame.step])
        frame.done = True
        return worth + self.ability(state, frame, frame.step + 1)

    def of_planet(self, state: SonicBoomState, seat: int, card: Card) -> float:
        """How much more its bonuses do for `seat`'s creatures, in play and in hand, than for the enemy's."""
        total = 0.0
        frame = Frame(SCRIPT, seat, card)
        for modifier in state.print_of(card).script.modifiers:
            group = modifier.group
            if group is None or (group.traits & (YOURS | ENEMY)):
                continue
            each = float(modifier.amount.number) if modifier.kind == BONUS else 1.0
            for creature in state.creatures:
                if state.fits(creature.card, group, frame):
                    total += each if creature.controller == seat else -each
            for held in state.zones[HAND + seat]:
                if held != card and state.fits(held, group, frame):
                    total += each / 2
        return total


def likelihood(state: SonicBoomState, condition: Condition, frame: Frame) -> float:
    if condition.amount.source == THE_ROLL:
        return max(0, min(6, condition.high) - max(1, condition.low) + 1) / 6
    if condition.amount.source == IT_WAS_DONE:
        return 1.0 if frame.done else 0.0
    return 1.0 if state.holds(condition, frame) else 0.0

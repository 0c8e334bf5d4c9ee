"""What bots know about Monster Fighters: build until the deck can win, and battle when the odds are good."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.fitted import FittedTactics
from cardwright.bots.tactics import TIE_BREAK
from cardwright.bots.weights import network_in, weights_in
from cardwright.bots.window import Window, glance
from cardwright.effects import abilities
from cardwright.effects.game import DECLINE
from cardwright.effects.modifiers import NO_BOOSTS, Boost
from cardwright.effects.tasks import Frame
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.bot import spending
from cardwright.games.monster_fighters.bot.judge import Outlook
from cardwright.games.monster_fighters.bot.odds import Odds
from cardwright.games.monster_fighters.bot.summary import summary_of
from cardwright.games.monster_fighters.bot.typical import appraise
from cardwright.games.monster_fighters.bot.weights import IN_COOP, Weights
from cardwright.games.monster_fighters.rules import amethysts, battle, board, deck, setup, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Edition
from cardwright.games.monster_fighters.rules.state import Realm
from cardwright.games.monster_fighters.rules.turn import FightersState

PACKAGE: Final = "cardwright.games.monster_fighters.bot"
# Ratings are in points of worth. These stand above any card.
AT_ONCE: Final = 20.0
TO_WIN: Final = 12.0
NEVER: Final = -9.0


@mypyc_attr(serializable=True)
class FightersTactics(FittedTactics):
    def __init__(self, game: Game, fitted: dict[str, float] | None = None) -> None:
        super().__init__(game, network_in(PACKAGE))
        assert isinstance(game, Edition)
        self.rules = game
        self.horizon = 4 * game.players
        self.simulations = 200 if game.cooperative else 500
        usual = weights_in(PACKAGE)
        self.weights = Weights(fitted or ({**usual, **IN_COOP} if game.cooperative else usual))
        self.appraisals = appraise(game, self.weights)
        powers = [game.printings[face].power for face in game.monsters] or [0]
        self.usual_power = sum(powers) / len(powers)

    def pick(self, window: Window, rng: Rng) -> int:
        best, best_rating = 0, -1e30
        for at, rating in enumerate(self.ratings(window)):
            if rating >= best_rating - TIE_BREAK:
                rating += TIE_BREAK * rng.fraction()
                if rating > best_rating:
                    best, best_rating = at, rating
        return window.moves[best]

    def rate(self, window: Window, move: int) -> float:
        return self.ratings(window)[window.moves.index(move)]

    def ratings(self, window: Window) -> list[float]:
        """A rating for each of `window.moves`."""
        state, moves = glance(window), window.moves
        assert isinstance(state, FightersState)
        task, seat = state.task(), window.seat
        if (
            task is None
            and len(moves) == 2
            and moves[0] == t.END_TURN
            and moves[1] == t.TOKEN
            and self.saves_token(state, seat)
        ):
            return [1.0, 0.0]
        if task is None:
            return self.acting(self.outlook(window, state), state)
        if isinstance(task, battle.Arming):
            thrift = 0.0 if battle.is_decisive(state, seat) else self.weights.thrift
            return spending.arming(window, state, task, self.appraisals, thrift)
        if isinstance(task, board.Paying):
            return spending.paying(window, state, task, self.appraisals)
        if isinstance(task, board.Refilling):
            return [self.refilling(window, state, move) for move in moves]
        if isinstance(task, (amethysts.Possessing, amethysts.Covering)):
            return [self.giving_up(state, seat, move) for move in moves]
        outlook = self.outlook(window, state)
        if isinstance(task, Frame):
            outlook.rally_worth = self.weights.rally if state.actions or state.army.situation else 0.0
            return outlook.decisions(state, task, moves)
        if isinstance(task, setup.Keeping):
            return [outlook.held(state.card_named(seat, move)) for move in moves]
        if isinstance(task, deck.AgentDrawn):
            return [0.0 if move == DECLINE else self.activating(outlook, task.card) for move in moves]
        return [float(move == t.PILE) for move in moves]

    def outlook(self, window: Window, state: FightersState) -> Outlook:
        return Outlook(window, self.appraisals, self.weights, self.hardest(state) + self.weights.margin)

    def hardest(self, state: Realm) -> float:
        """The power of the hardest battle that a player must win."""
        if self.rules.cooperative:
            return self.usual_power
        return self.usual_power + worth.POWER_A_LEVEL * (self.rules.monsters_to_win - 1)

    def battles_left(self, state: Realm, seat: int) -> float:
        if self.rules.cooperative:
            return worth.boss_base_power(state) / (self.rules.players * max(1.0, self.usual_power))
        return float(self.rules.monsters_to_win - state.level(seat))

    def saves_token(self, state: FightersState, seat: int) -> bool:
        """Against rivals the token is kept for the winning battle."""
        return not self.rules.cooperative and not battle.is_decisive(state, seat)

    # The action.

    def acting(self, outlook: Outlook, state: FightersState) -> list[float]:
        seat = outlook.seat
        purse = worth.spendable(state, seat, t.IN_BATTLE)
        rallies = 0
        for card in deck.activatable(state, seat):
            rallies += outlook.rally_in(card) if deck.is_free(state, card) else 0
        odds = Odds(outlook.window, state, purse, rallies)
        spare_token = state.has_token(seat) and not self.saves_token(state, seat)
        fighting = self.battling(outlook, odds) if state.actions or spare_token or state.lasting else NEVER
        in_battle = worth.boosts(state, seat, worth.ON_WORTH, t.IN_BATTLE)
        worths = worth.worths(state, seat, purse, t.IN_BATTLE)
        ratings: list[float] = []
        for move in outlook.window.moves:
            verb = t.verb_in(move)
            if move >= self.rules.first_shared:
                ratings.append(self.using(outlook, move, fighting))
            elif verb == t.BUY:
                ratings.append(self.buying(outlook, state.card_named(seat, move), purse, worths, in_battle))
            elif verb == t.ACTIVATE:
                card = state.card_named(seat, move)
                if deck.is_free(state, card) and outlook.rally_in(card) and state.actions and fighting > 0:
                    ratings.append(fighting + 0.1)
                elif (gain := self.activating(outlook, card)) > 0 and deck.is_free(state, card):
                    ratings.append(gain + (AT_ONCE if fighting < AT_ONCE else 0.0))
                else:
                    ratings.append(gain - 0.05 if gain > 0 else NEVER)
            elif move == t.BATTLE:
                ratings.append(fighting)
            elif move == t.TOKEN:
                ratings.append(
                    1.0
                    if spare_token and not state.actions and fighting > 0 and t.BATTLE not in outlook.window.moves
                    else 2 * NEVER
                )
            else:
                ratings.append(self.drawing(outlook, move))
        return ratings

    def using(self, outlook: Outlook, move: int, fighting: float) -> float:
        """An activated ability."""
        face, number = self.rules.use_in(move)
        frame = abilities.usable(outlook.state, outlook.seat, face, number)
        assert frame is not None
        outlook.acts, outlook.rally_worth = 0, self.weights.rally if outlook.state.actions and fighting > 0 else 0.0
        gain, outlook.rally_worth = outlook.effect(outlook.state, frame), 0.0
        return gain + max(AT_ONCE, fighting) if gain > 0 else 2 * NEVER

    def drawing(self, outlook: Outlook, move: int) -> float:
        if move != t.END_TURN and outlook.is_all_out:
            return 0.6 * NEVER
        if move == t.DRAW:
            return outlook.pull
        if move == t.RESTORE:
            # With an empty deck, restoring now turns the end of the turn into a draw.
            empty = not outlook.state.deck(outlook.seat)
            return outlook.pull_later if empty else 0.8 * (outlook.pull_later - outlook.pull)
        return 0.0

    def battling(self, outlook: Outlook, odds: Odds) -> float:
        state, seat = outlook.state, outlook.seat
        if odds.beats_boss():
            return 2 * AT_ONCE
        chance, last = odds.best()[1], battle.is_decisive(state, seat)
        if outlook.is_all_out:
            # Waiting can't help now. Any purchase can.
            return (
                (TO_WIN if last else self.weights.ambition) if chance >= self.weights.nerve else NEVER * (0.7 - chance)
            )
        if self.rules.cooperative and worth.boss_power(state, seat) <= force_of(state, seat) + 2 * outlook.pull:
            return NEVER if len(state.deck(seat)) > 1 or chance < self.weights.nerve else self.weights.ambition
        if chance < self.weights.nerve - (0.25 if last and self.rival_is_ready(state, seat) else 0.0):
            return NEVER
        return (2 * AT_ONCE if chance > 0.99 else TO_WIN) if last else self.weights.ambition + chance

    def rival_is_ready(self, state: Realm, seat: int) -> bool:
        for rival in range(self.rules.players):
            if rival != seat and battle.is_decisive(state, rival) and force_of(state, rival) + 2 >= self.hardest(state):
                return True
        return False

    def buying(self, outlook: Outlook, quest: Card, purse: list[Card], worths: list[int], boosts: list[Boost]) -> float:
        state, seat, appraisal = outlook.state, outlook.seat, outlook.appraisal(quest)
        favour, paid = outlook.favoured(quest, boosts), spending.likely_outlay(state, seat, quest, purse, worths)
        rounds = self.weights.rounds * (self.battles_left(state, seat) - 0.5)
        value = appraisal.bought + favour - paid + rounds * (appraisal.lasting + favour - outlook.average)
        return value + self.weights.hunger * max(0.0, min(outlook.shortfall, state.printing(quest).worth + favour))

    def activating(self, outlook: Outlook, card: Card) -> float:
        """What the effect and the passives that it trips bring, less the card."""
        state = outlook.state
        printed = state.printing(card).worth
        gain = outlook.effect_of(card) + outlook.favoured(card, NO_BOOSTS) - printed
        return gain - 0.5 * printed if state.is_a(card, t.USED_UP) and outlook.shortfall + printed > 0 else gain

    # Other decisions.

    def refilling(self, window: Window, state: FightersState, move: int) -> float:
        """In co-op, the deck with less to fear. Otherwise a unique while the board is short of them."""
        if self.rules.cooperative:
            faces = window.unseen(t.BASIC if move == t.REFILL_BASIC else t.UNIQUE)
            danger = len([face for face in faces if self.appraisals[face].curses]) / max(1, len(faces))
        else:
            danger = 0.0
        uniques = len([card for card in state.for_sale() if state.is_a(card, t.IS_UNIQUE)])
        wanted = uniques < 2 or (uniques < 4 and force_of(state, window.seat) >= 6)
        return float(wanted == (move == t.REFILL_UNIQUE)) - AT_ONCE * danger

    def giving_up(self, state: FightersState, seat: int, move: int) -> float:
        """The least useful card. An empty spot or the gemstones come first, since they turn up nothing new."""
        card = state.spots[move - t.COVER] if move < t.FIRST_NAMED else state.card_named(seat, move)
        if card == NO_CARD or state.where[card] == t.GEMSTONES:
            return AT_ONCE if card == NO_CARD or state.covered else NEVER
        appraisal = self.appraisals[state.face[card]]
        return 0.8 * state.printing(card).cost - appraisal.bought - 0.3 * appraisal.lasting

    # For search.

    def is_routine(self, window: Window) -> bool:
        """The odds of a battle are worked out exactly. Co-op's long playouts are kept for the choice of action."""
        state = glance(window)
        assert isinstance(state, FightersState)
        if self.rules.cooperative:
            return len(state.stack) > 0 or not state.actions
        return isinstance(state.task(), battle.Arming)

    def summary(self, world: State, seat: int) -> list[float]:
        assert isinstance(world, FightersState)
        return summary_of(world, seat, self.appraisals, self.usual_power)

    def prospects(self, world: State, seat: int) -> float:
        assert isinstance(world, FightersState)
        players = self.rules.players
        if self.rules.cooperative:
            remaining = float(worth.boss_base_power(world))
            for each in range(players):
                remaining -= 0.8 * force_of(world, each)
            return math.tanh((self.turns_until_lost(world) - max(0.0, remaining) / 2.2) / (4.0 + 2.0 * players))
        rival = min([self.turns_to_win(world, each) for each in range(players) if each != seat])
        return math.tanh((rival - self.turns_to_win(world, seat)) / 6.0)

    def turns_to_win(self, world: FightersState, seat: int) -> float:
        cards = world.deck(seat) + world.field(seat) + world.discards(seat)
        value, owned = 1.0, 0
        for card in cards:
            value += self.appraisals[world.face[card]].drawn
            owned += world.printing(card).worth
        needed, force = 0.0, float(force_of(world, seat))
        for level in range(world.level(seat), self.rules.monsters_to_win):
            power = self.usual_power + 2.0 + worth.POWER_A_LEVEL * level
            needed += max(0.0, power - force) + 4.0
            force = 0.0
        pace = 1.0 + 1.5 * value / (len(cards) + 1)
        return needed / pace + max(0.0, self.hardest(world) + 4.0 - owned) / 5.0 - 0.5 * float(world.has_token(seat))

    def turns_until_lost(self, world: FightersState) -> float:
        quests = world.zones[t.BASIC] + world.zones[t.UNIQUE]
        curses = len([card for card in quests if self.appraisals[world.face[card]].curses])
        spots = len(world.open_spots())
        return min(len(quests) / 1.3 + 2 * spots, spots * len(quests) / (1.0 + curses))


def force_of(state: Realm, seat: int) -> int:
    return worth.field_worth(state, seat, t.IN_BATTLE)

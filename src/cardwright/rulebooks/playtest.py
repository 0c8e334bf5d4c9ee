"""Quick games of a rulebook, and what they show that its designer would want to know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from statistics import median_low

from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in
from cardwright.engine.errors import CardwrightError, either
from cardwright.engine.events import Event
from cardwright.engine.state import State
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.rules import END_ROUND, IN_BOX, IN_DESTROYED, RUN
from cardwright.rulebooks.play.table import CUT_ROUND
from cardwright.rulebooks.play.verbs.cards import gather
from cardwright.rulebooks.play.verbs.turns import cut_short

# At each player count: so many games, or fewer once they have made so many moves.
GAMES = 40
MOVES = 6000
LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    # The line of rules.md that it concerns, where there is one.
    line: int | None = None


class Playtest:
    """Random players go first, since they try everything. If they miss something or stall, `normal` bots try too."""

    def __init__(self, box: Box) -> None:
        self.tables = tables_of(box)
        self.played = 0
        # Cards may be gathered into a place and dealt out again before anyone decides anything.
        self.used_places = {IN_BOX, IN_DESTROYED, *(it.place for it in self.tables[0].acts() if it.verb is gather)}
        self.had_a_choice = False
        self.possible_actions: set[int] = set()
        self.faces_in_use: set[int] = set()
        # Of the last bots to play: who they are, each game's turns, how they ended, and the players and seed of each
        # that didn't.
        self.bot = ""
        self.turns: list[int] = []
        self.endings: Counter[str] = Counter()
        self.endless: list[tuple[int, int]] = []
        # The players, seed and turn of each game's first player with no move.
        self.stuck: list[tuple[int, int, int]] = []
        self.play("random")
        if any(finding.kind in ("action", "endless") for finding in self.findings()):
            self.play("normal")

    @property
    def is_playable(self) -> bool:
        return 2 * len(self.endless) <= len(self.turns)

    def play(self, bot: str) -> None:
        self.bot, self.turns, self.endings, self.endless = bot, [], Counter(), []
        for game in self.tables:
            moves = 0
            for seed in range(GAMES):
                moves += self.play_one(game, bot, seed)
                if moves > MOVES:
                    break

    def play_one(self, game: Board, bot: str, seed: int) -> int:
        """Returns about how much work it was."""
        events: list[Event] = []
        state, moves, stuck_at = game.start(seed, events=events), 0, None
        bots = [make_bot(bot, game, seed + seat) for seat in range(game.players)]
        while True:
            if stuck_at is None and any(event.kind == "stuck" for event in events):
                stuck_at = state.turns
            self.watch(game, state, events)
            events.clear()
            if state.over or moves >= LONGEST_GAME:
                break
            seat = state.to_act[0]
            self.had_a_choice |= len(state.open_to(seat)) > 1
            self.possible_actions.update(map(game.action_in, state.open_to(seat)))
            state.apply(seat, bots[seat].choose(Window(state, seat)))
            moves += 1
        self.played += 1
        self.turns.append(state.turns)
        self.endings[state.ending or "unfinished"] += 1
        self.faces_in_use.update(
            face for card, face in enumerate(state.face) if game.place_of[state.where[card]] != IN_BOX
        )
        if state.unfinished or not state.over:
            self.endless.append((game.players, seed))
        if stuck_at is not None:
            self.stuck.append((game.players, seed, stuck_at))
        return max(moves, state.turns)

    def watch(self, game: Board, state: State, events: list[Event]) -> None:
        self.used_places.update(game.place_of[zone] for zone, cards in enumerate(state.zones) if cards)
        # Cards may pass through a place between two decisions.
        named = {event.word for event in events if event.kind in ("move", "fill")}
        self.used_places.update(at for at, place in enumerate(game.places) if place.name in named)

    def summary(self) -> str:
        players = either(str(game.players) for game in self.tables)
        endings = "; ".join(f"{ending} ({count})" for ending, count in self.endings.most_common())
        played = f"Played {self.played} quick games with {players} players."
        if self.bot != "random":
            played += f" Random play stalled or missed an action, so the last {len(self.turns)} were between bots."
            played += " This is how those went."
        length = f"{median_low(self.turns)} turn{'s' * (median_low(self.turns) != 1)}"
        return f"{played} The median took {length}. Endings: {endings}.{self.after_the_round()}"

    def after_the_round(self) -> str:
        """Where "the round ends" goes is worth knowing before it surprises anyone."""
        game, rules = self.tables[0], self.tables[0].rules
        if not any(act.verb is cut_short and act.key == CUT_ROUND for act in game.acts()):
            return ""
        stage = rules.flow[rules.round_close]
        step = f"line {rules.texts[stage.to].line}" if stage.op == RUN else "the step after its play"
        return f'\nAfter "the round ends", play skips to {"the next round" if stage.op == END_ROUND else step}.'

    def findings(self) -> Iterator[Finding]:
        game, rules = self.tables[0], self.tables[0].rules
        for place, area in enumerate(rules.areas):
            if area is not None and place not in self.used_places:
                yield Finding(
                    "place",
                    f"The {area.name} was never used: no card went there. "
                    "Add a rule that puts one there, or take it out of Pieces.",
                )
        for number, action in enumerate(rules.actions):
            if number not in self.possible_actions:
                message = (
                    f"The action {action.name} was never possible. "
                    "Check that a step offers it, and that its choices can be made and its cost paid. "
                    '"Only if" sees the table as it is before the action moves any card.'
                )
                yield Finding("action", message, rules.texts[action.text].line)
        if idle := [game.faces[face].name for face in sorted(set(game.stock) - self.faces_in_use)]:
            yield Finding("card", f"The set-up leaves these cards in the box: {', '.join(idle)}.")
        if not self.had_a_choice:
            yield Finding("choice", "Nobody ever had a choice to make, so the game is all luck.")
        if self.stuck:
            players, seed, turn = self.stuck[0]
            yield Finding(
                "stuck",
                f"A player was left with no move in {len(self.stuck)} of {self.played} games, "
                f"first by turn {turn} with {players} players and seed {seed}. "
                "They then take no action. If that isn't meant, give them one that is always possible.",
            )
        if self.endless:
            players, seed = self.endless[0]
            yield Finding(
                "endless",
                f"{len(self.endless)} of {len(self.turns)} games didn't end, such as seed {seed} "
                f"with {players} players. Check that play leads to a rule under The end.",
            )


def tables_of(box: Box) -> list[Board]:
    """The game with its fewest players, and with its most."""
    games: list[Board] = []
    for players in box.players:
        with suppress(CardwrightError):
            if isinstance(game := box.build(cards_in(box), players), Board):
                games.append(game)
    if not games:
        box.build(cards_in(box))
    return games[:1] + games[1:][-1:]

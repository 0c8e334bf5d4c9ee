"""What a run plays. Its seed and a game's number fix all of that game, whoever plays it and whenever."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from typing import NamedTuple

from cardwright.bots.bot import Bot
from cardwright.bots.driver import play_out
from cardwright.catalogue.bots import import_bot, with_sealed_decks
from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.catalogue.games import box_for
from cardwright.catalogue.slips import check_experiment
from cardwright.engine.errors import CardwrightError, IllegalMove
from cardwright.engine.events import Event
from cardwright.engine.game import Deck, Game, game_of
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import Rng, seeded
from cardwright.lab.formatting import listed
from cardwright.lab.lines import Coached, Line

DEFAULT_BOT = "normal"
# Keeps the lab's draws apart from those of games and bots.
LOTS_STREAM = 6
# Enough games to see what happens, with their events, and few enough to cost little.
WATCHED_GAMES = 3000
# With the copies that fall to it anyway, a seat then has a focused card about half the time, which tells the most.
FOCUS_CHANCE = 0.4

# Each kind's share of a balance run, against the sum of the kinds that the game has.
CARDS_SHARE, PLAIN_SHARE, MATCHUPS_SHARE, SHARE_A_LEVEL = 70, 15, 15, 2
# With a focus. A seat has one side and several cards, so sides need more games.
FOCUS_CARDS_SHARE, FOCUS_MATCHUPS_SHARE = 2, 3


class Kind(Enum):
    PLAIN = "plain"
    CARDS = "cards"
    MATCHUPS = "match-ups"
    SWEEP = "sweep"


@dataclass(frozen=True)
class Part:
    """The games of a run that answer one question. Those of an `ordinary` part show how the game really goes."""

    kind: Kind
    game: Game
    share: int
    ordinary: bool = False
    level: str = ""

    @property
    def name(self) -> str:
        return self.level or self.kind.value


class Played(NamedTuple):
    number: int
    part: int
    seed: int
    deal: Deal
    # How many seats on from its place in the list each bot sat, and the seat that went first.
    shift: int
    first: int
    events: list[Event] | None
    bot_seeds: list[int]


class Plan:
    """Plain games between `bots`, who move on one seat each game and take their `decks` with them."""

    def __init__(
        self, game: Game, bots: Sequence[str] = (), decks: Sequence[Deck] | None = None, seed: int = 0
    ) -> None:
        self.game = game
        self.bots = read_bots(game, bots)
        if any(game.read_decks(decks)) and game.sealed_packs:
            raise CardwrightError("In sealed play each bot builds a deck from its own packs, so give no decks.")
        self.decks = None if decks is None else list(decks)
        self.seed = seed
        self.experiment = box_for(game).experiment(game)
        self.parts = [Part(Kind.PLAIN, game, 1, ordinary=True)]
        # A ticket is drawn for each game, and names its part.
        self.tickets = [0]
        self.watched_until = [0]
        # The only faces to measure, if any; those that were asked for and can't be; and how the bots are to play them.
        self.focus: list[int] = []
        self.out_of_reach: list[int] = []
        self.lines: list[Line] = []

    def divide(self, parts: list[Part], watched: int) -> None:
        """Share the games among `parts` by lot, so that a run cut short anywhere still has some of each."""
        if any(part.kind is Kind.CARDS for part in parts):
            check_experiment(self.experiment)
        self.parts = parts
        self.tickets = [at for at, part in enumerate(parts) for _ in range(part.share)]
        self.watched_until = [
            watched * len(self.tickets) // part.share if part.ordinary or part.kind is Kind.CARDS or self.focus else 0
            for part in parts
        ]

    def deal(self, number: int, watched: bool = False) -> Played:
        """One game, before any bot has moved."""
        lots = seeded(self.seed << 32 | number, LOTS_STREAM)
        # 48 bits: few enough digits for a spreadsheet to keep.
        seed = lots.word() << 16 ^ lots.word()
        at = self.tickets[lots.below(len(self.tickets))]
        part, shift = self.parts[at], number % self.game.players
        bot_seeds = [lots.word() for _ in self.bots]
        events: list[Event] | None = [] if watched or number < self.watched_until[at] else None
        if self.focus and part.kind is Kind.CARDS:
            deal = self.experiment.allot_with([self.focused_hand(lots) for _ in self.bots], seed, lots, events)
        elif part.kind is Kind.CARDS:
            deal = self.experiment.allot(seed, lots, events)
        elif part.kind is Kind.MATCHUPS:
            deal = self.experiment.match(seed, lots, events)
        else:
            decks: Sequence[Deck] | None = self.decks and self.decks[-shift:] + self.decks[:-shift]
            if part.game.sealed_packs:
                decks = with_sealed_decks(part.game, seed, self.seated(part.game, shift, bot_seeds), None)
            deal = Deal(part.game.start(seed, decks, events), decks=decks)
        return Played(number, at, seed, deal, shift, deal.state.turn, events, bot_seeds)

    def play(self, number: int, record: list[tuple[int, int]] | None = None) -> Played:
        """Play one game. With a `record`, every move is appended to it, and the events are kept."""
        played = self.deal(number, record is not None)
        state = played.deal.state
        bots = self.seated(game_of(state), played.shift, played.bot_seeds)
        if self.lines:
            bots = [Coached(bot, self.experiment, self.lines) for bot in bots]
        if record is not None:
            record += played.deal.moves
        try:
            play_out(state, bots, record)
        except IllegalMove as error:
            raise CardwrightError(f"A bot chose an illegal move in game {number}: {error}") from error
        return played

    def focused_hand(self, lots: Rng) -> list[int]:
        """Each seat draws on its own. If having a card meant that a rival lacked it, its effect would double."""
        given = [face for face in self.focus if face not in self.experiment.side_faces]
        chance = min(FOCUS_CHANCE, self.experiment.room / len(given))
        faces = [face for face in given if lots.fraction() < chance]
        lots.shuffle(faces)
        return faces

    def seated(self, game: Game, shift: int, seeds: list[int]) -> list[Bot]:
        return [import_bot(self.bots[seat - shift], game, seed) for seat, seed in enumerate(seeds)]


def read_bots(game: Game, names: Sequence[str]) -> list[str]:
    """One name a seat, each checked. A single name stands for every seat."""
    bots = list(names) if len(names) > 1 else list(names or [DEFAULT_BOT]) * game.players
    if len(bots) != game.players:
        raise CardwrightError(f"Name one bot for every seat, or one each: that is {game.players}, not {len(bots)}.")
    for name in dict.fromkeys(bots):
        import_bot(name, game)
    return bots


def faces_named(game: Game, names: Sequence[str]) -> list[int]:
    """Each once, whatever its capitals and spacing."""
    faces = {loosely(face.name): at for at, face in enumerate(game.setup.faces)}
    for name in names:
        if loosely(name) not in faces:
            near = get_close_matches(loosely(name[:80]), faces, n=1)
            guess = f" Did you mean {game.faces[faces[near[0]]].name}?" if near else ""
            raise CardwrightError(f"There is no card called {name[:80]!r}.{guess}")
    return list(dict.fromkeys(faces[loosely(name)] for name in names))


def experiment(
    game: Game,
    bots: Sequence[str] = (),
    decks: Sequence[Deck] | None = None,
    seed: int = 0,
    watched: int = WATCHED_GAMES,
    focus: Sequence[str] = (),
) -> Plan:
    """A plan that shares its games among all the questions that the game's experiment can answer, or a `focus`."""
    plan = Plan(game, bots, decks, seed)
    experiment = plan.experiment
    if focus:
        for face in faces_named(game, focus):
            (plan.focus if face in experiment.groups else plan.out_of_reach).append(face)
        if not plan.focus:
            names = listed([game.faces[face].name for face in plan.out_of_reach])
            raise CardwrightError(f"The lab can't give {names} to a player by lot, so there is no effect to measure.")
        if decks is not None:
            raise CardwrightError("A run with a focus makes its own decks, so give none.")
        are_sides = {face in experiment.side_faces for face in plan.focus}
        both = {False: Part(Kind.CARDS, game, FOCUS_CARDS_SHARE), True: Part(Kind.MATCHUPS, game, FOCUS_MATCHUPS_SHARE)}
        plan.divide([both[is_side] for is_side in sorted(are_sides)], watched)
        return plan
    if experiment.natural and decks is None:
        parts = [Part(Kind.CARDS, game, CARDS_SHARE + PLAIN_SHARE, ordinary=True)]
    else:
        parts = [Part(Kind.CARDS, game, CARDS_SHARE), Part(Kind.PLAIN, game, PLAIN_SHARE, ordinary=True)]
    if experiment.side:
        parts.append(Part(Kind.MATCHUPS, game, MATCHUPS_SHARE))
    plan.divide(parts + sweep_parts(experiment), watched)
    return plan


def sweep_parts(experiment: Experiment) -> list[Part]:
    game, sweep = experiment.game, experiment.sweep
    if sweep is None:
        return []
    parts = []
    for value in sweep.values:
        options = {**game.options, **sweep.others, sweep.option: value}
        swept = box_for(game).build(game.setup.faces, game.players, options)
        parts.append(Part(Kind.SWEEP, swept, SHARE_A_LEVEL, level=f"{sweep.option} {value}"))
    return parts

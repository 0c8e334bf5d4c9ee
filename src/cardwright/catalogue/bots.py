"""Finding bots by name: the four standard ones, and other packages'."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import index
from typing import SupportsIndex

from cardwright.bots.bot import Bot, RandomBot
from cardwright.bots.fitted import FittedTactics
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.learned_plans import LearnedPlanner
from cardwright.bots.search import SearchBot
from cardwright.bots.tactics import EasyBot, NormalBot, Tactics
from cardwright.bots.turn_plans import TurnPlanner
from cardwright.catalogue.games import box_for, plugged_in
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.game import Deck, Game

STANDARD_BOTS = ("random", "easy", "normal", "hard")


def bot_names() -> list[str]:
    """The bots that anyone may ask for, even over HTTP."""
    return [*STANDARD_BOTS, *sorted(plugged_in("cardwright.bots").keys() - STANDARD_BOTS)]


@lru_cache(maxsize=64)
def tactics_for(game: Game) -> Tactics:
    return box_for(game).tactics(game)


def make_bot(name: str, game: Game, seed: SupportsIndex = 0, *, seconds: float = 0.0) -> Bot:
    """A bot for one seat. Given `seconds`, `hard` thinks for that long a move, and no longer repeats itself."""
    seed = index(seed)
    if special := box_for(game).bots.get(name):
        return special(game, seed)
    match name:
        case "random":
            return RandomBot(game, seed)
        case "easy":
            return EasyBot(game, seed, tactics_for(game))
        case "normal":
            return NormalBot(game, seed, tactics_for(game))
        case "hard":
            if isinstance(tactics := tactics_for(game), LearnedTactics):
                return LearnedPlanner(game, seed, tactics, float(seconds))
            if isinstance(tactics, FittedTactics) and not game.cooperative:
                return TurnPlanner(game, seed, tactics, float(seconds))
            return SearchBot(game, seed, tactics, seconds=float(seconds))
    if entry := plugged_in("cardwright.bots").get(name):
        return build_bot(name, entry.load(), game, seed)
    raise unknown("bot", name, bot_names())


def import_bot(name: str, game: Game, seed: int = 0, *, seconds: float = 0.0) -> Bot:
    """As `make_bot`, but also takes `module:Class`. That runs code, so never pass it a name from the network."""
    from pkgutil import resolve_name

    if ":" not in name:
        return make_bot(name, game, seed, seconds=seconds)
    try:
        kind = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise CardwrightError(f"The bot {name} can't be imported: {error}. Name it as module:Class.") from error
    return build_bot(name, kind, game, seed)


def sealed_pool(game: Game, seed: int, seat: int) -> list[str]:
    return [name for pack in game.packs(seed, seat) for name in pack]


def sealed_deck(game: Game, seed: int, seat: int, bot: Bot | None = None) -> list[str]:
    """The deck that a bot builds from a seat's packs, or with no bot the one that is built for a person."""
    pool = sealed_pool(game, seed, seat)
    return (bot.build_deck(pool) if bot else None) or tactics_for(game).build_deck(pool)


def with_sealed_decks(
    game: Game, seed: int, bots: Sequence[Bot | None], decks: Sequence[Deck] | None
) -> Sequence[Deck] | None:
    """`decks`, in which under sealed play each seat that has none has built one."""
    if not game.sealed_packs:
        return decks
    return [(decks[seat] if decks else None) or sealed_deck(game, seed, seat, bot) for seat, bot in enumerate(bots)]


def build_bot(name: str, kind: object, game: Game, seed: int) -> Bot:
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise CardwrightError(f"The bot {name} must be a subclass of cardwright.Bot.")
    return kind(game, seed)

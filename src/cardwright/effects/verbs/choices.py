"""Verbs that ask a player, or chance, and leave the answer for later sentences."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.judge import Judge
from cardwright.effects.program import UNSET, Act
from cardwright.effects.queries import seats_meant
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call
from cardwright.effects.verb import Question, verb

MOST_NUMBERS: Final = 100


@verb(
    "choose {cards}",
    about="Pick cards for what follows. To pick from a deck is to search it, and it is shuffled afterwards.",
    ask="choose a card",
    sources=("play", "discard", "hand", "deck"),
    flags="picks idle",
)
def choose(state: EffectState, call: Call) -> bool:
    state.point_out(call.cards, call.seat)
    return True


@mypyc_attr(serializable=True)
class WhichPlayer(Question):
    def words(self, game: EffectGame, act: Act) -> list[str]:
        return [f"p{seat}" for seat in range(game.players)]

    def open(self, state: EffectState, call: Call) -> list[int]:
        return [seat for seat in seats_meant(state, call.act.who, call.frame) if state.may_choose(seat, call.seat)]


@verb(
    "choose {one_player}",
    about='Pick a player, who is "they" in what follows.',
    ask="choose a player",
    question=WhichPlayer(),
    flags="names",
)
def choose_player(state: EffectState, call: Call) -> bool:
    call.frame.player = call.answer
    state.tell("choose", "{seat} chose {to}.", call.seat, to=call.answer)
    return True


@choose_player.worth
def choose_player_worth(judge: Judge, state: EffectState, call: Call) -> float:
    call.frame.player = call.answer
    return 0.0


@mypyc_attr(serializable=True)
class WhichWord(Question):
    """The act's label is the sort of word, such as "colour"."""

    def words(self, game: EffectGame, act: Act) -> list[str]:
        return list(game.nameable(act))


@verb(
    "name a {sort}",
    about='Say a word, which "that colour" or "the named card" then means.',
    ask="name one",
    question=WhichWord(),
    uses=("deck",),
)
def name(state: EffectState, call: Call) -> bool:
    words = state.book.nameable(call.act)
    word = list(words)[call.answer]
    call.frame.word = words[word]
    if state.events is not None:
        state.tell("name", "{seat} named {word}.", call.seat, word=word.removeprefix("name "))
    return True


@name.worth
def name_worth(judge: Judge, state: EffectState, call: Call) -> float:
    call.frame.word = UNSET if call.answer == UNSET else list(state.book.nameable(call.act).values())[call.answer]
    return 0.0


@mypyc_attr(serializable=True)
class WhichNumber(Question):
    def words(self, game: EffectGame, act: Act) -> list[str]:
        return [f"number {number}" for number in range(act.key, min(act.amount.number, act.key + MOST_NUMBERS) + 1)]


@verb(
    "choose a number from {lowest} to {highest}",
    about='Pick a number, which is "that many" or "that much" in what follows.',
    ask="choose a number",
    question=WhichNumber(),
)
def choose_number(state: EffectState, call: Call) -> bool:
    call.amount = call.act.key + call.answer
    state.tell("name", "{seat} chose {amount}.", call.seat, amount=call.amount)
    return True


@choose_number.worth
def choose_number_worth(judge: Judge, state: EffectState, call: Call) -> float:
    call.amount = call.act.key + call.answer
    return 0.0


@verb("roll {die}", about="Roll a die, of six sides unless it says.", flags="rolls")
def roll(state: EffectState, call: Call) -> bool:
    """Its `key` is how many dice are added up."""
    call.amount = call.frame.value = sum([1 + state.roll(call.amount) for _ in range(max(1, call.act.key))])
    state.tell("roll", "{seat} rolled a {amount}.", call.seat, amount=call.amount)
    return True


@verb("flip {coin}", about="Heads is a roll of 1, and tails a roll of 2.", flags="rolls")
def flip(state: EffectState, call: Call) -> bool:
    call.frame.value = 1 + state.roll(2)
    state.tell("roll", "{seat} flipped {word}.", call.seat, word="heads" if call.frame.value == 1 else "tails")
    return True

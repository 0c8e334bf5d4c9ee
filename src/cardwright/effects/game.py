"""What a game whose cards have text declares: its places, its numbers and its turn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.program import ANY_SIDE, UNSET, USED, Act, signal
from cardwright.effects.script import Script, script_of
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup

# The first two moves of every such game.
DECLINE: Final = 0
ACCEPT: Final = 1

# The places that shared verbs know. A game numbers its own from FIRST_OWN_PLACE.
IN_PLAY: Final = 0
IN_HAND: Final = 1
IN_DISCARD: Final = 2
IN_DECK: Final = 3
FIRST_OWN_PLACE: Final = 4
ROLES: Final = {"play": IN_PLAY, "hand": IN_HAND, "discard": IN_DISCARD, "deck": IN_DECK}

NO_ZONE: Final = -1
# No number goes above this, so that no product of numbers leaves 63 bits.
CEILING: Final = 999_999


@mypyc_attr(serializable=True)
@dataclass(frozen=False, eq=False)
class Place:
    """Somewhere that text can name. Its zone is `zone` + `stride` × seat, so with no stride everyone shares it.

    Its `name` ends "put it …" in the log. Text looks at all seats' zones at once if it is `common`, like a field.
    `logged` is the kind of event that tells of a card being put there.
    """

    name: str
    zone: int = NO_ZONE
    stride: int = 0
    common: bool = False
    logged: str = "return"


NOWHERE: Final = Place("nowhere")


class Phase:
    """One step of a turn: something to `run`, an `event`, or a decision that lasts until `play` calls `next_phase`."""

    def __init__(self, run: Callable[[Any, int], None] | None = None, event: int = UNSET) -> None:
        self.run = run
        self.event = event
        self.moves: Callable[[Any, int], list[int]] | None = None
        self.play: Callable[[Any, int, int], None] | None = None
        self.when: Callable[[Any, int], bool] | None = None


def do(run: Callable[[Any, int], None]) -> Phase:
    """The next phase waits until every card that this sets off has run."""
    return Phase(run)


def fire(event: int) -> Phase:
    """Announce an event for the seat whose turn it is, and wait for the cards that answer."""
    return Phase(None, event)


def decide(
    moves: Callable[[Any, int], list[int]],
    play: Callable[[Any, int, int], None],
    when: Callable[[Any, int], bool] | None = None,
) -> Phase:
    """The seat whose turn it is makes moves, for as long as `when` holds."""
    phase = Phase()
    phase.moves, phase.play, phase.when = moves, play, when
    return phase


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class EffectGame(Game):
    """A subclass sets `places`, `turn` and `move_count` in `__init__`, and then calls `number_answers`."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.places: list[Place] = []
        self.turn: list[Phase] = []
        # The names of each player's numbers with what they start at, and those of a card's.
        self.numbers: list[str] = []
        self.starts: list[int] = []
        self.stats: list[str] = []
        # A card's number counts as this much at least.
        self.lowest_stat = 0
        # The situation in which a card's text destroys a card, if the game tells that apart.
        self.by_a_card = 0
        # What a player can be asked to name, such as {"colour": {"red": traits}}.
        self.sorts_of_word: dict[str, dict[str, int]] = {}
        self.card_names: dict[str, dict[str, int]] = {}
        # One a face. A game may add scripts for rules of its own, after `number_answers`.
        self.scripts: list[Script] = [script_of(face) for face in self.faces]
        # The move for each answer that isn't a card, and the other way round.
        self.answers: dict[str, int] = {}
        self.answer_words: dict[int, str] = {}
        # The first move that uses each face's activated abilities, and the face of each token by its name.
        self.uses: dict[int, int] = {}
        self.tokens: dict[str, int] = {}
        for act in self.acts():
            if "creates" in act.verb.flags and act.label not in self.tokens:
                self.tokens[act.label] = len(self.faces)
                self.faces.append(self.token_face(act))
                self.scripts.append(script_of(self.faces[-1]))
        self.has_cancels = any("cancels" in act.verb.flags for act in self.acts())
        # All that any card answers about itself.
        self.own_signals: i64 = 0
        for script in self.scripts:
            self.own_signals |= script.own_signals

    def token_face(self, act: Act) -> Face:
        """The card that an act creates."""
        return Face({"name": act.label})

    def acts(self) -> list[Act]:
        return [step.act for script in self.scripts for step in script.steps if step.act is not None]

    def number_answers(self) -> None:
        """Give moves to the choices that this set's texts can ask for. They come after the game's own."""
        for face, script in enumerate(self.scripts):
            for step in script.steps:
                for number in range(len(step.starts)):
                    self.add_answer(mode_word(number))
                if step.act is not None and step.act.verb.question is not None:
                    for word in step.act.verb.question.words(self, step.act):
                        self.add_answer(word)
            if script.signals & signal(USED, ANY_SIDE):
                self.uses[face] = self.move_count
                self.move_count += len(script.routines)

    def add_answer(self, word: str, move: int = -1) -> None:
        if word not in self.answers:
            if move < 0:
                move = self.move_count
                self.move_count += 1
            self.answers[word], self.answer_words[move] = move, word

    def use_in(self, move: int) -> tuple[int, int]:
        """The face and the routine that a move uses, or -1 for both."""
        for face, first in self.uses.items():
            if first <= move < first + len(self.scripts[face].routines):
                return face, move - first
        return -1, -1

    def nameable(self, act: Act) -> dict[str, int]:
        """The words that an act lets a player name, each with its traits, or below UNSET its face."""
        if act.label in self.sorts_of_word:
            return self.sorts_of_word[act.label]
        if act.label not in self.card_names:
            barred = act.label.partition(" other than ")[2].casefold()
            named = [(at, face.name) for at, face in enumerate(self.faces) if face.name.casefold() != barred]
            self.card_names[act.label] = {f"name {name}": UNSET - 1 - at for at, name in named}
        return self.card_names[act.label]

    def script_name(self, number: int) -> str:
        """What prompts call the text that is running."""
        return self.faces[number].name


def mode_word(number: int) -> str:
    return f"option {number + 1}"

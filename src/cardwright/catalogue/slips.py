"""The slips that a plug-in's author may make, each found as the game loads and told in one line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any

from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.catalogue.positions import Positions
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import Option
from cardwright.engine.rng import seeded

if TYPE_CHECKING:
    from cardwright.language.vocabulary import Vocabulary


def all_are(values: object, kind: type) -> bool:
    return isinstance(values, Sequence) and not isinstance(values, str) and all(isinstance(it, kind) for it in values)


def described(value: object) -> str:
    if isinstance(value, type):
        return f"the class {value.__name__}"
    return brief(value) if isinstance(value, int | str | tuple | list | dict) else f"a {type(value).__name__} object"


def check_fields(box: Any) -> None:
    """Those of a Box."""
    has_limit = all_are(box.options, Option) and any(option.name == "max_turns" for option in box.options)
    for name, is_sound, wanted in (
        ("players", all_are(box.players, int) and box.players, "a range, such as range(2, 3) for exactly two"),
        ("options", has_limit, "a tuple of options that includes max_turns, such as (max_turns(200),)"),
        ("cards", isinstance(box.cards, Path) or all_are(box.cards, Face), "a sheet's Path, or a list of Faces"),
        ("variants", all_are(box.variants, Mapping), "a tuple of mappings from option to value"),
        ("narrator", isinstance(box.narrator, Narrator), "an instance of a Narrator"),
        ("positions", isinstance(box.positions, Positions | None), "an instance of Positions"),
        ("style", box.style is None or hasattr(box.style, "front"), "a Style(front, back)"),
        ("sheet", box.sheet is None or hasattr(box.sheet, "columns"), "a SheetFormat(columns, vocabulary)"),
        *((name, callable(getattr(box, name)), "a class") for name in ("game", "tactics", "experiment")),
    ):
        if not is_sound:
            raise CardwrightError(f"Box.{name} must be {wanted}, not {described(getattr(box, name))}.")
    if isinstance(box.cards, Path) and not box.cards.exists():
        raise CardwrightError(f"Box.cards is {box.cards}, which isn't there. Is it in the package's package-data?")


def check_game(game: Game, vocabulary: Vocabulary) -> None:
    """A game with card text must agree with its vocabulary, and have moves and words for what text asks."""
    from cardwright.effects.game import ACCEPT, EffectGame
    from cardwright.language.prompts import ScriptedNarrator

    # A rulebook's game and vocabulary are made together, from one page.
    if not isinstance(game, EffectGame) or vocabulary.refereed:
        return
    vocabulary.check_against(game)
    if isinstance(game.narrator, ScriptedNarrator) and not hasattr(game.narrator, "words"):
        raise CardwrightError(f"{type(game.narrator).__name__}.words must be the vocabulary. Add: words = WORDS")
    added = [*game.answer_words, *game.uses.values()]
    asks = (
        any(routine.is_activated() for routine in script.routines)
        or any(step.starts or (step.act and step.act.verb.question) for step in script.steps)
        for script in game.scripts
    )
    is_numbered = ACCEPT < min(added) <= max(added) < game.move_count if added else not any(asks)
    if not is_numbered:
        raise CardwrightError(f"{type(game).__name__}.__init__ must set move_count, and then call number_answers().")


def check_experiment(experiment: Experiment) -> None:
    game = experiment.game
    deals: dict[str, object] = {"allot": experiment.allot(0, seeded(0), None)}
    deals["allot_with"] = experiment.allot_with([[] for _ in range(game.players)], 1, seeded(1), None)
    for name, made in deals.items():
        method = f"{type(experiment).__name__}.{name}"
        if not isinstance(made, Deal):
            raise CardwrightError(f"{method} must return a Deal(state, held), not {described(made)}.")
        faces = range(len(game.faces))
        if len(made.held) not in (0, game.players) or not all(
            not isinstance(held, int) and all(face in faces for face in held) for held in made.held
        ):
            raise CardwrightError(f"Deal.held, from {method}, must list each seat's faces: state.face[card], not card.")

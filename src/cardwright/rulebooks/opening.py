"""A rulebook's box as the catalogue hands it out: with its definition, its bots and its experiment."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from cardwright.bots.learned import LearnedTactics, Lesson
from cardwright.bots.lessons import FURTHER, USUAL, lesson_for, rounds_of
from cardwright.catalogue.box import Box
from cardwright.catalogue.games import box_for, cards_in, coded_names
from cardwright.engine.game import Game
from cardwright.rulebooks.box import box_of
from cardwright.rulebooks.definition import Definition, read_definition
from cardwright.rulebooks.experiment import RulebookExperiment
from cardwright.rulebooks.hunches import hunches_about
from cardwright.rulebooks.markdown import as_markdown
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.guide import RulebookGuide


def box_at(path: Path, name: str = "") -> Box:
    """Read anew each time, since a designer may have edited it. Unless given, its name follows from its title."""
    box = box_from(json.dumps(read_definition(path).to_json()), name)
    # A table picks its layout by the game's name.
    return replace(box, name=f"{box.name}-rulebook") if box.name in coded_names() else box


@lru_cache(maxsize=32)
def box_from(rulebook: str, name: str) -> Box:
    definition = Definition.from_json(json.loads(rulebook))
    box = box_of(definition)
    return replace(
        box,
        name=name or box.name,
        rulebook=rulebook,
        rules=as_markdown(definition.rules),
        tactics=tactics_of,
        experiment=RulebookExperiment,
    )


def tactics_of(game: Game) -> LearnedTactics:
    """One lesson serves any players, options and sheet, so that two sheets are compared under the same bots.

    Only `hard` has another for a game of two rivals.
    """
    rounds = rounds_of(USUAL)
    usual = lesson_for(f"{rounds} {game.setup.rulebook}", partial(study, game, rounds))
    return LearnedTactics(guide_to(game), usual, partial(further_lesson, game, usual))


def further_lesson(game: Game, usual: Lesson) -> Lesson:
    rounds, is_a_duel = rounds_of(FURTHER), game.players == 2 and not game.cooperative
    subject = f"{rounds} {is_a_duel} {game.setup.rulebook}"
    return lesson_for(subject, partial(study_further, game, usual, rounds, is_a_duel))


def study(game: Game, rounds: Sequence[int]) -> Lesson:
    from cardwright.bots.self_play import learn

    return learn(guide_for_practice(game), rounds)


def study_further(game: Game, usual: Lesson, rounds: Sequence[int], is_a_duel: bool) -> Lesson:
    from cardwright.bots.self_play import learn_for_search

    return learn_for_search(guide_for_practice(game), usual, rounds, is_a_duel)


def guide_for_practice(game: Game) -> RulebookGuide:
    """To the game with its own sheet, its usual options and the fewest players."""
    box = box_for(game)
    # Alone, a player would learn nothing of the moves that concern another.
    players = 2 if box.players[0] == 1 and 2 in box.players else None
    return guide_to(box.build(cards_in(box), players))


def guide_to(game: Game) -> RulebookGuide:
    assert isinstance(game, Board)
    guide = RulebookGuide(game)
    guide.hunches = hunches_about(game)
    return guide

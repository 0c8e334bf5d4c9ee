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
from cardwright.catalogue.games import cards_in, coded_names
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
        tactics=partial(tactics_of, box),
        experiment=RulebookExperiment,
    )


def tactics_of(box: Box, game: Game) -> LearnedTactics:
    """One lesson serves any players, options and sheet, so that two sheets are compared under the same bots."""
    lesson = partial(lesson_of, box, game.setup.rulebook)
    usual = lesson(USUAL, None)
    return LearnedTactics(guide_to(game), usual, partial(lesson, FURTHER, usual))


def lesson_of(box: Box, rulebook: str, schedule: Sequence[int], usual: Lesson | None) -> Lesson:
    rounds = rounds_of(schedule)
    return lesson_for(f"{rounds} {rulebook}", partial(study, box, rounds, usual))


def study(box: Box, rounds: Sequence[int], usual: Lesson | None) -> Lesson:
    """Given the `usual` lesson, it gives the one for a search."""
    from cardwright.bots.self_play import learn, learn_for_search

    # Alone, a player would learn nothing of the moves that concern another.
    players = 2 if box.players[0] == 1 and 2 in box.players else None
    guide = guide_to(box.build(cards_in(box), players))
    return learn(guide, rounds) if usual is None else learn_for_search(guide, usual, rounds)


def guide_to(game: Game) -> RulebookGuide:
    assert isinstance(game, Board)
    guide = RulebookGuide(game)
    guide.hunches = hunches_about(game)
    return guide

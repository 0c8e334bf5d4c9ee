"""All that goes in a game's box, found by letting the engine deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.engine.rng import seeded
from cardwright.faces.pieces import Piece
from cardwright.printing.selection import with_count

DEALS = 60
# Enough to get through any choices that setting up asks for.
MOVES_A_PLAYER = 12
# An option with no more values than this, such as a difficulty, may add cards.
FEW_VALUES = 10


def contents(box: Box, faces: Sequence[Face], players: int | None, options: Mapping[str, object]) -> list[Face]:
    """The cards and pieces that these players need, in any mode unless `options` say which, with their counts."""
    cards: dict[str, Face] = {}
    most: Counter[str] = Counter()
    for game in games_of(box, faces, players, options):
        for face, count in needed(box, game):
            # A token may share its name with a card.
            key = f"{face.name}\n{face.word('type')}"
            cards.setdefault(key, face)
            most[key] = max(most[key], count)
    return [counted(face, most[key]) for key, face in cards.items() if most[key]]


def counted(face: Face, count: int) -> Face:
    return Piece(face.name, count, face.front, face.back) if isinstance(face, Piece) else with_count(face, count)


def games_of(box: Box, faces: Sequence[Face], players: int | None, options: Mapping[str, object]) -> list[Game]:
    """Each mode that can be played by so many, as it usually is and with each small number at its largest."""
    modes = [options] if options else [*box.variants]
    modes += [] if options else [{option.name: word} for option in box.options for word in option.words]
    games: dict[str, Game] = {}
    refusals = []
    for mode in modes:
        largest = [
            {option.name: option.numbers[-1]}
            for option in box.options
            if option.numbers and len(option.numbers) <= FEW_VALUES and not option.is_seat and not options
        ]
        for change in ({}, *largest):
            try:
                game = box.build(faces, players, {**mode, **change})
                game.start(0)
            except CardwrightError as error:
                refusals.append(error)
            else:
                games.setdefault(repr(game.options), game)
    if not games:
        raise refusals[0]
    return list(games.values())


def needed(box: Box, game: Game) -> Iterator[tuple[Face, int]]:
    dealt = most_dealt(game)
    for number, face in enumerate(game.faces):
        # Each player builds from their own copy of the set.
        copies = game.players if game.brings_decks else 1
        in_a_deck = max((deck.count(face.name) for deck in game.ready_decks.values()), default=0)
        yield face, max(dealt[number], copies * max(face.number("count", 1), in_a_deck))
    yield from ((face, face.number("count", 1)) for face in box.extras(game))


def most_dealt(game: Game) -> Counter[int]:
    """By face, the most copies that were in any one of many deals."""
    most: Counter[int] = Counter()
    for seed in range(DEALS):
        state, rng = game.start(seed), seeded(seed, 1)
        for _ in range(MOVES_A_PLAYER * game.players):
            if not state.over:
                state.apply(state.to_act[0], rng.choice(state.legal(state.to_act[0])))
        most |= Counter(state.face)
    return most

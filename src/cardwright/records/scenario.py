"""Scenarios: positions with known outcomes, written in TOML. See docs/scenarios.md."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import RULES_FILE, find_box
from cardwright.catalogue.layers import read_layers
from cardwright.catalogue.positions import Given
from cardwright.effects.state import EffectState
from cardwright.engine.errors import CardwrightError, IllegalMove, unknown
from cardwright.engine.face import Face
from cardwright.engine.state import State
from cardwright.records.scenario_expect import differences

SCENARIO_VERSION = 1
FILE_KEYS: dict[str, type] = {"version": int, "game": str, "cards": str, "case": list}
CASE_KEYS: dict[str, type] = {
    "name": str,
    "players": int,
    "turn": int,
    "seed": int,
    "options": dict,
    "given": dict,
    "moves": list,
    "expect": dict,
    "refused": list,
}
TOML_NAMES = {int: "a whole number", str: "text in quotes", list: "a list", dict: "a table"}


@dataclass(frozen=True)
class Result:
    name: str
    # Empty if the case passed.
    failure: str


def run_file(path: Path, cards: Sequence[Path] = ()) -> list[Result]:
    """Run every case. Raises CardwrightError if the file as a whole can't be used."""
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        return run_text(text, cards, path.parent)
    except OSError as error:
        raise CardwrightError(f"{path} can't be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CardwrightError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except CardwrightError as error:
        raise CardwrightError(f"{path}: {error}") from error


def run_text(text: str, cards: Sequence[Path] = (), folder: Path = Path()) -> list[Result]:
    """As `run_file`. With `cards`, those sheets stand in for the starter set. A game's path starts at `folder`."""
    try:
        scenario = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CardwrightError(f"This is not TOML: {error}.") from error
    check_keys(scenario, FILE_KEYS)
    if scenario.get("version", SCENARIO_VERSION) > SCENARIO_VERSION:
        raise CardwrightError("This scenario was written for a newer Cardwright.")
    cases = scenario.get("case", [])
    if "game" not in scenario or not cases or not all(isinstance(case, dict) for case in cases):
        raise CardwrightError('A scenario needs game = "NAME" and at least one [[case]].')
    box = box_named(scenario["game"], folder)
    faces = with_rows(box, read_layers(box, cards), scenario.get("cards", ""))
    return [Result(str(case.get("name", f"case {n}")), run_case(box, faces, case)) for n, case in enumerate(cases, 1)]


def box_named(game: str, folder: Path) -> Box:
    """A scenario that lies in a rulebook's folder means that rulebook, even if another game has its name."""
    if (folder / RULES_FILE).is_file():
        with suppress(CardwrightError):
            if (own := find_box(folder)).name == game:
                return own
    return find_box(game, folder)


def check_keys(table: Mapping[str, Any], kinds: Mapping[str, type]) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise unknown("key", key, kinds)
        if type(value) is not kinds[key]:
            raise CardwrightError(f"{key} must be {TOML_NAMES[kinds[key]]}, not {value!r}.")


def with_rows(box: Box, faces: Sequence[Face], rows: str) -> list[Face]:
    """The set with these rows of CSV added, each replacing any card of its name."""
    from cardwright.sheets.sheet import read_text

    if not rows.strip():
        return list(faces)
    if box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so a scenario can't add any.")
    added = read_text(rows.strip(), box.sheet).playable()
    return list({face.name: face for face in (*faces, *added)}.values())


def run_case(box: Box, faces: Sequence[Face], case: Mapping[str, Any]) -> str:
    try:
        check_keys(case, CASE_KEYS)
        return "\n".join(failures(box, faces, case))
    except CardwrightError as error:
        return str(error)


def failures(box: Box, faces: Sequence[Face], case: Mapping[str, Any]) -> Iterator[str]:
    if box.positions is None:
        raise CardwrightError(f"{box.title} has no position keys, so it has no scenarios.")
    game = box.build(faces, case.get("players", 2 if 2 in box.players else None), case.get("options"))
    state = game.new_state(case.get("seed", 0))
    given = Given(game, flatten(case.get("given", {})))
    box.positions.arrange(state, state.read_seat(case.get("turn", 0)), given)
    given.refuse_the_rest()
    if isinstance(state, EffectState):
        for seat in range(game.players):
            for card in state.active_cards(seat):
                state.listen_to(state.script(card))
    for number, line in enumerate(case.get("moves", []), 1):
        seat, move = split_move(state, line)
        try:
            state.apply(seat, state.parse(seat, move))
        except IllegalMove as error:
            raise CardwrightError(f"Move {number}, {line!r}, is illegal. {error}") from error
    position = {**box.positions.describe(state), "to_act": list(state.to_act), "winners": list(state.winners)}
    yield from differences(flatten(case.get("expect", {})), position, box.positions)
    for line in case.get("refused", []):
        try:
            state.parse(*split_move(state, line))
        except IllegalMove:
            continue
        yield f"{line!r} should be refused, but it is legal."


def split_move(state: State, line: object) -> tuple[int, str]:
    seat, _, move = str(line).strip().partition(" ")
    seats = [f"p{number}" for number in range(state.game.players)]
    if seat not in seats or not move:
        raise CardwrightError(f'{line!r} must be a seat from p0 to {seats[-1]} and then a move, as in "p0 end".')
    return seats.index(seat), move


def flatten(table: Mapping[str, Any]) -> dict[str, Any]:
    """Turn the table of a seat, such as p0, into keys such as "p0.hand"."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict) and key[:1] == "p" and key[1:].isdecimal():
            flat |= {f"{key}.{inner}": item for inner, item in value.items()}
        else:
            flat[key] = value
    return flat

"""A saved game may come from anyone."""

import json
import os
import random
import tracemalloc

import pytest

import cardwright
from cardwright import CardwrightError
from cardwright.records import changes
from cardwright.records.recorder import Recorder
from cardwright.records.saved import from_text
from tests.cli.running import cardwright as command
from tests.records.test_saved import SAMPLE
from tests.server.guests import serving

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "25"))
ODD = [None, True, -1, 0, 99, 10**9, 10**30, 1.5, "", "x", "-", "{0}", "{seat!r}", "\ud800", "\x1b[2J", "/", "/zones/~"]
ODD += [[], {}, [[]], [None], {"name": None}, "x" * 1500, json.loads("[" * 300 + "]" * 300)]
IDLE = {"seat": 0, "move": "", "events": [], "changes": []}


def sample(**damage):
    return json.loads(SAMPLE.read_text()) | damage


def with_deal(*more, **damage):
    stored = sample(**damage)
    stored["deal"]["changes"] += more
    return stored


def read(stored):
    return from_text(json.dumps(stored).encode(), "game.json")


def add(path, value):
    return {"op": "add", "path": path, "value": value}


def test_a_million_empty_moves_are_refused_at_the_first():
    text = json.dumps(sample(moves="*")).replace('"*"', "[" + "{}," * 999_999 + "{}]").encode()
    read(sample())
    tracemalloc.start()
    try:
        with pytest.raises(CardwrightError, match=r"moves\[0\]"):
            from_text(text, "game.json")
        assert tracemalloc.get_traced_memory()[1] < 3 * len(text)
    finally:
        tracemalloc.stop()


def test_a_wide_view_is_not_copied_for_each_change_or_move(monkeypatch):
    copied, editable = [], changes.RunningView.editable

    def counting(view, value):
        if (result := editable(view, value)) is not value:
            copied.append(len(value))
        return result

    monkeypatch.setattr(changes.RunningView, "editable", counting)
    keys = [add(f"/facts/k{number}", 0) for number in range(2000)]
    saved = read(with_deal(*keys, moves=[IDLE | {"changes": [add("/facts/k0", 1)]}] * 2000))
    assert 0 < sum(copied) < 100
    assert "k0" not in json.dumps(saved.deal.changes[:-2000])


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        (with_deal(add("/players", 10**9)), "in the deal, the view is not one of this game"),
        (with_deal(add("/row", [0] * 30_000), add("/row/0", 0)), "in the deal, a change doesn't fit"),
        (sample(moves=[IDLE, IDLE | {"changes": [{"op": "move", "path": "/a"}]}]), "in move 2, a change doesn't fit"),
        (sample(moves=[IDLE], verdict={"winners": "me"}), "in move 1, .* at ..winners"),
        (sample(names=["x" * 10_000]), "200 characters"),
        (sample(cards=[{"name": "x"}] * 20_000), "more cards"),
        (sample(cards=[{"name": "x", "text": "x " * 10_000}]), "card 0 has a cell that is too long"),
    ],
)
def test_what_would_cost_far_more_than_its_size_is_refused_with_its_place(stored, message):
    with pytest.raises(CardwrightError, match=message):
        read(stored)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_again_still_opens(encoding):
    assert from_text(SAMPLE.read_text().encode(encoding), "game.json") == read(sample())


def test_a_fact_that_is_infinite_is_no_damage():
    assert next(read(with_deal(add("/facts/odds", float("inf")))).watch()).view["facts"]["odds"] is None


def short_game(name):
    recorder = Recorder(cardwright.load(name), 1)
    for _ in range(4):
        seat = recorder.state.to_act[0]
        recorder.apply(seat, recorder.state.legal(seat)[0])
    return json.dumps(recorder.saved().to_json())


def mutated(text, rng):
    """One value replaced, removed or doubled, at any depth. The first card stands for them all."""
    stored = whole = json.loads(text)
    key = rng.choice([*stored, *["deal", "moves", "cards"] * 6])
    while isinstance(part := whole[key], dict | list) and part and rng.random() < 0.88:
        keys = [0] if key == "cards" else range(len(part)) if isinstance(part, list) else list(part)
        whole, key = part, rng.choice(keys)
    if (how := rng.random()) < 0.15:
        del whole[key]
    elif how < 0.25 and isinstance(whole, list):
        whole.append(whole[key])
    else:
        whole[key] = rng.choice(ODD)
    return json.dumps(stored).encode()


@pytest.mark.parametrize("name", ["mosh-pit", "sonic-boom", "monster-fighters", "monster-mash", "hearts"])
def test_any_mutation_is_shown_or_refused_in_plain_words(name, tmp_path):
    text, rng, statuses = short_game(name), random.Random(name), set()
    with serving(tmp_path) as client:
        for number in range(ROUNDS):
            content = mutated(text, rng)
            answer = client.post("/api/replays", content=content)
            statuses.add(answer.status_code)
            if answer.status_code == 200:
                assert client.get(f"{answer.json()['faces']}/0.svg").status_code in (200, 404)
                if number % 4 == 0:
                    (tmp_path / "game.json").write_bytes(content)
                    assert command("replay", tmp_path / "game.json", rng.choice(["--json", "--"])).code in (0, 1)
    assert statuses == {200, 422}

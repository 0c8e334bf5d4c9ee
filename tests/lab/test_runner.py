import csv
import io
import multiprocessing
import pickle
from pathlib import Path

import pytest

import cardwright
from cardwright import CardwrightError
from cardwright.lab import workers
from cardwright.lab.plan import Plan, experiment
from cardwright.lab.runner import run
from cardwright.lab.tally import Census
from cardwright.lab.workers import Crew, Done, Processes
from tests.lab.helpers import contents
from tests.lab.high_card import BOX, cards

GAMES = 120


def census(bot: str = "tests.lab.helpers:Steady", seed: int = 3) -> Census:
    return Census(experiment(cardwright.load("mosh-pit"), [bot], seed=seed), with_rows=True)


def results(job: Census, crew: Crew | None = None, games: int = GAMES) -> tuple[object, str]:
    rows = io.StringIO()
    return contents(run(job, games, crew, rows=rows)), rows.getvalue().replace("DiesOnce", "Steady")


@pytest.fixture(scope="module")
def expected() -> tuple[object, str]:
    return results(census())


class Backwards(Crew):
    """Holds two batches, and hands back the newest first."""

    def size(self) -> int:
        return 2

    def collect(self, seconds: float) -> list[Done]:
        return [self.finished.pop()]


def test_the_order_in_which_batches_come_back_changes_nothing(expected):
    assert results(census(), Backwards()) == expected


def test_another_seed_plays_other_games(expected):
    assert results(census(seed=4), games=5)[1] not in expected[1]


def test_workers_give_the_same_result_as_one_process_even_when_one_is_killed(expected, tmp_path: Path, monkeypatch):
    fuse = tmp_path / "fuse"
    fuse.touch()
    monkeypatch.setenv("LAB_FUSE", str(fuse))
    before, crew = set(multiprocessing.active_children()), Processes(3)
    assert results(census("tests.lab.helpers:DiesOnce"), crew) == expected
    assert crew.deaths.total() == 1
    assert set(multiprocessing.active_children()) <= before


def test_a_dask_cluster_gives_the_same_result_even_when_a_worker_is_killed(expected, tmp_path: Path):
    import httpx
    import psutil
    from distributed import LocalCluster

    from cardwright.lab.cluster import Cluster

    fuse = tmp_path / "fuse"
    fuse.touch()
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path),
        env={"LAB_FUSE": str(fuse)},
    ) as cluster:
        assert cluster.dashboard_link.startswith("http://127.0.0.1:")
        assert httpx.get(cluster.dashboard_link, trust_env=False, timeout=60).status_code == 200
        processes = [psutil.Process(), *(psutil.Process(nanny.pid) for nanny in cluster.workers.values())]
        listening = [it for process in processes for it in process.net_connections() if it.status == "LISTEN"]
        assert {it.laddr.ip for it in listening} == {"127.0.0.1"}
        assert results(census("tests.lab.helpers:DiesOnce"), Cluster(cluster.scheduler_address)) == expected
        assert not fuse.exists()
        address = cluster.scheduler_address
    with pytest.raises(CardwrightError, match="No Dask scheduler answers"):
        Cluster(address, timeout=0.2)


def test_a_batch_that_kills_every_worker_ends_the_run(monkeypatch):
    monkeypatch.setattr(workers, "MOST_DEATHS", 2)
    with pytest.raises(CardwrightError, match="games 0 to 0 died"):
        run(census("tests.lab.helpers:AlwaysDies"), 10, Processes(1))


def test_an_illegal_move_in_a_worker_is_reported_with_its_game():
    with pytest.raises(CardwrightError, match="illegal move in game 0"):
        run(census("tests.lab.helpers:Cheats"), 10, Processes(1))


def test_a_stopped_run_equals_a_shorter_one():
    seen = [0]
    rows = io.StringIO()
    tally = run(census(), GAMES, progress=seen.append, cancelled=lambda: seen[-1] > 1, rows=rows)
    assert 1 < tally.games == seen[-1] < GAMES
    assert (contents(tally), rows.getvalue()) == results(census(), games=tally.games)


def test_a_run_stopped_before_any_game_says_so():
    with pytest.raises(CardwrightError, match="before any game"):
        run(census(), 10, cancelled=lambda: True)


def test_a_tally_does_not_grow_with_the_games():
    job = Census(experiment(BOX.build(cards([0] * 6)), ["random"]))
    few, many = (len(pickle.dumps(run(job, games))) for games in (300, 3000))
    assert many < 1.05 * few


def test_rows_agree_with_the_tally_and_no_name_runs_as_a_formula():
    names = ["=1+1", "@SUM(A1)", '-2,"x"', "+3"]
    rows = io.StringIO()
    tally = run(Census(experiment(BOX.build(cards([0] * 4, names)), ["random"]), with_rows=True), 40, rows=rows)
    table = list(csv.DictReader(io.StringIO(rows.getvalue())))
    assert [row["game"] for row in table] == [str(number) for number in range(40)]
    assert sum(row["p0_won"] == "1" for row in table) == sum(n for it, n in tally.results.items() if 0 in it.winners)
    for row in table:
        assert row["p0_cards"][0] == row["p1_cards"][0] == "'"
        assert {*row["p0_cards"][1:].split("; "), *row["p1_cards"][1:].split("; ")} == set(names)


def test_bots_move_on_a_seat_each_game_and_take_their_decks():
    game = cardwright.load("sonic-boom", options={"max_turns": 1})
    one, other = list(game.ready_decks)[:2]
    rows = io.StringIO()
    run(Census(Plan(game, ["easy", "random"], [one, other]), with_rows=True), 2, rows=rows)
    seated = [(row["p0_bot"], row["p0_side"], row["p1_side"]) for row in csv.DictReader(io.StringIO(rows.getvalue()))]
    assert seated == [("easy", one, other), ("random", other, one)]

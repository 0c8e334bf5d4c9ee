import io
import os
import sys
from itertools import count

import pytest
from rich.console import Console

import cardwright
from cardwright.bots.bot import Bot
from cardwright.cli.terminal import race
from cardwright.games.monster_mash.rules import MASH, WAIT
from tests.cli import running


class Steady(Bot):
    """Always makes one move, in 2,000 ms."""

    move = MASH

    def choose(self, window):
        return self.move

    def reaction_ms(self, window, move):
        return 2000.0


def run(monkeypatch, stdin, bot_move=MASH):
    """One window between a person and a bot: the moves that it led to, and what was printed."""
    monkeypatch.setattr(sys, "stdin", stdin)
    game = cardwright.load("monster-mash", options={"first": 0})
    state = game.start(1)
    state.apply(0, 0)
    bot, moves, console = Steady(game, 0), [], Console(file=io.StringIO())
    bot.move = bot_move
    race.run_race(state, [None, bot], ["Ana", "Bolt"], console, lambda *move: moves.append(move))
    for stack in range(3):
        assert state.printed(state.top(stack)).word("monster") in console.file.getvalue()
    return moves, console.file.getvalue()


@pytest.fixture
def press(monkeypatch):
    """Race at a real terminal, where one key is pressed some seconds after the cards show. The clock is the test's."""
    select = pytest.importorskip("select")
    pytest.importorskip("termios")
    keys, screen = os.openpty()
    now, wait_for_key = [0.0], select.select

    class Time:
        monotonic = staticmethod(lambda: now[0])
        sleep = staticmethod(lambda seconds: None)

    def race_with(key, seconds, bot_move=MASH):
        waits = count()

        class Keyboard:
            @staticmethod
            def select(files, _writes, _errors, timeout):
                if next(waits) or seconds > timeout:
                    now[0] += timeout
                    return [], [], []
                now[0] += seconds
                os.write(keys, key.encode())
                return wait_for_key(files, [], [], 20)

        monkeypatch.setattr(race, "select", Keyboard)
        # A key that was pressed before the cards showed must not count.
        os.write(keys, b" \n")
        wait_for_key([screen], [], [], 20)
        return run(monkeypatch, terminal, bot_move)

    monkeypatch.setattr(race, "time", Time)
    with os.fdopen(screen) as terminal, os.fdopen(keys, "wb"):
        yield race_with


def test_a_key_is_timed_against_the_bot(press):
    moves, shown = press(" ", 0.75)
    assert moves == [(0, MASH)]
    assert "Ana: 750 ms, 1250 ms ahead of Bolt." in shown


def test_a_close_second_is_timed_and_loses(press):
    moves, shown = press(" ", 2.25)
    assert moves == [(1, MASH)]
    assert "250 ms ahead of Ana" in shown


def test_a_key_that_comes_too_soon_cannot_win(press):
    moves, shown = press(" ", 0.03)
    assert moves == [(1, MASH)]
    assert "Too soon" in shown


@pytest.mark.parametrize(("key", "seconds"), [("n", 0.5), ("x", 0.5), (" ", 9)])
def test_with_no_mash_everyone_waits(press, key, seconds):
    assert sorted(press(key, seconds, WAIT)[0]) == [(0, WAIT), (1, WAIT)]


def test_piped_input_names_the_move_and_may_try_again(monkeypatch):
    moves, shown = run(monkeypatch, io.StringIO("splat\nmash\n"))
    assert moves == [(0, MASH)]
    assert "You can: mash or wait." in shown
    with pytest.raises(EOFError):
        run(monkeypatch, io.StringIO(""))


def test_a_whole_game_is_played_from_a_pipe():
    outcome = running.cardwright("play", "monster-mash", "--seed", 1, typed="wait\nflip 1\nflip 2\nflip 3\n" * 200)
    assert outcome.code == 0, outcome.err
    assert "a hand was emptied" in outcome.out

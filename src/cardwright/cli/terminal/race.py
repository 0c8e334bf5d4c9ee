"""A race in the terminal: one person's real reaction time against the bots' sampled ones."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardwright.bots.bot import Bot
from cardwright.bots.reflexes import NORMAL, SLOWEST_MS
from cardwright.bots.window import Window
from cardwright.cli.common import printable
from cardwright.engine.errors import CardwrightError
from cardwright.engine.state import State
from cardwright.server.race.referee import Call, Entrant, Referee

READY_SECONDS = 0.9
# A close second is still timed, and its key is kept from the next prompt.
LINGER_SECONDS = 0.5
STRIKE_KEYS = (" ", "\n", "\r", "m")
PASS_KEYS = ("n", "w")
QUIT_KEYS = ("q", "\x04")
INKS = ("red", "blue", "green", "yellow")


def run_race(
    state: State, bots: Sequence[Bot | None], names: Sequence[str], console: Console, apply: Callable[[int, int], None]
) -> None:
    """Show the cards and play out one race. A seat with no bot is the person's. Raises EOFError when they leave."""
    people = [seat for seat in state.to_act if bots[seat] is None]
    if len(people) > 1:
        raise CardwrightError("In a terminal, one person races against bots. For more, run `cardwright serve`.")
    live = bool(people) and sys.stdin.isatty()
    if live:
        console.print(Text("Ready… space to mash, n for no match", "dim"))
        time.sleep(READY_SECONDS)
    strike, let_pass = state.legal(state.to_act[0])
    console.print(cards_showing(state))
    referee = Referee(lambda: time.monotonic() * 1000, dict.fromkeys(state.to_act, Entrant()), SLOWEST_MS)
    for seat in state.to_act:
        if bot := bots[seat]:
            window = Window(state, seat)
            if bot.choose(window) == strike:
                referee.enter(seat, bot.reaction_ms(window, strike))
            referee.excuse(seat)
    if live:
        time_a_key(referee, people[0], console)
    elif people and read_move(state, people[0], console) == strike:
        # Piped input has no reaction time, so it gets an ordinary one.
        referee.enter(people[0], NORMAL.median_ms)
    if referee.mashes:
        console.print(Text(printable(result(referee, names)), "bold"))
        apply(referee.mashes[0].seat, strike)
    else:
        for seat in state.to_act:
            apply(seat, let_pass)


def cards_showing(state: State) -> Table:
    """The top card of each face-up pile, side by side, with one row for each thing that might match."""
    zones = state.view(None)["zones"].values()
    tops = [(zone["name"], zone["cards"][0]) for zone in zones if zone["cards"] and "face" in zone["cards"][0]]
    faces = [state.game.faces[card["face"]] for _, card in tops]
    table = Table("", *[name for name, _ in tops])
    for column in faces[0].columns if faces else ():
        words = [printable(face.word(column)) for face in faces]
        if column not in ("name", "flavour", "art", "picture") and any(words):
            table.add_row(Text(column, "dim"), *[Text(w, f"bold {w}" if w in INKS else "bold") for w in words])
    return table


def result(referee: Referee, names: Sequence[str]) -> str:
    first, *others = referee.mashes
    lead = f", {others[0].time_ms - first.time_ms:.0f} ms ahead of {names[others[0].seat]}" if others else ""
    return f"{names[first.seat]}: {first.reaction_ms:.0f} ms{lead}."


def read_move(state: State, seat: int, console: Console) -> int:
    """The move on the next line, by notation or by its number in the list. An empty line lets the race go by."""
    moves = state.legal(seat)
    numbered = {str(number): move for number, move in enumerate(moves, 1)} | {"": moves[-1]}
    while (line := input(f"{' or '.join(state.say(seat, move) for move in moves)}? ").strip()) not in ("q", "quit"):
        try:
            return numbered[line] if line in numbered else state.parse(seat, line)
        except CardwrightError as error:
            console.print(printable(str(error)))
    raise EOFError


def time_a_key(referee: Referee, seat: int, console: Console) -> None:
    with single_keys() as key_within:
        while seat in referee.awaited and (left := referee.remaining_ms() / 1000):
            key = key_within(left + (LINGER_SECONDS if referee.mashes else 0)).lower()
            if key in QUIT_KEYS:
                raise EOFError
            if key in PASS_KEYS:
                referee.excuse(seat)
            elif key in STRIKE_KEYS and referee.claim(seat, None) is Call.TOO_EARLY:
                console.print("Too soon! That costs nothing, but you sit this card out.")
        time.sleep(referee.remaining_ms() / 1000)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def single_keys() -> Iterator[Callable[[float], str]]:
        def key_within(seconds: float) -> str:
            deadline = time.monotonic() + seconds
            while not msvcrt.kbhit() and time.monotonic() < deadline:
                time.sleep(0.002)
            return msvcrt.getwch() if msvcrt.kbhit() else ""

        while key_within(0):
            pass
        yield key_within

else:
    import select
    import termios
    import tty

    @contextmanager
    def single_keys() -> Iterator[Callable[[float], str]]:
        """A way to wait some seconds for one key. Keys pressed before or left over afterwards are dropped."""
        keyboard = sys.stdin.fileno()

        def key_within(seconds: float) -> str:
            if not select.select([keyboard], [], [], seconds)[0]:
                return ""
            return os.read(keyboard, 1).decode(errors="replace") or QUIT_KEYS[0]

        before = termios.tcgetattr(keyboard)
        tty.setcbreak(keyboard, termios.TCSAFLUSH)
        try:
            yield key_within
        finally:
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)

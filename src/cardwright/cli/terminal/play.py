"""One game at a terminal, between people who share the keyboard and bots."""

import sys
import time
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table

from cardwright.bots.bot import Bot
from cardwright.bots.driver import run_race as race_bots
from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from cardwright.cli.common import console
from cardwright.cli.terminal.view import Scene, plain
from cardwright.engine.errors import IllegalMove, unknown
from cardwright.engine.events import Event
from cardwright.engine.narrator import loosely
from cardwright.records.recorder import Recorder

BOT_SECONDS = 0.4
HELP = "Type a move or its number. Also: hint, look (the table), look CARD, help, quit."


class Sitting:
    """A seat with no bot is a person's."""

    def __init__(self, recorder: Recorder, bots: Sequence[Bot | None]) -> None:
        self.recorder = recorder
        self.state = recorder.state
        self.bots = bots
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.names = ["You" if self.people == [seat] else name for seat, name in enumerate(recorder.names)]
        self.scene = Scene([face.columns for face in recorder.game.faces], self.names)
        self.out = console()
        self.live = bool(self.people) and sys.stdin.isatty() and self.out.is_terminal
        self.events: list[Event] = list(recorder.events)
        # Whose secrets may be on the screen, and how many events each viewer has been told.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.told: dict[int | None, int] = {}

    def play(self) -> None:
        """To the end. Raises EOFError if a person leaves first."""
        if self.people:
            self.out.print(plain(HELP, "dim"))
        while not self.state.over:
            if self.state.racing():
                self.race()
                continue
            seat = self.state.to_act[0]
            if bot := self.bots[seat]:
                if self.catch_up() and self.live:
                    time.sleep(BOT_SECONDS)
                self.apply(seat, bot.choose(Window(self.state, seat)))
            else:
                self.apply(seat, self.ask(seat))
        self.catch_up()
        self.show_table()
        self.out.print(self.scene.result(self.state.view(self.viewer)))

    def apply(self, seat: int, move: int) -> None:
        self.events += self.recorder.apply(seat, move)

    def race(self) -> None:
        """Nothing is told first, since the last event names the card that starts the race."""
        if self.people:
            from cardwright.cli.terminal.race import run_race

            run_race(self.state, self.bots, self.names, self.out, self.apply)
            self.catch_up()
        else:
            moves: list[tuple[int, int]] = []
            race_bots(self.state.clone(), [bot for bot in self.bots if bot], moves)
            for seat, move in moves:
                self.apply(seat, move)

    def catch_up(self) -> bool:
        """Tell the viewer what has happened since they last looked, and return whether anything had."""
        lines = [event.text(self.viewer, self.names) for event in self.events[self.told.get(self.viewer, 0) :]]
        self.told[self.viewer] = len(self.events)
        for line in filter(None, lines):
            self.out.print(plain("· ", "dim") + plain(line))
        return any(lines)

    def hand_over(self, seat: int) -> None:
        if self.live:
            if self.viewer is not None:
                input("Press Enter to hide your cards. ")
            self.out.clear()
            # The scrollback too, where the terminal allows it.
            print("\x1b[3J", end="")
            input(f"Pass the keyboard to {self.names[seat]}, and press Enter. ")
        self.viewer = seat

    def show_table(self) -> None:
        self.out.rule(plain("Game over" if self.state.over else f"Turn {max(1, self.state.turns)}"), style="dim")
        self.out.print(self.scene.draw(self.state.view(self.viewer)))

    def ask(self, seat: int) -> int:
        if seat != self.viewer:
            if self.viewer is not None:
                self.catch_up()
            self.hand_over(seat)
        self.catch_up()
        self.show_table()
        self.show_moves(seat)
        while True:
            line = input(f"{self.names[seat]}> " if len(self.people) > 1 else "> ").strip()
            if not sys.stdin.isatty():
                self.out.print(plain(line))
            try:
                if (move := self.read_line(seat, line)) is not None:
                    return move
            except IllegalMove as error:
                self.out.print(plain(str(error), "red"))

    def read_line(self, seat: int, line: str) -> int | None:
        """The move that a line names, or None if it asked for something else."""
        moves = self.menu(seat)
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        if line in numbered or (not line and len(moves) == 1):
            return numbered[line or "1"]
        match line.lower().split():
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case [] | ["help" | "?"]:
                self.out.print(plain(HELP, "dim"))
            case ["hint"]:
                move = make_bot("normal", self.recorder.game).choose(Window(self.state, seat))
                self.out.print(plain(f"A bot would {self.state.say(seat, move)}."))
            case ["look"]:
                self.show_table()
                self.show_moves(seat)
            case ["look", *name]:
                self.out.print(self.look_up(" ".join(name)))
            case [number] if number.isdecimal():
                raise IllegalMove(f"The moves are numbered from 1 to {len(moves)}.")
            case _:
                return self.state.parse(seat, line)
        return None

    def look_up(self, name: str) -> RenderableType:
        faces = self.recorder.game.faces
        for number, face in enumerate(faces):
            if loosely(face.name) == loosely(name):
                return self.scene.card({"face": number, "name": face.name})
        return plain(str(unknown("card", name, [face.name for face in faces])), "red")

    def menu(self, seat: int) -> list[int]:
        """The legal moves in the game's own order, or if they are all of a kind, in that of their cards."""
        moves = self.state.legal(seat)
        return sorted(moves) if len({self.state.say(seat, move).split()[0] for move in moves}) == 1 else moves

    def show_moves(self, seat: int) -> None:
        narrator, moves = self.recorder.game.narrator, self.menu(seat)
        self.out.print(plain("\n" + narrator.prompt(self.state, seat), "bold"))
        items = [plain(f"{at:>3} ", "cyan") + plain(self.state.say(seat, move)) for at, move in enumerate(moves, 1)]
        offers = [(narrator.offer(self.state, seat, move), self.state.say(seat, move)) for move in moves]
        outcomes = [offer.outcome or offer.label * said.startswith("choose option") for offer, said in offers]
        if any(outcomes):
            menu = Table.grid(padding=(0, 2))
            for item, outcome in zip(items, outcomes, strict=True):
                menu.add_row(item, plain(outcome, "dim"))
            self.out.print(menu)
        else:
            self.out.print(Columns(items, equal=True))

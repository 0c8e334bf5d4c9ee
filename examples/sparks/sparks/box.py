"""All that goes round the rules: the words at the table, the bots, scenarios, the look of a card and the lab."""

from pathlib import Path
from typing import Any

from cardwright import Window
from cardwright import plugin as cw
from sparks.game import BY_FACE, HAND, PASS, PLAY, USES, Duel, Sparks
from sparks.words import LIFE, TYPES, WORDS

ZONES = ("deck", "hand", "allies", "discard")
COLOURS = {"ally": "#2f7d5b", "spell": "#b4472f"}
MAIN_PHASE = 2


class Narrator(cw.ScriptedNarrator[Duel]):
    words = WORDS

    def own_notation(self, state: Duel, seat: int, move: int) -> str:
        if move == PASS:
            return "pass"
        face, use = divmod(move - BY_FACE, USES)
        return f"{('play', 'choose', 'choose their')[use]} {state.game.faces[face].name}"

    def own_prompt(self, state: Duel, seat: int) -> str:
        return "Play a card, or pass."

    def own_offer(self, state: Duel, seat: int, move: int) -> cw.Offer:
        if move == PASS:
            return cw.Offer("Pass")
        return cw.Offer("Play", (state.find(HAND + seat, (move - BY_FACE) // USES),))


class Judge(cw.Judge):
    """The shared verbs say what they are worth. `swap_life` doesn't, so it is tried, and judged by `standing`."""

    def destroying(self, state: Duel, card: cw.Card) -> float:
        return -3 * self.side(state.owner_of(card))

    def standing(self, world: Duel) -> float:
        return world.score(self.seat) - world.score(1 - self.seat)


class Tactics(cw.Tactics):
    def rate(self, window: Window, move: int) -> float:
        state, judge = window.state, Judge(window.seat, window)
        assert isinstance(state, Duel)
        if frame := state.running():
            return judge.decision(state, frame, move)
        face, use = divmod(move - BY_FACE, USES)
        if move == PASS or face >= len(state.game.faces) or use != PLAY:
            return 0.0
        card = state.find(HAND + window.seat, face)
        return 4.0 if state.printed(card).word("type") == "ally" else judge.text_of(state, card, window.seat, 0)


class Positions(cw.Positions[Duel]):
    ordered = frozenset({"deck"})

    def arrange(self, state: Duel, turn: int, given: cw.Given) -> None:
        for seat in range(2):
            state.set_number(LIFE, seat, given.value(f"p{seat}.life", 20))
        self.lay(state, given, ZONES)
        state.begin_turn(turn)
        state.phase = MAIN_PHASE

    def describe(self, state: Duel) -> dict[str, Any]:
        return self.listed(state, ZONES) | {f"p{seat}.life": state.score(seat) for seat in range(2)}


class Experiment(cw.Experiment):
    """Both decks hold every card, so what differs by chance is the opening hand."""

    uses = frozenset({"play"})

    def __init__(self, game: cw.Game) -> None:
        super().__init__(game)
        self.groups = {number: face.word("type") for number, face in enumerate(game.faces)}

    def allot(self, seed: int, lots: cw.Rng, events: Any) -> cw.Deal:
        state = self.game.start(seed, events=events)
        return cw.Deal(state, [[state.face[card] for card in state.zones[HAND + seat][:3]] for seat in range(2)])


def front(canvas: cw.Canvas, face: cw.Face) -> None:
    canvas.fill(COLOURS[face.word("type")])
    card = canvas.card.inset(16)
    canvas.write(face.name, cw.Area(card.x, card.y, card.width, 64), 34, "white")
    panel = cw.Area(card.x, card.y + 72, card.width, card.height - 72)
    canvas.rect(panel, "#fffaf0", 12)
    cw.write_rules(canvas, face, panel.inset(12), 26)


def back(canvas: cw.Canvas) -> None:
    canvas.fill("#22304a")
    canvas.write("Sparks", canvas.card.inset(24), 44, "#ffd76a")


BOX = cw.Box(
    name="sparks",
    title="Sparks",
    blurb="Sling spells and gather allies until your rival's life is gone.",
    players=range(2, 3),
    score_name="Life",
    options=(cw.max_turns(200),),
    game=Sparks,
    narrator=Narrator(),
    cards=Path(__file__).with_name("cards.csv"),
    sheet=cw.SheetFormat((cw.Column("type", choices=tuple(TYPES), required=True),), WORDS),
    style=cw.Style(front, back),
    tactics=Tactics,
    positions=Positions(),
    experiment=Experiment,
)

"""Any game's view, drawn for a terminal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardwright.cli.common import printable
from cardwright.engine.face import Cell
from cardwright.lab.formatting import counted

View = Mapping[str, Any]

SEAT_COLOURS = ("yellow", "cyan", "magenta", "green", "blue", "red")
# Columns that say how a set is made up or printed, not how a card plays.
UNSAID = frozenset(
    {"name", "text", "flavour", "art", "picture", "focus", "rarity", "draft", "count", "decks", "pile", "coop"}
    | {"plays as", "keyword rules"}
)
IDENTITY = frozenset({"id", "face", "name", "depth"})
# Facts about a card whose numbers are seats.
SEAT_FACTS = frozenset({"by", "owner", "controller", "seen_by"})
SEAT_FACT = re.compile(r"p\d+\.")


class Scene:
    """`faces` holds each face's columns, by its number."""

    def __init__(self, faces: Sequence[Mapping[str, Cell]], names: Sequence[str]) -> None:
        self.faces = faces
        self.names = names

    def draw(self, view: View) -> RenderableType:
        """The other seats, then the middle of the table, then the viewer's own cards."""
        others = [seat for seat in range(view["players"]) if seat != view["seat"]]
        owners = [*others, None, *([] if view["seat"] is None else [view["seat"]])]
        return Group(*(part for owner in owners for part in (self.heading(view, owner), self.zones(view, owner))))

    def heading(self, view: View, seat: int | None) -> Text:
        if seat is None:
            facts = {key: value for key, value in view["facts"].items() if not SEAT_FACT.match(key)}
            return plain("Table", "bold") + plain("  " + " · ".join(self.facts(facts)))
        prefix = f"p{seat}."
        facts = {key.removeprefix(prefix): value for key, value in view["facts"].items() if key.startswith(prefix)}
        if any(score > 0 for score in view["scores"]) and view["scores"][seat] not in facts.values():
            facts["score"] = view["scores"][seat]
        title = plain(self.names[seat], f"bold {SEAT_COLOURS[seat % len(SEAT_COLOURS)]}")
        return title + plain(f" (p{seat})  ", "dim") + plain(" · ".join(self.facts(facts)))

    def zones(self, view: View, owner: int | None) -> RenderableType:
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="dim", no_wrap=True, min_width=9)
        table.add_column(overflow="fold")
        for zone in view["zones"].values():
            if zone["owner"] == owner and zone["count"]:
                table.add_row(plain(zone["name"]), self.zone(zone))
        return table

    def zone(self, zone: View) -> RenderableType:
        cards = zone["cards"]
        if zone["pile"]:
            size = plain(counted(zone["count"], "card"))
            return size + plain(", on top ") + self.title(cards[0]) if "face" in cards[0] else size
        if zone["name"] == "grid" and len(cards) == 9:
            return self.grid(cards)
        # It goes without saying that a seat's cards are its own.
        cards = [{k: v for k, v in card.items() if k not in SEAT_FACTS or v != zone["owner"]} for card in cards]
        shown = [card for card in cards if card.keys() - {"id"}]
        hidden = [plain(f"{len(cards) - len(shown)} hidden", "dim")] if len(shown) < len(cards) else []
        if any(self.columns(card).get("text") or self.columns(card).get("type") for card in shown):
            return Group(*map(self.card, shown), *hidden)
        # Cards with nothing to read are known by their names, and are easiest to find in order.
        if not any(card.keys() - IDENTITY for card in shown):
            shown.sort(key=lambda card: card["face"])
        return Text("  ").join([*(self.title({**card, "face": -1}) for card in shown), *hidden])

    def grid(self, cards: Sequence[View]) -> RenderableType:
        columns = [Column(width=1, no_wrap=True), *(Column(letter, ratio=1) for letter in "abc")]
        table = Table(*columns, box=box.ROUNDED, show_lines=True, expand=True)
        for row in range(3):
            cells = [Group(self.title(card, "\n"), self.rules(card)) for card in cards[3 * row : 3 * row + 3]]
            table.add_row(str(row + 1), *cells)
        return table

    def card(self, card: View) -> RenderableType:
        rules = self.rules(card)
        return Group(self.title(card), Padding(rules, (0, 0, 0, 2), expand=False)) if rules else self.title(card)

    def title(self, card: View, between: str = " ") -> Text:
        """Its name, and its numbers as they now stand."""
        stats = {key: value for key, value in self.columns(card).items() if key not in UNSAID and value != card["name"]}
        even_if_zero = {*stats, *SEAT_FACTS}
        stats |= {key: value for key, value in card.items() if key not in IDENTITY and (value or key in even_if_zero)}
        if card.get("up"):
            stats.pop("seen_by", None)
        details = ", ".join(self.facts(stats, bare_words=True))
        name = plain(card["name"], "bold") if "name" in card else plain("hidden", "dim")
        return name + plain(f"{between}({details})") if details else name

    def rules(self, card: View) -> Text:
        printed = self.columns(card)
        if printed.get("draft"):
            return plain("Plays as a blank.", "italic")
        program = f"(Plays as: {printed['plays as']})" if printed.get("plays as") else ""
        return plain(f"{printed.get('text') or ''} {program}".strip(), "italic")

    def columns(self, card: View) -> Mapping[str, Cell]:
        return self.faces[card["face"]] if 0 <= card.get("face", -1) < len(self.faces) else {}

    def facts(self, facts: View, bare_words: bool = False) -> Iterator[str]:
        """Those that can be said in a few words."""
        for key, value in facts.items():
            label = key.replace("_", " ")
            if key in SEAT_FACTS and value not in (None, []):
                seats = value if isinstance(value, list) else [value]
                yield f"{label} {' and '.join(self.names[seat] for seat in seats)}"
            elif value is True:
                yield "face up" if key == "up" else label
            elif isinstance(value, str) and value:
                yield value if bare_words else f"{label} {value}"
            elif type(value) is int:
                yield f"{label} {value}"
            elif isinstance(value, dict) and "name" in value:
                yield f"{label} {value['name']}"

    def result(self, view: View) -> Text:
        if not view["over"]:
            return plain("The game was not finished.", "bold")
        winners = " and ".join(self.names[seat] for seat in view["winners"])
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.names, view["scores"], strict=False))
        return plain(f"{winners or 'Nobody'} won.", "bold green") + plain(f" Scores: {scores}.")


def plain(text: str, style: str = "") -> Text:
    """Rich text in which nothing is markup, and whose style stops at its end."""
    return Text.assemble((printable(text), style))

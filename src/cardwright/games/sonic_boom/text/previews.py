"""What a move will do, as the rules themselves play it."""

from types import MappingProxyType
from typing import Any

from cardwright.engine.events import Event
from cardwright.engine.previews import Preview
from cardwright.engine.zones import Card

STANCE_NOTES = {
    "passive": "{} is passive, and will be ready to attack next turn.",
    "attack": "{} can attack this turn.",
    "shield": "{} blocks with its defense.",
}
BARRED = "A card says that {} can't attack."


class SonicBoomPreview(Preview):
    untold = ("attack", "roll")
    traps = ("spring", "chaos")
    harms = ("damage", "discard", "destroy", "wound")
    hidden = MappingProxyType({"sorceries": "a face-down sorcery"})

    def __init__(self, state: Any, seat: int, move: int, card: Card) -> None:
        self.card = card
        super().__init__(state, seat, move)

    def is_pending(self, world: Any) -> bool:
        return bool(world.stack)

    def holder(self, card: Card) -> int:
        facts = self.state.game.narrator.card_facts(self.state, card)
        return int(facts.get("controller", super().holder(card)))

    def told(self, events: list[Event]) -> list[Event]:
        """The move itself goes without saying, and so do the wounds of a card that is destroyed."""
        needless = {(kind, self.card) for kind in ("play", "stance", "retreat")}
        needless |= {("wound", event.cards[0].card) for event in events if event.kind == "destroy"}
        return [
            each for each in super().told(events) if not (each.cards and (each.kind, each.cards[0].card) in needless)
        ]

    def fact(self, key: str) -> Any:
        """A fact about the card afterwards, if every world agrees on it."""
        facts = self.state.game.narrator.card_facts
        found = {facts(each.after, self.card).get(key) for each in self.rehearsals}
        return found.pop() if len(found) == 1 else None

    def of_attack(self) -> str:
        strength = not self.fact("cant_attack") and self.fact("strength")
        return self.outcome(f"{strength} strength is left." if strength else "") or "Nothing comes of it."

    def of_creature(self) -> str:
        """After it is played or turned: what follows, and what it can then do."""
        stance = self.fact("stance")
        is_barred = stance != "shield" and self.fact("cant_attack")
        note = BARRED if is_barred else STANCE_NOTES.get(stance, "")
        return self.outcome(note.format(self.state.name_of(self.card)))

"""What a move will do, as the rules themselves play it."""

from typing import Any

from cardwright.engine.events import Event
from cardwright.engine.previews import Preview
from cardwright.engine.rehearsal import rehearse
from cardwright.engine.state import State
from cardwright.engine.zones import Card

RESULTS = ("victory", "defeat")
# What lasts only for this turn, and is of use only with an action.
FOR_AN_ACTION = ("rally", "discount")


class FightersPreview(Preview):
    untold = ("spend", "activate", "effect")
    harms = ("discard",)

    def is_pending(self, world: Any) -> bool:
        """Whether to tuck or to pile is asked afterwards, with a preview of its own."""
        return bool(world.stack) and world.say(world.to_act[0], world.open_to(world.to_act[0])[0]) != "tuck"

    def of_battle(self) -> str:
        """The warning, for a foe that the seat knows."""
        if all(result_in(each.events).kind == "defeat" for each in self.rehearsals):
            return self.warning() or "You will lose this battle."
        return self.warning()

    def of_activating(self, card: Card) -> str:
        """The warning."""
        after = self.first.after
        verbs = {after.say(self.seat, move).split()[0] for move in after.open_to(self.seat)}
        return self.warning() or self.waste(card, idle=FOR_AN_ACTION if verbs == {"end"} else ())


def result_in(events: list[Event]) -> Event:
    """The battle's result. Should the game end first, the last thing that happened."""
    return next((event for event in events if event.kind in RESULTS), events[-1])


def clash(state: State, seat: int, move: int) -> dict[str, int]:
    """The two numbers that the rules would compare in this fight."""
    events = rehearse(state, seat, move, 0, is_undecided).events
    result = result_in(events)
    return {"worth": result.amount, "power": int(result.word)} if result.kind in RESULTS else {}


def is_undecided(world: State) -> bool:
    return not any(event.kind in RESULTS for event in world.events or ())

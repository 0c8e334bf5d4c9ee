"""Monster Mash's position keys."""

from typing import Any

from cardwright.catalogue.positions import Given, Positions, listing
from cardwright.games.monster_mash.rules import STACKS, MonsterMashState


class MonsterMashPositions(Positions[MonsterMashState]):
    """Every zone is written top first. `last` is a stack from 1 to 3, or 0 if none is barred."""

    ordered = frozenset({"stack1", "stack2", "stack3", "hand"})

    def arrange(self, state: MonsterMashState, turn: int, given: Given) -> None:
        for number, zone in enumerate(state.game.zones):
            state.add_cards(number, given.faces(zone.key, top_first=True))
        state.last = given.value("last", 0, range(STACKS + 1)) - 1
        state.pass_to(turn)

    def describe(self, state: MonsterMashState) -> dict[str, Any]:
        zones = {zone.key: listing(state, number, top_first=True) for number, zone in enumerate(state.game.zones)}
        return {**zones, "last": state.last + 1}

"""Words for the events and modifiers that the core itself keeps. A vocabulary can start from these."""

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, Amount, Modifier, Trigger

TRIGGERS = {
    "{subject} is played": Trigger(p.PLAYED),
    "{player} play {subject}": Trigger(p.PLAYED),
    "{subject} is drawn": Trigger(p.DRAWN),
    "{player} draw {subject}": Trigger(p.DRAWN),
    "{subject} is discarded": Trigger(p.DISCARDED),
    "{player} discard {subject}": Trigger(p.DISCARDED),
    "{subject} is destroyed": Trigger(p.DESTROYED),
    "{player} gain {number}": Trigger(p.NUMBER_RISES),
    "{player} lose {number}": Trigger(p.NUMBER_FALLS),
}
MODIFIERS = {"can't be destroyed": Modifier(p.CANT_BE_DESTROYED), "can't be chosen": Modifier(p.CANT_BE_CHOSEN)}
PLAYER_MODIFIERS = {
    "can't be chosen": Modifier(p.CANT_CHOOSE_PLAYER),
    "can't draw [card]": Modifier(p.CANT_DRAW),
    "can't gain {number}": Modifier(p.CANT_GAIN),
    "lose {count} less {number}": Modifier(p.LOSES_LESS),
}
# Of a card or of a player.
ON_DAMAGE = {
    "take no damage [from {about}]": Modifier(p.LOSES_LESS, amount=Amount(UNBOUNDED)),
    "take {count} less damage [from {about}]": Modifier(p.LOSES_LESS),
    "take {count} greater damage [from {about}]": Modifier(p.LOSES_MORE),
    "take double damage [from {about}]": Modifier(p.LOSES_TIMES, amount=Amount(2)),
    "take half damage [from {about}]": Modifier(p.LOSES_HALF),
    "take half damage [from {about}] rounded up": Modifier(p.LOSES_HALF, amount=Amount(2)),
    "ignore the next {count} damage": Modifier(p.SHIELDED),
}

"""Sonic Boom in words."""

from typing import Any

from cardwright.effects.prompts import ScriptedNarrator
from cardwright.engine.errors import IllegalMove
from cardwright.engine.narrator import Offer, loosely, numbered
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK,
    ATTACKING,
    BY_FACE,
    CHOOSE,
    CHOOSE_PLANET,
    CREATURE,
    DISCARD,
    END,
    HAND,
    PLANET,
    PLAY_AS_SHIELD,
    RETREAT,
    SKY,
    SORCERIES,
    STANCE,
    STANCES,
    TARGETS,
    THE_PLAYER,
    USES,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.turn import HAND_LIMIT, SonicBoomState
from cardwright.games.sonic_boom.text import refusals

USE_NOTATION = ("play {}", "play {} as shield", "discard {}", "choose {}")
STANCE_OFFERS = (
    ("Turn passive", "It will be ready to attack next turn."),
    ("Attack stance", "It can then attack this turn."),
    ("Raise shield", "It blocks with its defense, and you take no damage from that fight."),
)


class SonicBoomNarrator(ScriptedNarrator[SonicBoomState]):
    def notate(self, state: SonicBoomState, seat: int, move: int) -> str:
        return self.write(state, seat, move, whole_table=False)

    def write(self, state: SonicBoomState, seat: int, move: int, whole_table: bool) -> str:
        """A name is numbered among the creatures that could stand in its place, or else over the `whole_table`."""
        if move >= BY_FACE:
            face, use = divmod(move - BY_FACE, USES)
            return USE_NOTATION[use].format(state.game.faces[face].name)
        if move < STANCE:
            return "end" if move == END else super().notate(state, seat, move)
        if move == CHOOSE_PLANET:
            return f"choose {state.name_of(state.top(SKY))}" if state.zones[SKY] else ""
        if (mover := state.mover(seat, move)) is None:
            return ""
        name = called(state, mover, state.creatures if whole_table else peers(state, seat, move, mover))
        if move >= RETREAT:
            return f"choose {name}" if move >= CHOOSE else f"retreat {name}"
        if move < ATTACK:
            return f"stance {name} {STANCES[(move - STANCE) % 3]}"
        if (target := state.target_of(seat, move)) is not None:
            rivals = [each for each in state.creatures if whole_table or each.controller == target.controller]
            return f"attack {name} > {called(state, target, rivals)}"
        return f"attack {name} > player" if (move - ATTACK) % TARGETS == THE_PLAYER else ""

    def parse(self, state: SonicBoomState, seat: int, text: str) -> int:
        """Also takes names numbered over the whole table, and "choose" for a discard that a card asks for."""
        try:
            return super().parse(state, seat, text)
        except IllegalMove:
            for move in state.open_to(seat):
                written = self.write(state, seat, move, whole_table=True)
                if state.in_script():
                    written = written.replace("discard ", "choose ", written.startswith("discard "))
                if loosely(written) == loosely(text):
                    return move
            raise

    def prompt(self, state: SonicBoomState, seat: int) -> str:
        if state.in_script():
            frame = state.stack[-1]
            step = state.step_of(frame)
            # Where a number matters to the choice, the card's own words ask best.
            if step.verb and not step.verb.ask and state.candidates(frame):
                return f"{state.game.faces[frame.face].name}: {step.text[0].lower()}{step.text[1:]}. Choose which."
            return super().prompt(state, seat)
        if state.stack:
            return f"You can keep {HAND_LIMIT} cards. Discard {len(state.zones[HAND + seat]) - HAND_LIMIT}."
        moves = state.open_to(seat)
        if state.retreating or len(moves) == 1:
            return "Retreat another creature, or end your turn." if len(moves) > 1 else "End your turn."
        open_now = {
            "attack": any(ATTACK <= move < RETREAT for move in moves),
            "play a card": any(move >= BY_FACE for move in moves),
            "change a stance": any(STANCE <= move < ATTACK for move in moves),
        }
        choices = ", ".join(words for words, is_open in open_now.items() if is_open) or "retreat a creature"
        return f"{choices.capitalize()}, or end your turn."

    def offer(self, state: SonicBoomState, seat: int, move: int) -> Offer:
        if state.in_script():
            return super().offer(state, seat, move)
        if move == END:
            return Offer("End turn")
        if move >= BY_FACE:
            return offer_card(state, state.in_hand(seat, move), (move - BY_FACE) % USES)
        mover = state.mover(seat, move)
        assert mover is not None
        if move >= RETREAT:
            outcome = "Back to hand. No more plays or attacks this turn."
            return Offer("Retreat", (mover.card,), outcome=outcome)
        if move < ATTACK:
            label, outcome = STANCE_OFFERS[(move - STANCE) % 3]
            return Offer(label, (mover.card,), outcome=outcome)
        target = state.target_of(seat, move)
        outcome = foresee(state, mover, target)
        if target is None:
            return Offer("Attack your opponent", (mover.card,), f"p{1 - seat}", outcome)
        return Offer(f"Attack {state.name_of(target.card)}", (mover.card, target.card), outcome=outcome)

    def why_not(self, state: SonicBoomState, seat: int, move: int) -> str:
        return self.prompt(state, seat) if state.stack else refusals.against_move(state, seat, move)

    def why_idle(self, state: SonicBoomState, seat: int, card: Card) -> str:
        if state.in_script():
            return f"That card can't be chosen. The text says: {state.step_of(state.stack[-1]).text}."
        return self.prompt(state, seat) if state.stack else refusals.against_card(state, seat, card)

    def facts(self, state: SonicBoomState, viewer: int) -> dict[str, Any]:
        return {
            **super().facts(state, viewer),
            "p0.health": state.health[0],
            "p1.health": state.health[1],
            "starting_health": state.rules.health,
            "retreating": state.retreating,
        }

    def card_facts(self, state: SonicBoomState, card: Card) -> dict[str, Any]:
        if state.where[card] == SKY:
            return {"owner": state.owner[card]}
        if (creature := state.creature(card)) is not None:
            return {
                "stance": STANCES[creature.stance],
                "ready": creature.ready,
                "attack": max(0, creature.attack),
                "defense": max(0, creature.defense),
                "strength": creature.strength if creature.stance == ATTACKING else 0,
                "attacked": creature.attacked,
                "controller": creature.controller,
            }
        if any(scarred.card == card for scarred in state.scarred):
            creature = state.as_it_would_enter(card)
            return {"attack": max(0, creature.attack), "defense": max(0, creature.defense)}
        return {}


def peers(state: SonicBoomState, seat: int, move: int, mover: Creature) -> list[Creature]:
    """The creatures that a move's first name has to be told from."""
    if move >= CHOOSE:
        cards = state.candidates(state.stack[-1]) if state.in_script() and state.must_act(seat) else []
        return [each for each in state.creatures if each.card in cards or mover.card not in cards]
    side = [each for each in state.creatures if each.controller == mover.controller]
    return [each for each in side if each.owner == seat] if move >= RETREAT else side


def called(state: SonicBoomState, creature: Creature, among: list[Creature]) -> str:
    name = state.name_of(creature.card)
    earlier = state.creatures[: state.creatures.index(creature)]
    return numbered(name, sum(each in among and state.name_of(each.card) == name for each in earlier))


def offer_card(state: SonicBoomState, card: Card, use: int) -> Offer:
    printed = state.print_of(card)
    if use == DISCARD:
        return Offer("Discard", (card,))
    if use == PLAY_AS_SHIELD:
        return Offer("Play as shield", (card,), outcome=STANCE_OFFERS[2][1])
    if printed.type == CREATURE:
        return Offer("Play", (card,), outcome="It enters passive, and will be ready to attack next turn.")
    if printed.waits:
        return Offer("Lay face down", (card,), outcome="It waits, and fires by itself when its moment comes.")
    if printed.type == PLANET and state.zones[SKY]:
        return Offer("Play", (card,), outcome=f"It replaces {state.name_of(state.top(SKY))}.")
    return Offer("Play", (card,))


def foresee(state: SonicBoomState, attacker: Creature, target: Creature | None) -> str:
    """What the blow itself will do, found by landing it in a copy of the game."""
    after = state.clone()
    assert isinstance(after, SonicBoomState)
    striker, struck = after.creature(attacker.card), after.creature(target.card) if target else None
    assert striker is not None
    after.strike(striker, struck)
    seat = attacker.controller
    parts = [fate(state, before, now) for before, now in ((target, struck), (attacker, striker)) if before and now]
    for side, hurt, beaten in ((1 - seat, "Your opponent takes", "you win"), (seat, "You take", "you lose")):
        if lost := state.health[side] - after.health[side]:
            parts.append(f"{hurt} {lost} damage{'' if after.health[side] else f', and {beaten}'}.")
    if not striker.fallen and striker.strength:
        parts.append(f"{striker.strength} strength is left.")
    if state.zones[SORCERIES + 1 - seat]:
        parts.append("A face-down sorcery could change this.")
    elif cards_answer(state, attacker, target):
        parts.append("A card in play answers this attack first.")
    return " ".join(filter(None, parts))


def fate(state: SonicBoomState, before: Creature, after: Creature) -> str:
    name = state.name_of(before.card)
    if after.fallen:
        return f"{name} is destroyed."
    if after.attack < before.attack:
        return f"{name} drops to {after.attack} attack."
    return f"{name} drops to {after.defense} defense." if after.defense < before.defense else ""


def cards_answer(state: SonicBoomState, attacker: Creature, target: Creature | None) -> bool:
    """Whether declaring the attack sets off a card that the attacker can see."""
    experiment = state.blinded(attacker.controller)
    assert isinstance(experiment, SonicBoomState)
    experiment.declare_attack(attacker.copy(), target)
    return len(experiment.stack) > 1

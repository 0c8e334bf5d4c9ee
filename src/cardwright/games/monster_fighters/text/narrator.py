"""Monster Fighters in words."""

from typing import Any

from cardwright.effects.game import DECLINE, IN_DECK, IN_PLAY
from cardwright.effects.program import NOW
from cardwright.effects.tasks import Frame
from cardwright.effects.verbs import moving
from cardwright.engine.narrator import Offer, numbered
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.cards.vocabulary import WORDS
from cardwright.games.monster_fighters.rules import amethysts, battle, board, deck, setup, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import NO_FACE
from cardwright.games.monster_fighters.rules.state import BOUGHT
from cardwright.games.monster_fighters.rules.turn import FightersState
from cardwright.games.monster_fighters.text import refusals, sums
from cardwright.games.monster_fighters.text.previews import FightersPreview
from cardwright.language.prompts import ScriptedNarrator

NOTATION = [
    *("draw", "restore", "battle", "token", "end", "done", "tuck", "pile", "refill basic", "refill unique"),
    "fight boss",
    *(f"{verb} {slot + 1}" for verb in ("fight", "choose") for slot in range(t.MOST_SLOTS)),
    *(f"cover {spot + 1}" for spot in range(t.MOST_SPOTS)),
]
VERBS = {
    t.CHARACTER: "character",
    t.INCLUDE: "include",
    t.KEEP: "keep",
    t.POSSESS: "possess",
    t.BUY: "buy",
    t.ACTIVATE: "activate",
    t.SPEND: "spend",
    t.CHOOSE: "choose",
}
BUTTONS = {
    t.DRAW: "Draw",
    t.RESTORE: "Restore",
    t.BATTLE: "Battle",
    t.END_TURN: "End turn",
    t.DONE: "Pay",
    t.REFILL_BASIC: "Basic deck",
    t.REFILL_UNIQUE: "Unique deck",
}
PROMPTS: dict[type, str] = {
    board.Refilling: "Choose a deck to fill the gap on the board.",
    amethysts.Covering: "Choose where on the board an Amethyst goes. That spot is lost for good.",
}
STEPS: dict[type, str] = {setup.Drafting: "draft", setup.Keeping: "keep", board.Paying: "buy", battle.Arming: "battle"}


class FightersNarrator(ScriptedNarrator[FightersState]):
    words = WORDS

    def own_notation(self, state: FightersState, seat: int, move: int) -> str:
        if move < t.FIRST_NAMED:
            return NOTATION[move - t.DRAW]
        verb, face = t.verb_in(move), state.game.faces[t.face_in(move)]
        name = face.name
        if verb in (t.CHARACTER, t.INCLUDE):
            if t.face_in(move) not in state.rules.heroes:
                return ""
            name = face.word("character")
        return f"{VERBS[verb]} {numbered(name, move - t.named(verb, t.face_in(move)))}"

    def own_prompt(self, state: FightersState, seat: int) -> str:
        if not state.stack:
            return self.action_prompt(state, seat)
        task = state.stack[-1]
        if type(task) in PROMPTS:
            return PROMPTS[type(task)]
        if isinstance(task, amethysts.Possessing):
            gemstones = ", or all the gemstones" if state.zones[t.GEMSTONES] else ""
            return f"The boss takes a quest. Choose one to give up{gemstones}."
        if isinstance(task, setup.Drafting):
            if task.verb(state) == t.CHARACTER:
                return "Choose the character that you will play."
            return "Choose a second character, whose cards join the game and your deck."
        if isinstance(task, setup.Keeping):
            return f"Choose {setup.CARDS_KEPT} cards to keep ({len(task.picks) + 1} of {setup.CARDS_KEPT})."
        if isinstance(task, battle.Arming):
            return f"Spend cards on the battle, then pick a monster. Your cards so far: {state.worth_chosen()}."
        name = state.name_of(task.card)
        if isinstance(task, board.Paying):
            return f"Spend cards to buy {name}: {state.worth_chosen()} of {task.value}."
        if isinstance(task, battle.Claiming):
            return f"You beat {name}. Pile it to weaken the boss, or tuck it to gain a level."
        return f"You drew {name}. Discard it for its effect? {state.printed(task.card).word('text')}".strip()

    def ask(self, state: FightersState, frame: Frame) -> str:
        act = state.step_of(frame).act
        assert act is not None
        if act.place in (IN_DECK, t.ITS_DECK) and act.verb is moving.put and frame.wanted >= len(frame.shown) > 1:
            return "put the cards back one by one, the top one last"
        if act.place == IN_PLAY:
            return "choose a card to put on your field"
        is_on_top = act.place == IN_DECK and act.verb in (moving.put, moving.give_back)
        return "choose a card to put on top of the deck" if is_on_top else super().ask(state, frame)

    def action_prompt(self, state: FightersState, seat: int) -> str:
        moves = state.open_to(seat)
        if t.END_TURN in moves:
            usable = any(move >= t.FIRST_NAMED for move in moves)
            return "Activate a lit card, or end your turn." if usable else "End your turn."
        count = "one action" if state.actions == 1 else f"{state.actions} actions"
        return f"Take {count}: {refusals.actions_in(state, seat)}."

    def own_offer(self, state: FightersState, seat: int, move: int) -> Offer:
        if move >= t.FIRST_NAMED:
            return self.card_offer(state, seat, move)
        if move >= t.COVER:
            return self.cover_offer(state, seat, move)
        if move >= t.FIGHT_BOSS:
            return self.fight_offer(state, seat, move)
        if move == t.TOKEN:
            return Offer("Flip token", outcome="+1 action, once")
        if move in (t.PILE, t.TUCK):
            return self.claim_offer(state, seat, move)
        return Offer("Keep it" if move == DECLINE else BUTTONS[move])

    def cover_offer(self, state: FightersState, seat: int, move: int) -> Offer:
        card = state.spots[move - t.COVER]
        lost = "This spot is" if card == NO_CARD else f"{state.name_of(card)} and its spot are"
        return Offer("Cover", spot=f"spot {move - t.COVER + 1}", outcome=f"{lost} lost for good.")

    def claim_offer(self, state: FightersState, seat: int, move: int) -> Offer:
        after = FightersPreview(state, seat, move).first.after
        assert isinstance(after, FightersState)
        was, now = worth.boss_power(state, seat), worth.boss_power(after, seat)
        boss = f"The boss's power against you {f'stays {now}' if now == was else f'goes from {was} to {now}'}."
        if move == t.PILE:
            return Offer("Pile it", outcome=boss)
        monsters = f"Monsters gain {worth.POWER_A_LEVEL} power against you."
        return Offer("Tuck it", outcome=f"You reach level {after.level(seat)}. {monsters} {boss}")

    def card_offer(self, state: FightersState, seat: int, move: int) -> Offer:
        verb, face = t.verb_in(move), state.game.faces[t.face_in(move)]
        card = state.card_named(seat, move)
        if verb == t.CHARACTER:
            return Offer(f"Play as {face.name}", (card,), outcome=face.word("flavour") or face.word("text"))
        if verb == t.INCLUDE:
            return Offer(f"Include {face.name}", (card,), outcome="This hero goes into the unique deck.")
        if verb == t.POSSESS:
            gone = "The whole gemstone stack" if state.where[card] == t.GEMSTONES else face.name
            return Offer("Give up", (card,), outcome=f"{gone} is gone for good.")
        if verb != t.ACTIVATE:
            return Offer(VERBS[verb].capitalize(), (card,))
        warning = FightersPreview(state, seat, move).of_activating(card)
        if isinstance(state.task(), deck.AgentDrawn):
            return Offer("Discard for its effect", warning=warning)
        fate = "destroyed" if state.is_a(card, t.USED_UP) else "discarded"
        cost = "takes no action" if deck.is_free(state, card) else "takes your action"
        return Offer("Activate", (card,), outcome=f"It is {fate}, and {cost}.", warning=warning)

    def fight_offer(self, state: FightersState, seat: int, move: int) -> Offer:
        foe = battle.foe_in(state, move)
        if state.knows(seat, foe):
            preview = FightersPreview(state, seat, move)
            return Offer("Fight", (foe,), outcome=preview.outcome(), warning=preview.of_battle())
        yours, (least, most) = sums.blind_worth(state, seat, foe), sums.power_span(state, seat, seat)
        power = f"{least} to {most}" if least < most else least
        outcome = f"Your {yours} against a hidden monster of {power}. Its text could change this."
        warning = f"Your {yours} is less than any hidden monster has, so you will lose unless its text helps."
        if not state.stack[-1].picks:
            warning = "With no cards you will lose this battle."
        return Offer("Fight", (foe,), outcome=outcome, warning=warning if yours < least else "")

    def why_not(self, state: FightersState, seat: int, move: int) -> str:
        return refusals.why_not(state, seat, move) or self.prompt(state, seat)

    def why_idle(self, state: FightersState, seat: int, card: Card) -> str:
        return super().why_idle(state, seat, card) or refusals.why_idle(state, seat, card) or self.prompt(state, seat)

    def facts(self, state: FightersState, viewer: int) -> dict[str, Any]:
        rules, step = state.rules, STEPS.get(type(state.task()), "other") if state.stack else "action"
        facts = {
            **self.waiting(state),
            "step": step,
            "actions": state.actions,
            "spots": len(state.spots),
            "slots": len(state.slots),
            "covered": [spot + 1 for spot in range(len(state.spots)) if state.is_covered(spot)],
        }
        if step in ("keep", "buy", "battle"):
            facts["chosen"] = list(state.stack[-1].picks)
        if step == "buy":
            facts["buying"] = state.stack[-1].card
            facts["paid"] = state.worth_chosen()
        if step != "draft":
            facts["quotes"] = sums.quotes(state, viewer)
        if rules.cooperative:
            facts["boss_power"] = worth.boss_base_power(state)
        else:
            facts["monsters_to_win"] = rules.monsters_to_win
        for seat in range(rules.players):
            facts |= {f"p{seat}.{key}": value for key, value in seat_facts(state, seat).items()}
        return facts

    def card_facts(self, state: FightersState, card: Card) -> dict[str, Any]:
        if state.where[card] == t.BOARD:
            spot = state.spots.index(card)
            return {"spot": spot + 1, "covered": state.is_covered(spot)}
        if state.where[card] == t.TRACK:
            return {"slot": state.slots.index(card) + 1, "revealed": state.is_revealed(card)}
        worths = sums.card_worths(state, card) | self.counters(state, card)
        if state.is_marked(card, NOW):
            return {**worths, "used": True}
        return {**worths, "just_bought": True} if state.is_marked(card, BOUGHT) else worths


def seat_facts(state: FightersState, seat: int) -> dict[str, Any]:
    included = state.included[seat]
    facts = {
        "level": state.level(seat),
        "token": state.has_token(seat),
        **sums.field_totals(state, seat),
        "included": None if included == NO_FACE else state.game.faces[included].name,
    }
    return {**facts, "boss_power": worth.boss_power(state, seat)} if state.rules.cooperative else facts

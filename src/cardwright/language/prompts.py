"""What every game says in the same way while a text waits for a decision."""

from __future__ import annotations

from typing import Any, TypeVar

from cardwright.effects import abilities, runner
from cardwright.effects.game import ACCEPT, DECLINE, IN_DECK, IN_PLAY
from cardwright.effects.ordering import Ordering
from cardwright.effects.program import COUNTER, UNBOUNDED, Statement
from cardwright.effects.script import is_chosen
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame
from cardwright.effects.verbs import choices
from cardwright.engine.narrator import Narrator, Offer, numbered
from cardwright.engine.zones import NO_CARD, Card
from cardwright.language.vocabulary import Vocabulary

S = TypeVar("S", bound=EffectState)

ANSWERS = {DECLINE: "decline", ACCEPT: "accept"}
ALREADY_CHOSEN = "You have already chosen it."


class ScriptedNarrator(Narrator[S]):
    """It speaks for a text that waits, and for the moves that texts add. A game supplies the first three methods."""

    words: Vocabulary

    def own_notation(self, state: S, seat: int, move: int) -> str:
        """Any of the game's own moves, those that choose a card included."""
        raise NotImplementedError

    def own_prompt(self, state: S, seat: int) -> str:
        return super().prompt(state, seat)

    def own_offer(self, state: S, seat: int, move: int) -> Offer:
        return super().offer(state, seat, move)

    def is_shared(self, state: S, move: int) -> bool:
        return move in ANSWERS or move in state.book.answer_words or state.book.use_in(move)[0] >= 0

    def notate(self, state: S, seat: int, move: int) -> str:
        if not self.is_shared(state, move):
            return self.own_notation(state, seat, move)
        face, number = state.book.use_in(move)
        if face >= 0:
            usable = [it.number for it in state.book.scripts[face].routines if it.is_activated()]
            return f"use {numbered(state.game.faces[face].name, usable.index(number))}" if number in usable else ""
        word = state.book.answer_words.get(move)
        return ANSWERS[move] if word is None else word if word.startswith("name ") else f"choose {word}"

    def asked(self, state: S) -> str:
        """The waiting act, in the card language."""
        from cardwright.language.readback import say_act

        frame = state.running()
        act = frame and state.step_of(frame).act
        return say_act(act, self.words) if act else "choose one"

    def prompt(self, state: S, seat: int) -> str:
        frame = state.running()
        if frame is None:
            is_ordering = state.stack and isinstance(state.stack[-1], Ordering)
            return (
                "Several effects fire at once. Choose the one to run next."
                if is_ordering
                else self.own_prompt(state, seat)
            )
        step, source = state.step_of(frame), state.book.script_name(frame.face)
        if step.act is None:
            return f"{source}: choose {'another' if frame.modes else 'one'}."
        if runner.awaits_consent(frame, step):
            return f"{source}: do you want to {self.asked(state)}?"
        if frame.target == len(step.act.targets):
            return f"{source}: {step.act.verb.ask or self.asked(state)}."
        if not runner.candidates(state, frame):
            return f"{source}: you have nothing to choose."
        ask = self.ask(state, frame)
        return f"{source}: {ask}{progress(state, frame)}." if ask else f"{source}: {self.asked(state)}. Choose which."

    def ask(self, state: S, frame: Frame) -> str:
        """How to ask for a card; empty where the text's own words ask best."""
        step = state.step_of(frame)
        assert step.act is not None
        if step.act.verb is choices.choose and (following := state.book.scripts[frame.face].steps[frame.step + 1].act):
            is_a_search = step.act.targets[0].places >> IN_DECK & 1
            return f"{self.asked(state) if is_a_search else 'choose a card'}, then {self.said((following,))}"
        return "" if step.act.place >= 0 else step.act.verb.ask

    def said(self, body: tuple[Statement, ...]) -> str:
        from cardwright.language.readback import say_body

        return say_body(body, self.words)

    def offer(self, state: S, seat: int, move: int) -> Offer:
        if frame := state.running():
            return self.answer_offer(state, frame, move)
        if state.stack and isinstance(task := state.stack[-1], Ordering):
            frame = next(each for each in task.waiting(state) if state.choice_of_text(each.face) == move)
            return Offer(f"{state.book.script_name(frame.face)} first", outcome=self.effect_of(state, frame))
        face, number = state.book.use_in(move)
        if face >= 0 and (frame := abilities.usable(state, seat, face, number)):
            return Offer("Use", (frame.card,), outcome=self.effect_of(state, frame))
        return self.own_offer(state, seat, move)

    def effect_of(self, state: S, frame: Frame) -> str:
        return sentence(self.said(runner.routine_of(state, frame).ability.body)) + "."

    def answer_offer(self, state: S, frame: Frame, move: int) -> Offer:
        if move in ANSWERS:
            stops = "Done" if frame.picks or frame.modes else "Skip"
            return Offer("Yes" if move == ACCEPT else "No thanks" if ACCEPT in state.open_to(frame.seat) else stops)
        step, card = state.step_of(frame), runner.chosen_by(state, frame, move)
        if card != NO_CARD:
            return Offer("Choose", (card,))
        if step.modes is not None:
            return Offer(sentence(self.said(step.modes.options[runner.answer_in(state, step, move)])))
        word = state.book.answer_words[move]
        if step.act is not None and step.act.verb is choices.choose_player:
            return Offer("Choose", spot=word)
        return Offer(sentence(bare(word)))

    def why_not(self, state: S, seat: int, move: int) -> str:
        return self.prompt(state, seat) if state.mid_move() else ""

    def why_idle(self, state: S, seat: int, card: Card) -> str:
        """Empty unless a text is waiting."""
        if not (frame := state.running()):
            return ""
        return (
            ALREADY_CHOSEN if card in frame.picks else f"That card can't be chosen. The text says: {self.asked(state)}."
        )

    def facts(self, state: S, viewer: int) -> dict[str, Any]:
        """Each player's numbers, and the text that is waiting."""
        found = self.waiting(state)
        for seat in range(state.game.players):
            found |= {f"p{seat}.{name}": state.number(key, seat) for key, name in enumerate(state.book.numbers)}
        return found

    def card_facts(self, state: S, card: Card) -> dict[str, Any]:
        """Its counters, and each of its stats that isn't as printed."""
        found = self.counters(state, card)
        if state.lies_in(card, IN_PLAY) and state.is_public(card):
            for stat, name in enumerate(state.book.stats):
                if (now := state.stat(card, stat)) != state.printed_stat(card, stat):
                    found[name] = now
        return found

    def waiting(self, state: S) -> dict[str, Any]:
        """For `facts`: the card whose effect is waiting, and the cards that it has picked so far."""
        frame = state.running()
        if frame is None or frame.face >= len(state.game.faces):
            return {"effect": None}
        name = state.game.faces[frame.face].name
        return {"effect": {"id": frame.card, "face": frame.face, "name": name, "picks": list(frame.picks)}}

    def counters(self, state: S, card: Card) -> dict[str, Any]:
        """For `card_facts`: the counters on a card, if it has any."""
        on_it = (it for it in state.lasting if it.card == card and it.modifier.kind == COUNTER and it.amount)
        return {"counters": found} if (found := {it.modifier.label: it.amount for it in on_it}) else {}


def progress(state: EffectState, frame: Frame) -> str:
    act = state.step_of(frame).act
    assert act is not None
    later = act.targets[frame.target + 1 :]
    # A card that the text names outright is nothing to choose.
    made = len(frame.picks) if any(map(is_chosen, act.targets[: frame.target])) else frame.taken
    more = sum(it.count.number if it.count else 1 for it in later if is_chosen(it))
    wanted = made - frame.taken + frame.wanted + more
    if wanted >= UNBOUNDED:
        return f" ({made} so far)" if made else ""
    if wanted > 9:
        wanted = min(wanted, made + len(runner.candidates(state, frame)))
    return f" ({made + 1} of {wanted})" if wanted > 1 else ""


def bare(answer: str) -> str:
    return answer.removeprefix("name ").removeprefix("number ")


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]

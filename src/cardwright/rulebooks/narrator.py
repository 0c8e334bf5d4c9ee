"""A rulebook's voice. Its notation, prompts and reasons all come from the rules' own words."""

from __future__ import annotations

import re
from typing import Any

from cardwright.effects import abilities, runner
from cardwright.effects.game import DECLINE, IN_PLAY
from cardwright.effects.program import IN_PLACES, UNBOUNDED, UNSET, Selector
from cardwright.effects.queries import fits, measure, pool_of
from cardwright.effects.script import Step
from cardwright.effects.tasks import NONE, Frame
from cardwright.effects.verbs import choices
from cardwright.engine.errors import either
from cardwright.engine.narrator import Offer
from cardwright.engine.zones import NO_CARD, NO_SEAT, NOBODY, Card
from cardwright.language.prompts import ANSWERS, ScriptedNarrator, bare, sentence
from cardwright.language.vocabulary import places_in
from cardwright.rulebooks.action_reader import sentence_with
from cardwright.rulebooks.page import HEADINGS, sentences_in
from cardwright.rulebooks.play import actions, lookahead, picking
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.board import DONE, FIRST_CHOICE
from cardwright.rulebooks.play.flow import Taking
from cardwright.rulebooks.play.plans import ActionPlan
from cardwright.rulebooks.play.state import RulebookState

OPTIONS = re.compile(r"\s*;\s*(?:or\s+)?|,?\s+or\s+")


class RulebookNarrator(ScriptedNarrator[RulebookState]):
    def own_notation(self, state: RulebookState, seat: int, move: int) -> str:
        board, frame = state.board, state.running()
        if (number := board.action_in(move)) >= 0:
            action, which = state.rules.actions[number], move - board.action_moves[number]
            frame, name = state.text_frame(action.text, seat), action.name.lower()
            if action.opens == r.WITH_A_CARD:
                return (card := card_words(state, frame, which, "from")) and f"{name} {card}"
            return name if action.opens == r.BY_ITSELF else f"{name} {bare(answer_words(state, frame)[which])}"
        if FIRST_CHOICE <= move < board.action_moves[0]:
            card = card_words(state, frame, move - FIRST_CHOICE, "in") if frame else ""
            return card and f"choose {card}"
        return "done" if move == DONE else ""

    def prompt(self, state: RulebookState, seat: int) -> str:
        task = state.stack[-1]
        if isinstance(task, Frame):
            title = state.board.script_name(task.face)
            return sentence(asked(state, task)) if title in HEADINGS else f"{title}: {asked(state, task)}"
        moves = state.open_to(seat)
        names = [
            it.name.lower() for at, it in enumerate(state.rules.actions) if at in map(state.board.action_in, moves)
        ]
        if not names:
            return "You have nothing left to do."
        only = state.rules.actions[state.board.action_in(moves[0])]
        deeds = [it for it in sentences_in(state.rules.texts[only.text].words) if not it.lower().startswith("only ")]
        if len(names) == 1 and DONE not in moves and deeds and not deeds[0].lower().startswith("if "):
            return f"{only.name}: {deeds[0]}"
        return sentence(either([*names, *["finish"] * (DONE in moves)])) + "."

    def offer(self, state: RulebookState, seat: int, move: int) -> Offer:
        board, frame = state.board, state.running()
        if (number := board.action_in(move)) >= 0:
            action, which = state.rules.actions[number], move - board.action_moves[number]
            frame = state.text_frame(action.text, seat)
            if action.opens == r.WITH_A_CARD:
                return Offer(action.name, (actions.card_for(state, frame, state.plan_of(frame), FIRST_CHOICE + which),))
            word = answer_words(state, frame)[which] if action.opens == r.WITH_AN_ANSWER else ""
            if word and picking.act_at(state, frame).verb is choices.choose_player:
                return Offer(action.name, spot=word)
            return Offer(f"{action.name} {bare(word)}".strip())
        if frame is None:
            usable = None if move == DONE else abilities.usable(state, seat, *board.use_in(move))
            return Offer("Use", (usable.card,)) if usable else Offer("Done")
        step = state.step_of(frame)
        if step.act is None and move not in ANSWERS:
            return Offer(sentence(mode_labels(state, frame, step)[runner.answer_in(state, step, move)]))
        return self.answer_offer(state, frame, move)

    def why_not(self, state: RulebookState, seat: int, move: int) -> str:
        task, number = state.stack[-1], state.board.action_in(move)
        if isinstance(task, Frame):
            card = (
                runner.chosen_by(state, task, move) if FIRST_CHOICE <= move < state.board.action_moves[0] else NO_CARD
            )
            reason = "" if card == NO_CARD else why_not_card(state, task, picking.action_running(state, task), card)
            return reason or f"That isn't open to you. {quoting(words_of(state, task))}"
        if move == DONE:
            return "You must take an action."
        if number < 0:
            return ""
        plan, which = state.plans.actions[number], move - state.board.action_moves[number]
        action = plan.action
        frame, card = state.text_frame(action.text, seat), NO_CARD
        if action.opens == r.WITH_A_CARD:
            pool = pool_of(state, picking.act_at(state, frame).targets[0], frame)
            card = next((it for it in pool if state.choice(it, frame) == FIRST_CHOICE + which), NO_CARD)
        elif action.opens == r.WITH_AN_ANSWER and which in picking.answers(state, frame):
            step = lookahead.obstacle(state, plan, lookahead.answered(state, frame, which), 1, NONE, NONE)
            return why_closed(state, seat, number) or why_blocked(state, plan, step)
        return why_closed(state, seat, number) or (
            why_not_card(state, frame, plan, card)
            if card != NO_CARD
            else why_blocked(state, plan, first_block(state, seat, plan))
        )

    def why_idle(self, state: RulebookState, seat: int, card: Card) -> str:
        task = state.stack[-1]
        if not state.knows(seat, card):
            return ""
        if isinstance(task, Frame):
            selector = selector_in(state, task)
            is_there = selector is not None and card in pool_of(state, selector, task) and card not in task.picks
            return why_not_card(state, task, picking.action_running(state, task), card) if is_there else ""
        for number, action in enumerate(state.rules.actions):
            frame = state.text_frame(action.text, seat)
            selector = selector_in(state, frame)
            is_offered = action.opens == r.WITH_A_CARD and task.value >> number & 1
            if is_offered and selector and card in pool_of(state, selector, frame):
                return why_closed(state, seat, number) or why_not_card(state, frame, state.plans.actions[number], card)
        return ""

    def facts(self, state: RulebookState, viewer: int) -> dict[str, Any]:
        facts = number_facts(state)
        for seat in range(state.game.players):
            facts[f"p{seat}.out"] = state.is_out(seat)
            facts |= {f"p{seat}.sitting out": True} if state.resting >> seat & 1 else {}
            facts |= {f"p{seat}.team": f"Team {'ABCDE'[seat % state.board.teams]}"} if state.rules.teams else {}
        for lasting in state.lasting:
            if lasting.player != NO_SEAT and lasting.source != NO_CARD and state.is_public(lasting.source):
                facts[f"p{lasting.player}.{state.name_of(lasting.source)}"] = True
        facts |= {"round": state.round} if state.round and "round" not in facts else {}
        facts |= {"reversed": True} if state.direction < 0 else {}
        facts |= {"face down": piles} if (piles := seen_and_turned_over(state)) else {}
        return facts | self.waiting(state)

    def card_facts(self, state: RulebookState, card: Card) -> dict[str, Any]:
        if state.rules.trick != UNSET and state.lies_in(card, state.rules.trick):
            return {"by": state.played_by[card]} if state.played_by[card] != NO_SEAT else {}
        found = super().card_facts(state, card) if state.lies_in(card, IN_PLAY) else {}
        counters: dict[str, Any] = found.pop("counters", {})
        return found | counters


def seen_and_turned_over(state: RulebookState) -> list[str]:
    """Face-down piles of cards that everyone has seen, such as the tricks that were won."""
    piles = [(it, cards) for it, cards in zip(state.game.zones, state.zones, strict=True) if it.pile and len(cards) > 1]
    return [it.key for it, cards in piles if it.seen_by == NOBODY and all(map(state.is_public, cards))]


def number_facts(state: RulebookState) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for key, number in enumerate(state.rules.numbers):
        words = state.rules.words.get(number.stat)
        for seat in range(state.game.players):
            value = state.number(key, seat)
            if number.kind == r.ROLE:
                facts[f"p{seat}.{number.name}"] = value == seat + 1
            elif number.kind != r.OPTION:
                name = number.name if number.owner == r.SHARED else f"p{seat}.{number.name}"
                facts[name] = value if words is None else words.get(value)
    return facts


# Notation.


def selector_in(state: RulebookState, frame: Frame) -> Selector | None:
    act = state.step_of(frame).act
    return act.targets[frame.target] if act and frame.target < len(act.targets) else None


def card_words(state: RulebookState, frame: Frame, which: int, preposition: str) -> str:
    """A card by its name, or by its position as in "#2"; with its zone, if the choice is among several."""
    selector, board = selector_in(state, frame), state.board
    slot, which = divmod(which, board.width)
    if selector is None or slot >= board.slots_for(selector):
        return ""
    card = board.faces[which].name if which < board.first_text else f"#{which - board.first_text + 1}"
    if selector.pool != IN_PLACES or board.slots_for(selector) == 1:
        return card
    at, ahead = divmod(slot, board.seats_for(selector))
    place = places_in(selector.places)[at]
    if ahead and not board.places[place].stride:
        return ""
    zone = board.zones[state.zone_of(place, (frame.seat + ahead) % board.players)]
    return f"{card} {preposition} {zone.key if ahead else zone.name}"


def answer_words(state: RulebookState, frame: Frame) -> list[str]:
    act = picking.act_at(state, frame)
    assert act.verb.question is not None
    return act.verb.question.words(state.board, act)


# Prompts.


def words_of(state: RulebookState, frame: Frame) -> str:
    board = state.board
    if frame.face < board.first_text:
        return board.faces[frame.face].word("text")
    return state.rules.texts[frame.face - board.first_text].words


def asked(state: RulebookState, frame: Frame) -> str:
    step, words = state.step_of(frame), words_of(state, frame)
    act, selector = step.act, selector_in(state, frame)
    if act is None:
        return f"choose {'another' if frame.modes else 'one'}."
    if runner.awaits_consent(frame, step):
        return sentence_with("may", words)
    if selector is None:
        # The label is in lower case, and may hold a card's name.
        as_written = re.search(re.escape(act.label), words, re.IGNORECASE)
        label = as_written[0] if as_written else act.label
        return f"name a {label}." if act.verb is choices.name else f"{act.verb.ask}."
    if state.open_to(frame.seat) == [DECLINE]:
        return "that is all that you can choose." if frame.picks else "you have nothing to choose."
    ask = act.verb.ask or "choose a card"
    if act.place != UNSET:
        ask = f"choose a card to put {state.board.places[act.place].name}"
    elif len(act.targets) > 1 and frame.target:
        ask = "choose the card to swap it with"
    most = 1 if selector.count is None else measure(state, selector.count, frame)
    if most == 1:
        return f"{ask}."
    return f"{ask} ({frame.taken} so far)." if most >= UNBOUNDED // 2 else f"{ask} ({frame.taken + 1} of {most})."


def mode_labels(state: RulebookState, frame: Frame, step: Step) -> list[str]:
    """The options in the text's own words, where those can be told apart."""
    for said in sentences_in(words_of(state, frame)):
        listed = said.rpartition(":")[2].strip(" .")
        for options in (re.split(r"\s*;\s*(?:or\s+)?", listed), OPTIONS.split(listed)):
            if len(options) == len(step.starts):
                return options
    return [f"option {number + 1}" for number in range(len(step.starts))]


# Reasons.


def quoting(rule: str) -> str:
    return f'The rule is: "{rule}"'


def why_closed(state: RulebookState, seat: int, number: int) -> str:
    task, action = state.stack[-1], state.rules.actions[number]
    if not isinstance(task, Taking) or not task.value >> number & 1:
        return f"This isn't the time to {action.name.lower()}."
    if state.spent >> number & 1:
        return f"You have done that this turn. {quoting(sentence_with('once', state.rules.texts[action.text].words))}"
    gate = actions.closed_gate(state, state.plans.actions[number], seat)
    return f"You can't {action.name.lower()} now. {quoting(gate.quote)}" if gate else ""


def first_block(state: RulebookState, seat: int, plan: ActionPlan) -> int:
    frame = state.text_frame(plan.action.text, seat)
    return lookahead.obstacle(state, plan, frame, 0, NONE, NONE) if plan.action.opens == r.BY_ITSELF else 0


def why_blocked(state: RulebookState, plan: ActionPlan, step: int) -> str:
    action, text = plan.action, state.rules.texts[plan.action.text]
    act = text.script.steps[step].act
    if step in action.quotes:
        return f"That isn't allowed. {quoting(action.quotes[step])}"
    if act is not None and act.whole and not act.targets:
        return f"You haven't enough {state.book.numbers[act.key]}. {quoting(sentence_with('pay', text.words))}"
    rule = action.outcomes[0].quote if action.outcomes else text.words
    return f"You can't {action.name.lower()} that way now. {quoting(rule)}"


def why_not_card(state: RulebookState, frame: Frame, plan: ActionPlan | None, card: Card) -> str:
    selector = selector_in(state, frame)
    name = state.name_of(card) if state.knows(frame.seat, card) else "That card"
    if plan is not None and selector is not None and fits(state, selector, card, frame):
        cards = runner.candidates(state, frame)
        for narrowing in plan.narrowings:
            cards = picking.restricted(state, narrowing, frame, cards)
            if card not in cards:
                return f"{name} won't do. {quoting(narrowing.restriction.quote)}"
        if frame.step in plan.action.checks and (step := lookahead.obstacle_after(state, plan, frame, card)) != UNSET:
            return why_blocked(state, plan, step)
    rule = plan.action.outcomes[0].quote if plan and plan.outcomes else words_of(state, frame)
    return f"{name} won't do. {quoting(rule)}"

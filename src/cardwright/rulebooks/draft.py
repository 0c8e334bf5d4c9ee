"""A rulebook part-way through being read: its words, the rules so far, and its faults."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.effects import program as p
from cardwright.effects.program import UNSET, Act, Amount, Selector, Statement
from cardwright.effects.script import parts_of
from cardwright.language.compiler import Context, compiled
from cardwright.language.errors import TextError
from cardwright.language.suggestions import Speller
from cardwright.rulebooks.action_reader import actions_asked_about, script_of
from cardwright.rulebooks.faults import Fault
from cardwright.rulebooks.page import ACTIONS, END, TURN, Item, Page, Section
from cardwright.rulebooks.phrases.reach import with_all_who, with_others_named, with_teams_named
from cardwright.rulebooks.phrases.words import RULE, Words
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.rules import Rules, Text
from cardwright.rulebooks.play.verbs import cards, numbers, turns

Body = tuple[Statement, ...]
WHICH_CARD = "It is unclear which card is meant. Name each card and its place in a clause of its own."
OCCASION = re.compile(
    r"(?:When|As soon as|If|Once) (.+?),|(After .+?),|((?:A|The first) (?:player|team) .+?) wins"
    r"|.+ (?:when|as soon as|once) ([^.]+)|.+ (after [^.]+)"
)


def acts_in(node: object) -> list[Act]:
    return [part for part in parts_of(node) if isinstance(part, Act)]


def brings_out_cards(node: object) -> bool:
    from_the_box = (it for it in parts_of(node) if isinstance(it, Selector) and it.places == 1 << r.IN_BOX)
    return any(act.verb is cards.gather for act in acts_in(node)) or any(it.how != p.ALL for it in from_the_box)


def reads(node: object, source: int) -> bool:
    return any(isinstance(part, Amount) and part.source == source for part in parts_of(node))


class Draft:
    def __init__(self, page: Page, faults: list[Fault]) -> None:
        self.page, self.faults = page, faults
        # What each item under each heading says.
        self.bodies: dict[str, list[Body]] = {}

    # A subclass sets these, once it has read the names on the page.
    phases: list[Section]
    words: Words
    speller: Speller
    rules: Rules

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            yield
        except TextError as error:
            self.faults.append(Fault(line, error.reason, error.suggestion))

    def body_of(self, text: str, start: str, section: str) -> Body:
        context = Context(card_type=RULE, start=start)
        roles = [number.name for number in self.rules.numbers if number.kind == r.ROLE]
        said = with_teams_named(with_others_named(text, roles) if start == "setup_line" else text)
        said = with_all_who(said) if start in ("setup_line", "line") else said
        try:
            program = compiled(said, self.words, context).script.program
        except TextError as error:
            if section != ACTIONS and self.is_for_an_action(said):
                raise TextError('That narrows an action, so it belongs in one, under "## Actions".') from None
            # Where every word fits, a change of one letter would only make another rule of it.
            guess = "" if "in two ways" in error.reason else self.speller.mended(text, context)
            is_of_a_card = 'say "this"' in error.reason or "could be this card" in error.reason
            raise TextError(WHICH_CARD if is_of_a_card else error.reason, guess) from None
        if program.modifiers or any(it.triggers != (p.Trigger(),) or it.gates for it in program.abilities):
            raise TextError('A rule can\'t wait for that. Under "At any time", say "When …" and something that is so.')
        body = tuple(statement for ability in program.abilities for statement in ability.body)
        if any(isinstance(it, Selector) and it.pool == p.THIS for it in parts_of(body)):
            raise TextError('"This" means a card only in its own text. Say which card.')
        if section != END and any(it.verb is numbers.score and it.key == UNSET for it in acts_in(body)):
            raise TextError('To score during play, players need a number called "points" or "score".')
        if section in (TURN, ACTIONS) and any(it.verb is turns.next_turn for it in acts_in(body)):
            raise TextError('A turn can\'t have turns in it. Say "take one action", or "take an extra turn".')
        if section != ACTIONS and actions_asked_about(body) < 0:
            raise TextError('Only an action can speak of "anything else". Name the actions that you mean.')
        self.bodies.setdefault(section, []).append(body)
        return body

    def is_for_an_action(self, text: str) -> bool:
        try:
            return bool(compiled(text, self.words, Context(card_type=RULE, start="action_line")))
        except TextError:
            return False

    def add_text(self, body: Body, title: str, item: Item, words: str = "") -> int:
        self.rules.texts.append(Text(script_of(body), title, words or item.text, item.line, ending_of(item.text)))
        return len(self.rules.texts) - 1


def ending_of(text: str) -> str:
    """The rule's own words for when it applies."""
    found = OCCASION.match(text)
    words = next(filter(None, found.groups())) if found else "the rules ended it"
    return (words[:1].lower() + words[1:].replace(" who ", " ", 1))[:80]

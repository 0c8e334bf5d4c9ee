"""What amounts, conditions and modifiers measure."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNSET,
    Act,
    Amount,
    Condition,
    Modifier,
)
from cardwright.effects.script import is_plural
from cardwright.effects.verbs import choices
from cardwright.language.errors import Misread, TextError
from cardwright.language.readback import has_amount
from cardwright.language.resolving.cards import Cards
from cardwright.language.shapes.nouns import THEY


class Amounts(Cards):
    def amount(self, amount: Amount) -> Amount:
        if amount.source == p.THE_ROLL and amount.label:
            if self.is_in_an_act and not self.has_rolled:
                self.first.append(Act(choices.roll, amount=Amount(int(amount.label)), key=amount.key))
                self.has_rolled = True
            amount = replace(amount, label="", key=UNSET)
        if amount.source == p.THAT_MANY and self.counted is not None and self.counted.verb is choices.roll:
            amount = replace(amount, source=p.THE_ROLL)
        if amount.source == p.THE_ROLL and not self.has_rolled:
            raise Misread('No die has been rolled. Put "Roll a die." first.')
        if amount.source == p.IT_WAS_DONE and not self.has_acted:
            raise TextError('"If you do" must follow something that you do.')
        if amount.source == p.THAT_MANY:
            if self.counted is not None:
                self.counted.counts = True
                is_outside = self.actor.kind == p.ACTOR and self.is_in_an_act and not self.counted.optional
                self.counted.adds_up = is_outside and is_plural(self.counted.actor)
            elif not self.has_amount:
                raise Misread('"That many" needs a number before it.')
        cards = amount.cards
        if cards is not None and amount.source == p.DEPTH:
            cards = replace(self.cards(replace(cards, how=p.CHOSEN)), how=p.ALL)
        elif cards is not None:
            is_stat = amount.source == p.CARD_STAT
            if is_stat and cards.pool == p.THIS and not self.pronouns.could_be(self.card.traits, self.words.bodies):
                self.dead.append("This card has no such number.")
            cards = self.cards(replace(cards, how=p.ALL), self.words.bodies if is_stat else 0)
            if amount.source != p.CARD_COUNT and amount.source != p.COUNTERS:
                cards = self.measured(cards)
        amount = replace(amount, operands=tuple(map(self.amount, amount.operands)))
        return replace(amount, cards=cards, who=self.who(amount.who), plus=amount.plus and self.amount(amount.plus))

    def condition(self, condition: Condition) -> Condition:
        they, cards = self.they, condition.amount.cards
        self.counted_cards = cards if cards is not None and cards.pool == p.IN_PLACES else self.counted_cards
        self.has_found = (
            cards is not None and not cards.pool and condition.low == 1 and not (condition.negated or condition.against)
        )
        self.they = THEY if condition.for_some else they
        amount, against = self.amount(condition.amount), condition.against and self.amount(condition.against)
        is_of_one = amount.cards is not None and amount.cards.pool == p.IN_PLACES and condition.low == 1
        self.pronouns.has_tested |= is_of_one and amount.cards is not None and amount.cards.whose is None
        parts = tuple(map(self.condition, condition.parts))
        if condition.for_some:
            self.they = they
        elif (who := amount.cards.whose if amount.cards else amount.who) and who.kind == p.NEXT_PLAYER:
            self.they = who
        return replace(condition, amount=amount, against=against, parts=parts)

    def modifier(self, modifier: Modifier) -> Modifier:
        phrases = [*self.words.modifiers.items(), *self.words.player_modifiers.items()]
        alike = [phrase for phrase, preset in phrases if preset.kind == modifier.kind]
        if modifier.amount.source != p.FIXED and modifier.kind != p.BONUS and alike and not any(map(has_amount, alike)):
            raise TextError('"For each" needs a plain number to multiply.')
        about = modifier.about and replace(modifier.about, whose=self.whose(modifier.about.whose))
        return replace(modifier, amount=self.amount(modifier.amount), about=about)

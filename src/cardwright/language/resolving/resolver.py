"""Triggers and statements, and what each leaves for the pronouns after it."""

from __future__ import annotations

from dataclasses import replace
from itertools import filterfalse

from cardwright.effects import program as p
from cardwright.effects.game import IN_HAND, IN_PLAY
from cardwright.effects.program import (
    UNSET,
    Act,
    Condition,
    If,
    Modes,
    Modifier,
    Otherwise,
    Repeat,
    Selector,
    Statement,
    Trigger,
    Who,
)
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.language.errors import Misread, TextError, Unclear
from cardwright.language.parts import every, is_apart, is_this, is_you
from cardwright.language.replacements import with_fallback
from cardwright.language.resolving.amounts import Amounts
from cardwright.language.resolving.cards import PRONOUNS
from cardwright.language.resolving.pronouns import ANYWHERE, Mention
from cardwright.language.shapes.bodies import Body, bars_this, is_in_play
from cardwright.language.shapes.nouns import THEY
from cardwright.language.shapes.shape import BARE, PREVENTS, SAME, SOME_PLAYER, UNSAID
from cardwright.language.shapes.variables import each_of
from cardwright.language.vocabulary import mask_of, places_in

Gates = tuple[Condition, ...]


class Resolver(Amounts):
    """Reads one ability, or one standing sentence, from first word to last."""

    def trigger(self, trigger: Trigger, instead: bool) -> Trigger:
        self.has_amount = trigger.key != UNSET or trigger.event > p.NUMBER_FALLS
        self.is_of_a_loss = trigger.event == p.DESTROYED
        subject, other = self.party(trigger.subject), self.party(trigger.other)
        is_own = trigger.side == p.OWN_SIDE or (subject is not None and subject.pool == p.THIS)
        self.they = Who(p.NEXT_PLAYER) if is_own and self.words.duel else THEY
        if subject is not None:
            traits = self.card.traits if subject.pool == p.THIS else subject.traits
            kinds = self.words.subjects.get(trigger.event, 0)
            if kinds and not any(self.pronouns.could_be(traits, 1 << bit) for bit in places_in(kinds)):
                self.dead.append("Its trigger can never fire, because that never happens to such a card.")
            is_a_leaving = trigger.event in (p.DESTROYED, p.RETURNED) and not instead
            self.is_gone, has_left = is_a_leaving and subject.pool == p.THIS, is_a_leaving and subject.pool != p.THIS
            self.pronouns.mentions.append(Mention(traits, ~(has_left << IN_PLAY), pool=subject.pool))
        if other is not None or trigger.event in self.words.parties:
            unnamed = other is None or (subject is not None and subject.pool != p.THIS)
            mention = Mention(
                other.traits if other else 0, pool=other.pool or p.OTHER_PARTY if other else p.OTHER_PARTY, weak=unnamed
            )
            mention.places &= ~(1 << IN_PLAY | 1 << IN_HAND) if trigger.event in self.words.defeats else ANYWHERE
            self.pronouns.mentions.insert(0 if unnamed else len(self.pronouns.mentions), mention)
        return replace(trigger, subject=subject, other=other)

    def party(self, cards: Selector | None) -> Selector | None:
        if cards is None:
            return None
        if cards.pool == p.IT:
            cards = self.pronouns.settle(cards, 0, ANYWHERE, True, False)
        self.check_possible(cards)
        return replace(cards, whose=self.whose(cards.whose), secret=self.reads_faces(cards))

    def body(self, body: Body, before: Statement | None = None) -> Body:
        done: list[Statement] = []
        for statement in body:
            self.actor = Who()
            settled = self.statement(statement, done[-1] if done else before)
            done += [*self.first, settled]
            self.first = []
        return tuple(done)

    def inner(self, body: Body) -> Body:
        first, self.first = self.first, []
        self.unsure += 1
        body = self.body(body)
        self.unsure -= 1
        self.first = first
        return body

    def options(self, options: tuple[Body, ...]) -> tuple[Body, ...]:
        """A card that one option names isn't there for "it" to mean in another."""
        before, named, done = self.pronouns.mentions, list[Mention](), list[Body]()
        for option in options:
            self.pronouns.mentions = before.copy()
            self.pronouns.has_tested |= bool(named)
            done.append(self.inner(option))
            named += self.pronouns.mentions[len(before) :]
        self.pronouns.mentions = before + named
        return tuple(done)

    def otherwise(self, body: Body, before: Statement | None) -> Body:
        """Nor is a card that was named only if the condition held."""
        acts, mentions = set(map(id, every(Act, before))), self.pronouns.mentions
        self.pronouns.mentions = kept = [it for it in mentions if id(it.act) not in acts]
        known, body = len(kept), self.inner(body)
        self.pronouns.mentions = mentions + self.pronouns.mentions[known:]
        return body

    def statement(self, statement: Statement, before: Statement | None) -> Statement:
        if isinstance(statement, Act):
            return self.act(statement)
        if isinstance(statement, Modes):
            chooser = self.acting(statement.chooser)
            self.has_acted = True
            return replace(statement, chooser=chooser, options=self.options(statement.options))
        if isinstance(statement, Repeat):
            return Repeat(self.amount(statement.times), self.inner(statement.body))
        if isinstance(statement, Otherwise):
            last = before.body[-1] if isinstance(before, Otherwise) else before
            if not isinstance(last, If | Otherwise):
                raise TextError('"Otherwise" must follow a sentence that starts with "If" or "On".')
            return Otherwise(self.otherwise(statement.body, before))
        condition = self.condition(statement.condition)
        chained = isinstance(before, If) and is_about_the_roll(before.condition) and is_about_the_roll(condition)
        # In "destroy it unless you discard a card", no card has been discarded for "it" to mean.
        is_undone = condition.negated and condition.amount.source == p.IT_WAS_DONE
        undone = [(it, it.places) for it in self.pronouns.mentions if is_undone and is_picked_by(it, before)]
        for mention, _ in undone:
            mention.places = 0
        body = self.inner(statement.body)
        for mention, places in undone:
            mention.places = places
        return If(condition, body, chained)

    def act(self, act: Act) -> Act:
        verb, is_subject = act.verb, bool(act.label) and act.verb is numbers.grant
        if act.label == PREVENTS:
            raise TextError('That doesn\'t say what is prevented. Start with "If … would …".')
        if act.label == SAME and verb is numbers.damage:
            raise TextError("That doesn't say who or what takes the damage.")
        if verb is turns.cancel and any(it.act for it in self.pronouns.mentions):
            # A card that has since been paid or chosen is not the one that is about to run.
            act = replace(act, targets=tuple(it for it in act.targets if it.pool != p.IT))
        if verb is moving.take_control and self.is_of_a_hand(act.targets[0]):
            return self.act(Act(moving.put, act.actor, act.targets, place=IN_HAND, optional=act.optional))
        if self.measures_own_card(act):
            self.first.append(self.act(Act(choices.choose, act.actor, (self.where(act.targets[0], act),))))
            act = replace(act, targets=(Selector(p.IT),))
        if act.until == p.THROUGH_THEIR_NEXT_TURN:
            # "During the next player's turn" names a player too.
            self.they = self.they or Who(p.NEXT_PLAYER)
        act = replace(act, actor=self.acting(act.actor), until=p.FOR_GOOD if act.until == UNSAID else act.until)
        self.is_in_an_act = True
        if act.who == THEY and self.they is None and act.place != UNSET and act.targets:
            # In "return an enemy creature to their hand", they own it.
            act.who = Who(p.ITS_OWNER)
        act.who = self.who(act.who)
        if act.who.kind == p.NEXT_PLAYER and self.they is None:
            self.they = act.who
        act.amount = self.amount(act.amount)
        act.modifiers = tuple(self.modifier(each) for each in act.modifiers)
        if is_subject and act.targets == (Selector(p.IT),) and self.could_harm_either(act):
            self.dead.append('"It" could be this card or the other. Say "this" or "that card".')
        act.targets = tuple(self.target(each, act, is_subject) for each in act.targets)
        if verb is numbers.grant:
            self.settle_grant(act)
        if act.later is not None:
            act.later = self.later(act.later)
        self.is_in_an_act = False
        self.check_count(act)
        self.note(act)
        return act

    def could_harm_either(self, act: Act) -> bool:
        """As in "When this attacks a creature, it loses 2 attack"."""
        pools = [it.pool for it in self.pronouns.mentions if not it.weak and it.places >> IN_PLAY & 1]
        harms = any(it.kind == p.BONUS and it.amount.number < 0 for it in act.modifiers)
        return harms and self.words.duel and pools == [p.THIS, p.OTHER_PARTY]

    def is_of_a_hand(self, cards: Selector) -> bool:
        """To steal one of the cards that were seen in a hand is to take it into one's own."""
        last = self.pronouns.mentions[-1:]
        return cards.pool in PRONOUNS and [it.places for it in last] == [1 << IN_HAND]

    def measures_own_card(self, act: Act) -> bool:
        """In "deal damage to a creature equal to its attack", the card is chosen first."""
        parts = parts_of((act.amount, act.modifiers))
        speaks = any(isinstance(part, Selector) and part.pool == p.IT for part in parts)
        return (
            speaks and not self.pronouns.mentions and len(act.targets) == 1 and act.targets[0].how in (p.CHOSEN, BARE)
        )

    def settle_grant(self, act: Act) -> None:
        """What a whole group gets for a time also reaches the cards that join it."""
        act.label, group = "", act.targets[0] if act.targets else None
        is_for_good = act.until == p.FOR_GOOD and not act.once
        if group is None or group.how != p.ALL or group.pool != p.IN_PLACES or is_for_good or is_apart(group):
            return
        if self.words.groups_last or all(each.kind != p.BONUS for each in act.modifiers):
            act.targets, act.modifiers = (), tuple(replace(each, group=group) for each in act.modifiers)

    def later(self, ability: p.Ability) -> p.Ability:
        mentions, they = self.pronouns.mentions, self.they
        self.pronouns.mentions = list(mentions)
        triggers = tuple(self.trigger(each, ability.instead) for each in ability.triggers)
        if all(each.subject is None for each in triggers):
            self.they = they or self.they
        ability = with_fallback(replace(ability, triggers=triggers, body=self.inner(ability.body)), self.words)
        self.pronouns.mentions, self.they = mentions, they
        return ability

    def check_count(self, act: Act) -> None:
        takes = act.verb.takes
        counts = [None if it.how in (p.UP_TO, p.ALL_BUT) else it.count.number if it.count else 1 for it in act.targets]
        loose = any(it.how == p.ALL and it.pool == p.IN_PLACES and not self.is_few(it) for it in act.targets)
        is_pair = len(act.targets) == 1 and (act.targets[0].pool == p.THEM or self.is_few(act.targets[0]))
        if takes and not is_pair and (loose or None in counts or sum(filter(None, counts)) != takes):
            raise Misread(f"That must name exactly {takes} card{'s' * (takes > 1)}.")

    def is_few(self, cards: Selector) -> bool:
        return cards.how == p.ALL and bool(cards.traits & self.words.unique)

    def note(self, act: Act) -> None:
        flags, others = act.verb.flags, act.actor.kind != p.ACTOR
        self.has_acted |= act.verb is not turns.nothing
        self.has_rolled |= "rolls" in flags
        self.has_word |= act.verb is choices.name
        if "names" in flags:
            self.they = THEY
        elif act.who.kind not in (p.ACTOR, p.YOU, p.ITS_OWNER) and not others:
            self.they = act.who
        if "picks" not in flags or self.counted is None:
            self.counted = act
        role = self.words.role(act.verb.leaves) if act.verb.leaves else None
        places = 1 << role if role is not None else 1 << act.place if act.place != UNSET else 0
        unsure = self.unsure > 0 or act.optional
        for target in act.targets[-1:]:
            if target.pool in (p.IT, p.THEM):
                named = [it for it in self.pronouns.mentions if not it.act or it.act.names]
                for mention in named[-1:]:
                    mention.places = (mention.places if unsure else 0) | places if places else mention.places
                continue
            if "reveals" in flags and target.how == p.ALL and target.pool == p.IN_PLACES:
                self.shown |= target.places
            several = (
                target.count is not None
                or len(act.targets) > 1
                or bool(target.traits & self.words.collective)
                or (target.how == p.ALL and target.pool in (p.IN_PLACES, p.SHOWN))
            )
            pool, traits = (p.THIS, self.card.traits) if target.pool == p.THIS else (p.IN_PLACES, target.traits)
            traits &= ~self.words.fleeting
            weak = (others and "picks" not in flags) or (target.pool == p.TOP and not flags & {"looks", "picks"})
            lies = places or (ANYWHERE if target.pool in (p.THIS, p.SHOWN, p.OTHER_PARTY) else target.places)
            self.pronouns.mentions.append(
                Mention(traits, lies, act, pool, self.pronouns.sentence, weak, unsure, several)
            )
        if "shows" in flags:
            several = not act.amount.is_one()
            self.pronouns.mentions.append(
                Mention(0, places, act, p.IN_PLACES, self.pronouns.sentence, "creates" not in flags, unsure, several)
            )

    def for_each_holder(self, group: Selector, said: tuple[Act, Gates]) -> tuple[Act, Gates]:
        """What a group gets is measured once, and not for each of its cards. But their player may be known."""
        owners = (Who(p.ITS_CONTROLLER), Who(p.ITS_OWNER))
        if self.card.neutral or (group.whose and is_you(group.whose)):
            said = each_of(said, Who, lambda who: Who() if who in owners else who)
        parts = list(parts_of(tuple(it.amount for it in said[0].modifiers)))
        if any(it in parts for it in (*owners, Selector(p.IT))):
            raise Unclear('A bonus is the same for all of a group. Say "this" or "you", whichever is meant.')
        return said

    def standing(self, act: Act, gates: Gates) -> list[Modifier]:
        """The modifiers of a sentence that holds for as long as its card is in play."""
        group, who = act.targets[0] if act.targets else None, None
        if group is None:
            who = self.acting(replace(act.actor, kind=p.EACH_PLAYER) if act.actor.kind == SOME_PLAYER else act.actor)
            self.actor = Who()
        elif group.pool == p.IN_PLACES:
            act, gates = self.for_each_holder(group, (act, gates))
            # It is only ever asked about cards in play, whatever place it names.
            shown, self.shown = self.shown, ANYWHERE
            group, self.shown = self.cards(replace(group, how=p.ALL)), shown
        else:
            group = self.cards(group, is_subject=True)
            if self.is_about_bodies(act) and not self.pronouns.could_be(self.card.traits, self.words.bodies):
                self.dead.append("That can never be true of this card.")
        # Only its own player is asked whether a card can be played, so that may go by their hand.
        self.shown |= (1 << IN_HAND) * (bars_this(act) and Who(p.NEXT_PLAYER) not in parts_of(gates))
        away = mask_of([it for name in ("hand", "discard", "deck") if (it := self.words.role(name))])
        if any(
            is_this(it.amount.cards) and it.amount.cards and it.amount.cards.places & away and it.low > 0
            for it in gates
        ):
            self.dead.append("A card's text holds only while it is in play.")
        gates = tuple(filterfalse(is_in_play, map(self.condition, gates)))
        return [replace(self.modifier(each), group=group, who=who, gates=gates) for each in act.modifiers]


def is_picked_by(mention: Mention, act: Statement | None) -> bool:
    return mention.act is act and isinstance(act, Act) and any(it.how == p.CHOSEN for it in act.targets)


def is_about_the_roll(condition: Condition) -> bool:
    return (condition.parts[0] if condition.parts else condition).amount.source == p.THE_ROLL

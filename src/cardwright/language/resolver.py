"""Settling what a sentence leaves open: who acts, where its cards lie, and what its pronouns mean.

It also refuses what would read a hidden card, and notes what could never happen.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import filterfalse

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_HAND, IN_PLAY
from cardwright.effects.program import (
    UNSET,
    Act,
    Amount,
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
from cardwright.effects.script import is_chosen, is_plural, parts_of
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.language.errors import TextError
from cardwright.language.pronouns import ANYWHERE, Mention, Pronouns
from cardwright.language.readback import has_amount
from cardwright.language.replacements import with_fallback
from cardwright.language.shapes.bodies import Body, bars_this, is_in_play
from cardwright.language.shapes.shape import BARE, PREVENTS, SAME, SOME_PLAYER, UNSAID
from cardwright.language.vocabulary import CardType, Vocabulary, mask_of, places_in

THEY = Who(p.THAT_PLAYER)
PRONOUNS = (p.IT, p.THEM, p.SHOWN)


class Resolver:
    """Reads one ability, or one standing sentence, from first word to last."""

    def __init__(self, words: Vocabulary, card: CardType, dead: list[str]) -> None:
        self.words = words
        self.card = card
        # Why some of the text could never do anything.
        self.dead = dead
        self.pronouns = Pronouns(words, card)
        self.actor = Who()
        self.they: Who | None = None
        self.counted: Act | None = None
        self.has_amount = self.has_rolled = self.has_acted = self.has_word = self.is_of_a_loss = self.is_in_an_act = (
            False
        )
        self.unsure = 0
        self.counted_cards: Selector | None = None
        # The hidden places that have been shown to everyone; and choices of a player that the present act needs first.
        self.shown = 0
        self.first: list[Statement] = []

    def trigger(self, trigger: Trigger) -> Trigger:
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
            self.pronouns.mentions.append(Mention(traits, pool=subject.pool))
        if other is not None or trigger.event in self.words.parties:
            unnamed = other is None or (subject is not None and subject.pool != p.THIS)
            mention = Mention(
                other.traits if other else 0, pool=other.pool or p.OTHER_PARTY if other else p.OTHER_PARTY, weak=unnamed
            )
            self.pronouns.mentions.insert(0 if unnamed else len(self.pronouns.mentions), mention)
        return replace(trigger, subject=subject, other=other)

    def party(self, cards: Selector | None) -> Selector | None:
        if cards is None:
            return None
        if cards.pool == p.IT:
            cards = self.pronouns.settle(cards, 0, ANYWHERE, True, False)
        self.check_possible(cards)
        return replace(cards, whose=self.whose(cards.whose), secret=self.reads_faces(cards))

    # Statements.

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

    def statement(self, statement: Statement, before: Statement | None) -> Statement:
        if isinstance(statement, Act):
            return self.act(statement)
        if isinstance(statement, Modes):
            chooser = self.acting(statement.chooser)
            self.has_acted = True
            return replace(statement, chooser=chooser, options=tuple(map(self.inner, statement.options)))
        if isinstance(statement, Repeat):
            return Repeat(self.amount(statement.times), self.inner(statement.body))
        if isinstance(statement, Otherwise):
            last = before.body[-1] if isinstance(before, Otherwise) else before
            if not isinstance(last, If | Otherwise):
                raise TextError('"Otherwise" must follow a sentence that starts with "If" or "On".')
            return Otherwise(self.inner(statement.body))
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

    def acting(self, who: Who) -> Who:
        actor = self.who(who, True)
        self.actor = actor
        if actor.kind != p.ACTOR:
            self.they = THEY if is_plural(actor) else actor
        return actor

    def act(self, act: Act) -> Act:
        verb, is_subject = act.verb, bool(act.label) and act.verb is numbers.grant
        if act.label == PREVENTS:
            raise TextError('That doesn\'t say what is prevented. Start with "If … would …".')
        if act.label == SAME and verb is numbers.damage:
            raise TextError("That doesn't say who or what takes the damage.")
        if self.measures_own_card(act):
            self.first.append(self.act(Act(choices.choose, act.actor, (self.where(act.targets[0], act),))))
            act = replace(act, targets=(Selector(p.IT),))
        if act.until == p.THROUGH_THEIR_NEXT_TURN:
            # "During the next player's turn" names a player too.
            self.they = self.they or Who(p.NEXT_PLAYER)
        act = replace(act, actor=self.acting(act.actor), until=p.FOR_GOOD if act.until == UNSAID else act.until)
        self.is_in_an_act = True
        act.who = self.who(act.who)
        if act.who.kind == p.NEXT_PLAYER and self.they is None:
            self.they = act.who
        act.amount = self.amount(act.amount)
        act.modifiers = tuple(self.modifier(each) for each in act.modifiers)
        act.targets = tuple(self.target(each, act, is_subject) for each in act.targets)
        if verb is numbers.grant:
            self.settle_grant(act)
        if act.later is not None:
            act.later = self.later(act.later)
        self.is_in_an_act = False
        self.check_count(act)
        self.note(act)
        return act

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
        if group is None or group.how != p.ALL or group.pool != p.IN_PLACES or is_for_good:
            return
        if self.words.groups_last or all(each.kind != p.BONUS for each in act.modifiers):
            act.targets, act.modifiers = (), tuple(replace(each, group=group) for each in act.modifiers)

    def later(self, ability: p.Ability) -> p.Ability:
        mentions, they = self.pronouns.mentions, self.they
        self.pronouns.mentions = list(mentions)
        triggers = tuple(self.trigger(each) for each in ability.triggers)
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
            raise TextError(f"That must name exactly {takes} card{'s' * (takes > 1)}.")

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
            weak = others or (target.pool == p.TOP and not flags & {"looks", "picks"})
            lies = places or (ANYWHERE if target.pool in (p.THIS, p.SHOWN, p.OTHER_PARTY) else target.places)
            self.pronouns.mentions.append(
                Mention(traits, lies, act, pool, self.pronouns.sentence, weak, unsure, several)
            )
        if "shows" in flags:
            several = not act.amount.is_one()
            self.pronouns.mentions.append(
                Mention(0, places, act, p.IN_PLACES, self.pronouns.sentence, "creates" not in flags, unsure, several)
            )

    # Players.

    def who(self, who: Who, is_actor_word: bool = False) -> Who:
        """In a game for two, "they" who do something can only be the opponent."""
        if who.test or who.most:
            they, self.they, actor, self.actor = self.they, THEY, self.actor, Who()
            who = replace(who, test=who.test and self.condition(who.test), most=who.most and self.amount(who.most))
            self.they, self.actor = they, actor
        if who.kind < 0:
            among = replace(who, kind=p.EACH_PLAYER if who.kind == SOME_PLAYER else p.EACH_OTHER_PLAYER)
            self.first.append(Act(choices.choose_player, self.actor, who=among))
            self.they = THEY
            return THEY
        if who.kind == p.THAT_PLAYER:
            if self.they is None and self.words.duel and is_actor_word:
                return Who(p.NEXT_PLAYER)
            if self.they is None and not self.is_in_an_act:
                return Who()
            if self.they is None:
                raise TextError('"They" and "their" mean nobody here. Say "you" or "your", or name a player first.')
            is_actor = self.actor.kind != p.ACTOR and (self.they == self.actor or is_plural(self.actor))
            return Who() if is_actor else self.they
        # Where nobody has cards of their own, a card's owner needn't be whoever it works for.
        is_yours = who.kind == p.ITS_CONTROLLER or (
            who.kind == p.ITS_OWNER and any(it.owned for it in self.words.places)
        )
        if is_yours and is_actor_word and not self.pronouns.mentions:
            # With no card named, it is this one's.
            self.they = Who()
            return Who()
        if who.kind == p.ITS_CONTROLLER or (who.kind == p.ITS_OWNER and who.alone):
            card = self.pronouns.settle(Selector(p.IT, hint=UNSET * who.alone), 0, ANYWHERE, False, False)
            return self.opposite() if card.pool == p.OTHER_PARTY and self.words.duel else Who(who.kind)
        return Who() if who.kind == p.YOU and self.actor.kind == p.ACTOR else who

    def opposite(self) -> Who:
        """Whoever has the other card in a trigger about this one."""
        if not any(it.pool == p.THIS for it in self.pronouns.mentions):
            raise TextError("That could be the player of either card. Say which player.")
        return Who(p.NEXT_PLAYER)

    def whose(self, who: Who | None, in_view: bool = True) -> Who | None:
        """A card that "an opponent controls" may be any opponent's. For a hand or a deck, one is chosen first."""
        if who is not None and who.kind < 0 and in_view:
            return replace(who, kind=p.EACH_PLAYER if who.kind == SOME_PLAYER else p.EACH_OTHER_PLAYER)
        if who == THEY and self.they is None and self.words.duel and in_view:
            who = Who(p.NEXT_PLAYER)
        if who == Who(p.NEXT_PLAYER) and self.they is None and self.is_in_an_act:
            self.they = who
        return who and self.who(who)

    # Cards.

    def where(self, cards: Selector, act: Act) -> Selector:
        sources = self.sources(act)
        return cards if cards.places or cards.pool in PRONOUNS else replace(cards, places=1 << sources[0])

    def sources(self, act: Act) -> tuple[int, ...]:
        return (
            self.words.spot(act.place).sources if act.place != UNSET and act.targets else self.words.sources(act.verb)
        )

    def target(self, cards: Selector, act: Act, is_subject: bool) -> Selector:
        verb, sources = act.verb, self.sources(act)
        if self.is_among_those_seen(cards, act):
            cards = replace(cards, pool=p.SHOWN)
        elif cards.pool == p.SHOWN and is_chosen(cards) and self.counted_cards and not self.pronouns.mentions:
            # In "each player with 4 or more cards in hand discards one of them", they are those cards.
            cards = replace(self.counted_cards, how=cards.how, count=cards.count)
        if cards.count is not None and cards.count.source == p.DEPTH and "reveals" not in verb.flags:
            raise TextError("The table would learn where that card lies. Reveal the cards instead.")
        needs = verb.needs | (self.words.bodies if "bodies" in verb.flags and self.is_about_bodies(act) else 0)
        needs |= self.words.spot(act.place).needs if act.place != UNSET else 0
        if cards.pool not in (p.IN_PLACES, p.TOP, p.BOTTOM):
            anywhere = "looks" in verb.flags or "picks" in verb.flags or cards.pool == p.SHOWN
            places = 0 if anywhere else mask_of(sources)
            if self.is_of_a_loss and act.place > IN_PLAY and not any(it.act for it in self.pronouns.mentions):
                # Another card may have saved it first.
                places &= ~mask_of([spot.place for spot in self.words.places if spot.hidden])
            if cards.pool == p.THIS and not self.pronouns.could_be(self.card.traits, needs):
                self.dead.append("That can never be done to this card.")
            cards = self.cards(cards, needs, places or ANYWHERE, is_subject)
            return replace(cards, places=0 if cards.pool == p.SHOWN else places)
        cards = self.where(replace(cards, how=p.CHOSEN) if cards.how == BARE else cards, act)
        if cards.places & ~mask_of(sources):
            raise TextError("That can't be done to cards in that place.")
        spots = [self.words.spot(place) for place in places_in(cards.places)]
        if not any(spot.hidden for spot in spots) or (is_chosen(cards) and act.place in (UNSET, 0)):
            cards = replace(cards, traits=cards.traits | needs)
        if "looks" in verb.flags:
            cards = replace(cards, traits=cards.traits | spots[0].unseen)
        if "returns" in verb.flags and act.who.kind == p.ACTOR and cards.whose is None and spots[0].common:
            cards = replace(cards, whose=Who())
        return self.cards(cards, needs, ANYWHERE, False)

    def is_among_those_seen(self, cards: Selector, act: Act) -> bool:
        """In "look at their hand and choose a card", the card is one of those."""
        last = self.pronouns.mentions[-1] if self.pronouns.mentions else None
        if last is None or last.act is None or not last.several or "looks" not in last.act.verb.flags:
            return False
        is_theirs = last.act.targets[0].whose is not None or last.act.actor.kind != p.ACTOR
        is_for_them = act.verb is choices.choose or (act.verb is moving.discard and is_theirs)
        is_bare = cards.pool == p.IN_PLACES and not cards.places and cards.whose is None and is_chosen(cards)
        return is_for_them and is_bare and act.actor.kind == p.ACTOR

    def is_about_bodies(self, act: Act) -> bool:
        return not act.modifiers or any(each.kind == p.BONUS or each.kind >= p.FIRST_OWN_KIND for each in act.modifiers)

    def cards(self, cards: Selector, needs: int = 0, places: int = ANYWHERE, is_subject: bool = False) -> Selector:
        is_test = self.reads_faces(cards) and not cards.limits
        if cards.pool in PRONOUNS:
            cards = self.pronouns.settle(
                cards, needs | (self.words.bodies if cards.limits else 0), places, is_subject, is_test
            )
        if cards.as_named and not self.has_word:
            raise TextError('Nothing has been named. Put "Name a …" first.')
        limits = tuple(replace(it, against=it.against and self.amount(it.against)) for it in cards.limits)
        cards = replace(cards, count=cards.count and self.amount(cards.count), limits=limits)
        cards.like = tuple(map(self.likeness, cards.like))
        cards.relations = tuple(replace(it, to=it.to and self.anchor(it.to)) for it in cards.relations)
        cards.group = cards.group and replace(cards.group, size=self.amount(cards.group.size))
        self.check_possible(cards)
        if cards.pool not in (p.IN_PLACES, p.TOP, p.BOTTOM):
            return replace(cards, whose=self.whose(cards.whose), secret=self.reads_faces(cards))
        cards = replace(cards, places=cards.places or self.words.usual_places or 1 << self.words.places[0].place)
        spots = [self.words.spot(place) for place in places_in(cards.places)]
        hidden = mask_of([spot.place for spot in spots if spot.hidden])
        whose = self.whose(cards.whose, not hidden)
        if whose is not None and not spots[0].owned:
            self.dead.append("Cards there belong to nobody.")
            whose = None
        if hidden & ~self.shown and self.reads_faces(cards) and cards.how in (p.ALL, BARE) and not self.words.refereed:
            raise TextError(
                'Those cards are hidden, so the table can\'t tell which they are. Say just "card", or reveal them.'
            )
        is_usual = whose == Who(p.EACH_PLAYER if spots[0].common else p.ACTOR)
        return replace(cards, whose=None if is_usual else whose, secret=bool(hidden) and self.reads_faces(cards))

    def anchor(self, cards: Selector) -> Selector:
        return self.measured(self.cards(cards)) if self.words.related_by_face else self.cards(cards)

    def likeness(self, like: p.Likeness) -> p.Likeness:
        limits = tuple(replace(it, against=it.against and self.amount(it.against)) for it in like.kind.limits)
        cards = like.cards and self.measured(self.cards(replace(like.cards, how=p.ALL)))
        return replace(like, kind=replace(like.kind, limits=limits), cards=cards)

    def reads_faces(self, cards: Selector) -> bool:
        traits = (cards.traits | cards.any_of | cards.none_of) & ~self.words.open_traits
        if cards.relations and self.words.related_by_face:
            return True
        return bool(traits or cards.limits or cards.as_named or cards.ranked_by != UNSET or cards.like or cards.group)

    def check_possible(self, cards: Selector) -> None:
        holds = [self.words.spot(place).holds for place in places_in(cards.places)] or [0]
        lies_there = any(
            not kinds or any(self.pronouns.could_be(cards.traits, 1 << bit) for bit in places_in(kinds))
            for kinds in holds
        )
        if not self.pronouns.could_be(cards.traits, 0) or cards.traits & cards.none_of or not lies_there:
            self.dead.append("It names a kind of card that can never be there for that to be done to it.")

    # Amounts, conditions and modifiers.

    def amount(self, amount: Amount) -> Amount:
        if amount.source == p.THE_ROLL and amount.label:
            if self.is_in_an_act and not self.has_rolled:
                self.first.append(Act(choices.roll, amount=Amount(int(amount.label)), key=amount.key))
                self.has_rolled = True
            amount = replace(amount, label="", key=UNSET)
        if amount.source == p.THE_ROLL and not self.has_rolled:
            raise TextError('No die has been rolled. Put "Roll a die." first.')
        if amount.source == p.IT_WAS_DONE and not self.has_acted:
            raise TextError('"If you do" must follow something that you do.')
        if amount.source == p.THAT_MANY:
            if self.counted is not None:
                self.counted.counts = True
            elif not self.has_amount:
                raise TextError('"That many" needs a number before it.')
        cards = amount.cards
        if cards is not None and amount.source == p.DEPTH:
            cards = replace(self.cards(replace(cards, how=p.CHOSEN)), how=p.ALL)
        elif cards is not None:
            is_stat = amount.source == p.CARD_STAT
            cards = self.cards(replace(cards, how=p.ALL), self.words.bodies if is_stat else 0)
            if amount.source != p.CARD_COUNT and amount.source != p.COUNTERS:
                cards = self.measured(cards)
        amount = replace(amount, operands=tuple(map(self.amount, amount.operands)))
        return replace(amount, cards=cards, who=self.who(amount.who), plus=amount.plus and self.amount(amount.plus))

    def measured(self, cards: Selector) -> Selector:
        if cards.pool not in (p.IN_PLACES, p.TOP, p.BOTTOM):
            return replace(cards, secret=True)
        if any(self.words.spot(place).hidden for place in places_in(cards.places & ~self.shown)):
            if self.words.refereed:
                return replace(cards, secret=True)
            raise TextError("Those cards are hidden, so the table can't add them up. Reveal them first.")
        return cards

    def condition(self, condition: Condition) -> Condition:
        they, cards = self.they, condition.amount.cards
        self.counted_cards = cards if cards is not None and cards.pool == p.IN_PLACES else self.counted_cards
        self.they = THEY if condition.for_some else they
        amount, against = self.amount(condition.amount), condition.against and self.amount(condition.against)
        is_of_one = amount.cards is not None and amount.cards.pool == p.IN_PLACES and condition.low == 1
        self.pronouns.has_tested |= is_of_one and amount.cards is not None and amount.cards.whose is None
        if condition.for_some:
            self.they = they
        elif (who := amount.cards.whose if amount.cards else amount.who) and who.kind == p.NEXT_PLAYER:
            self.they = who
        return replace(condition, amount=amount, against=against, parts=tuple(map(self.condition, condition.parts)))

    def modifier(self, modifier: Modifier) -> Modifier:
        phrases = [*self.words.modifiers.items(), *self.words.player_modifiers.items()]
        alike = [phrase for phrase, preset in phrases if preset.kind == modifier.kind]
        if modifier.amount.source != p.FIXED and modifier.kind != p.BONUS and alike and not any(map(has_amount, alike)):
            raise TextError('"For each" needs a plain number to multiply.')
        about = modifier.about and replace(modifier.about, whose=self.whose(modifier.about.whose))
        return replace(modifier, amount=self.amount(modifier.amount), about=about)

    def standing(self, act: Act, gates: tuple[Condition, ...]) -> list[Modifier]:
        """The modifiers of a sentence that holds for as long as its card is in play."""
        group, who = act.targets[0] if act.targets else None, None
        if group is None:
            who = self.acting(replace(act.actor, kind=p.EACH_PLAYER) if act.actor.kind == SOME_PLAYER else act.actor)
            self.actor = Who()
        elif group.pool == p.IN_PLACES:
            # It is only ever asked about cards in play, whatever place it names.
            shown, self.shown = self.shown, ANYWHERE
            group, self.shown = self.cards(replace(group, how=p.ALL)), shown
        else:
            group = self.cards(group, is_subject=True)
            if self.is_about_bodies(act) and not self.pronouns.could_be(self.card.traits, self.words.bodies):
                self.dead.append("That can never be true of this card.")
        # Only its own player is asked whether a card can be played, so that may go by their hand.
        self.shown |= (1 << IN_HAND) * (bars_this(act) and Who(p.NEXT_PLAYER) not in parts_of(gates))
        gates = tuple(filterfalse(is_in_play, map(self.condition, gates)))
        return [replace(self.modifier(each), group=group, who=who, gates=gates) for each in act.modifiers]


def is_picked_by(mention: Mention, act: Statement | None) -> bool:
    return mention.act is act and isinstance(act, Act) and any(it.how == p.CHOSEN for it in act.targets)


def is_about_the_roll(condition: Condition) -> bool:
    return (condition.parts[0] if condition.parts else condition).amount.source == p.THE_ROLL


def searches(statement: Statement) -> Selector | None:
    """The deck that an act looks through, if it does."""
    targets = statement.targets if isinstance(statement, Act) else ()
    return next(
        (it for it in targets if it.pool == p.IN_PLACES and it.places >> IN_DECK & 1 and it.how != p.AT_RANDOM), None
    )

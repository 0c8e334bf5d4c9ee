"""Where a sentence's cards lie, and whether the table may know what they are."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_DISCARD, IN_PLAY
from cardwright.effects.program import (
    UNSET,
    Act,
    Selector,
    Who,
)
from cardwright.effects.script import is_chosen, is_plural
from cardwright.effects.verbs import choices, moving
from cardwright.language.errors import Misread, TextError, Unclear
from cardwright.language.parts import is_you
from cardwright.language.resolving.players import Players
from cardwright.language.resolving.pronouns import ANYWHERE
from cardwright.language.shapes.shape import BARE
from cardwright.language.vocabulary import mask_of, places_in

PRONOUNS = (p.IT, p.THEM, p.SHOWN)


class Cards(Players):
    def where(self, cards: Selector, act: Act) -> Selector:
        sources = self.sources(act)
        if "returns" in act.verb.flags and act.place == IN_PLAY and IN_DISCARD in sources:
            sources = (IN_DISCARD,)
        return cards if cards.places or cards.pool in PRONOUNS else replace(cards, places=1 << sources[0])

    def sources(self, act: Act) -> tuple[int, ...]:
        return (
            self.words.spot(act.place).sources if act.place != UNSET and act.targets else self.words.sources(act.verb)
        )

    def target(self, cards: Selector, act: Act, is_subject: bool) -> Selector:
        verb, sources = act.verb, self.sources(act)
        if self.is_among_those_seen(cards, act):
            cards = replace(cards, pool=p.SHOWN)
        elif cards == Selector(p.IT) and self.counted_cards and self.is_the_one_found(self.counted_cards, act):
            # In "if your opponent has an alien, destroy it", it is one of those.
            whose = self.counted_cards.whose
            cards = replace(self.counted_cards, how=p.CHOSEN, whose=Who() if whose == act.actor else whose)
        elif cards.pool == p.SHOWN and cards.places and not self.pronouns.has_several():
            cards = replace(cards, pool=p.IN_PLACES)
        elif cards.pool == p.SHOWN and is_chosen(cards) and self.counted_cards and not self.pronouns.has_several():
            # In "each player with 4 or more cards in hand discards one of them", they are those cards.
            cards = replace(self.counted_cards, how=cards.how, count=cards.count)
        if cards.whose is not None and cards.whose.kind < 0 and cards.ranked_by != UNSET:
            # The cheapest card on some player's field is the cheapest of theirs.
            cards = replace(cards, whose=self.who(cards.whose))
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
            if cards.pool == p.THIS:
                # Another card may have put it in a deck first, where its own text can't reach it.
                places &= ~mask_of([it.place for it in self.words.places if it.is_a_record or (it.hidden and it.pile)])
            if cards.pool == p.OTHER_PARTY and "returns" in verb.flags and self.words.duel and act.who == Who():
                self.dead.append('The other card isn\'t yours. Say "this", or "its owner\'s hand".')
            return replace(cards, places=0 if cards.pool == p.SHOWN else places)
        cards = self.where(replace(cards, how=p.CHOSEN) if cards.how == BARE else cards, act)
        if cards.places & ~mask_of(sources):
            raise Misread("That can't be done to cards in that place.")
        cards = self.apart(cards)
        spots = [self.words.spot(place) for place in places_in(cards.places)]
        if not any(spot.hidden for spot in spots) or (is_chosen(cards) and act.place in (UNSET, 0)):
            cards = replace(cards, traits=cards.traits | needs)
        if "looks" in verb.flags:
            cards = replace(cards, traits=cards.traits | spots[0].unseen)
        if "returns" in verb.flags and act.who.kind == p.ACTOR and cards.whose is None and spots[0].common:
            cards = replace(cards, whose=Who())
        return self.cards(cards, needs, ANYWHERE, False)

    def is_the_one_found(self, found: Selector, act: Act) -> bool:
        """Where no card but this one has been named, harm is meant for the card that a condition found."""
        if not (self.pronouns.mentions or self.card.stays):
            return True
        harms = not act.modifiers and (act.verb.leaves or act.place != UNSET or act.verb is moving.take_control)
        if not (harms and self.has_found and self.is_in_an_act) or any(
            it.pool != p.THIS and not it.weak for it in self.pronouns.mentions
        ):
            return False
        if not self.words.duel or (found.whose and is_you(found.whose)):
            return False
        return not found.other or bool(found.whose)

    def apart(self, cards: Selector) -> Selector:
        """ "Another" is other than the card last named, if it could be that one."""
        if p.Relation(p.APART) not in cards.relations:
            return cards
        cards = replace(cards, relations=tuple(it for it in cards.relations if it != p.Relation(p.APART)))
        strong = (it for it in self.pronouns.mentions if not it.weak)
        last = [None, *strong][-1]
        if last is None or last.pool != p.IN_PLACES or not last.places & cards.places:
            return cards
        named = last.act.targets[-1] if last.act and last.act.targets else None
        is_of_this = self.card.stays and (named is None or named.other)
        is_anothers = last.weak or (last.act is not None and last.act.actor.kind != p.ACTOR)
        sides = {is_you(it.whose) for it in (named, cards) if it and it.whose and not is_anothers}
        if is_of_this or len(sides) > 1 or not self.pronouns.could_be(last.traits, cards.traits):
            return cards
        if last.act and is_plural(last.act.actor) and cards.whose not in (Who(), Who(p.THAT_PLAYER)):
            raise Unclear('Each player has their own. Say "each player … their other cards".')
        others = p.Relation(p.APART, Selector(p.THEM if last.several else p.IT))
        return replace(cards, other=self.card.stays, relations=(*cards.relations, others))

    def is_among_those_seen(self, cards: Selector, act: Act) -> bool:
        """In "look at their hand and choose a card", the card is one of those."""
        last = self.pronouns.mentions[-1] if self.pronouns.mentions else None
        if last is None or last.act is None or not last.several or act.actor.kind != p.ACTOR:
            return False
        if cards.pool != p.IN_PLACES or cards.places or cards.whose is not None:
            return False
        flags = last.act.verb.flags
        if act.verb is moving.put and flags & {"looks", "reveals"} and not self.words.refereed:
            return bool(last.places & mask_of(self.sources(act))) and last.places != 1 << act.place
        is_theirs = "looks" in flags and (last.act.targets[0].whose is not None or last.act.actor.kind != p.ACTOR)
        is_for_them = (act.verb is choices.choose and "looks" in flags) or (act.verb is moving.discard and is_theirs)
        return is_for_them and is_chosen(cards)

    def is_about_bodies(self, act: Act) -> bool:
        return not act.modifiers or any(each.kind == p.BONUS or each.kind >= p.FIRST_OWN_KIND for each in act.modifiers)

    def cards(self, cards: Selector, needs: int = 0, places: int = ANYWHERE, is_subject: bool = False) -> Selector:
        is_test = self.reads_faces(cards) and not cards.limits
        if (
            cards.pool
            and (cards.traits | cards.any_of | cards.none_of) & self.words.only_in_play
            and self.has_left(cards)
        ):
            self.dead.append('That card has left play by then. Ask first, as in "Choose a creature. If it is …".')
        if cards.pool in PRONOUNS:
            cards = self.pronouns.settle(
                cards, needs | (self.words.bodies if cards.limits else 0), places, is_subject, is_test
            )
        if cards.as_named and not self.has_word:
            raise TextError('Nothing has been named. Put "Name a …" first.')
        limits = tuple(replace(it, against=it.against and self.amount(it.against)) for it in cards.limits)
        cards = replace(cards, count=cards.count and self.amount(cards.count), limits=limits)
        cards.like = tuple(map(self.likeness, cards.like))
        relations = (it for it in cards.relations if it != p.Relation(p.APART))
        cards.relations = tuple(replace(it, to=it.to and self.anchor(it.to, it.kind)) for it in relations)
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
        if self.words.duel and self.actor == whose == Who(p.NEXT_PLAYER) and not spots[0].common:
            # In "your opponent loses 1 health for each card in your opponent's hand", they are one player.
            whose = Who()
        is_usual = whose == Who(p.EACH_PLAYER if spots[0].common else p.ACTOR)
        return replace(cards, whose=None if is_usual else whose, secret=bool(hidden) and self.reads_faces(cards))

    def has_left(self, cards: Selector) -> bool:
        last = [it for it in self.pronouns.mentions if not it.weak and (cards.pool != p.THIS or it.pool == p.THIS)][-1:]
        return any(self.is_gone if it.pool == p.THIS else not it.places >> IN_PLAY & 1 for it in last)

    def anchor(self, cards: Selector, kind: int) -> Selector:
        return self.measured(self.cards(cards)) if self.words.related_by_face and kind != p.APART else self.cards(cards)

    def likeness(self, like: p.Likeness) -> p.Likeness:
        limits = tuple(replace(it, against=it.against and self.amount(it.against)) for it in like.kind.limits)
        cards = like.cards and self.measured(self.cards(replace(like.cards, how=p.ALL)))
        return replace(like, kind=replace(like.kind, limits=limits), cards=cards)

    def reads_faces(self, cards: Selector) -> bool:
        traits = (cards.traits | cards.any_of | cards.none_of) & ~self.words.open_traits
        if self.words.related_by_face and any(it.kind != p.APART for it in cards.relations):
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

    def measured(self, cards: Selector) -> Selector:
        if cards.pool not in (p.IN_PLACES, p.TOP, p.BOTTOM):
            return replace(cards, secret=True)
        if any(self.words.spot(place).hidden for place in places_in(cards.places & ~self.shown)):
            if self.words.refereed:
                return replace(cards, secret=True)
            raise TextError("Those cards are hidden, so the table can't add them up. Reveal them first.")
        return cards

"""Who "you", "they" and "its controller" are."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNSET,
    Act,
    Selector,
    Who,
)
from cardwright.effects.script import is_plural
from cardwright.effects.verbs import choices
from cardwright.language.errors import TextError
from cardwright.language.resolving.pronouns import ANYWHERE
from cardwright.language.resolving.scope import Scope
from cardwright.language.shapes.nouns import THEY
from cardwright.language.shapes.shape import SOME_PLAYER


class Players(Scope):
    def acting(self, who: Who) -> Who:
        actor = self.who(who, True)
        self.actor = actor
        if actor.kind != p.ACTOR:
            self.they = THEY if is_plural(actor) else actor
        return actor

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
                return self.who(Who(p.ITS_OWNER, alone=True), True) if self.has_named_an_owner() else Who(p.NEXT_PLAYER)
            if self.they is None and not self.is_in_an_act:
                return Who(p.NEXT_PLAYER) if self.words.duel and not self.card.neutral else Who()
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
            if any(it.several and it.act and not it.weak for it in self.pronouns.mentions[-1:]) and is_actor_word:
                self.dead.append('Those cards may have several players. Say "each player", or "for each".')
            return self.opposite() if card.pool == p.OTHER_PARTY and self.words.duel else Who(who.kind)
        return Who() if who.kind == p.YOU and self.actor.kind == p.ACTOR else who

    def has_named_an_owner(self) -> bool:
        """As "return a creature to its owner's hand" does."""
        acts = [it.act for it in self.pronouns.mentions[-1:] if it.act and not it.several]
        return any(it.who.kind == p.ITS_OWNER and it.targets[0].places == 1 and not it.targets[0].whose for it in acts)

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

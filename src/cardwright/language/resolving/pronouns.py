"""What an ability has named so far, and which of it a pronoun means: the last card that the verb could act on."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Selector
from cardwright.language.errors import Misread, TextError, Unclear
from cardwright.language.vocabulary import CardType, Vocabulary

ANYWHERE = -1


@dataclass
class Mention:
    """Some cards: their traits and `places` as far as the text tells, and the `act` that named them, if one did.

    A `weak` one was only brought up, as a card that is drawn is. An `unsure` one's act may not happen.
    """

    traits: int
    places: int = ANYWHERE
    act: Act | None = None
    pool: int = p.IN_PLACES
    sentence: int = 0
    weak: bool = False
    unsure: bool = False
    several: bool = False


def is_of_a_number(mention: Mention) -> bool:
    """As "2 cards" is, which "it" can't mean. A pair or a pile has several cards too, and is "it"."""
    cards = mention.act.targets[-1] if mention.several and mention.act and mention.act.targets else None
    return cards is not None and (cards.group.total != p.UNSET if cards.group else cards.count is not None)


class Pronouns:
    def __init__(self, words: Vocabulary, card: CardType, dead: list[str]) -> None:
        self.dead = dead
        self.words = words
        self.card = card
        self.mentions: list[Mention] = []
        self.sentence = 0
        # A condition or another option has spoken of some card, so "it" may not be the card that says so.
        self.has_tested = False

    def could_be(self, traits: int, more: int) -> bool:
        return all((sort & (traits | more)).bit_count() < 2 for sort in self.words.exclusive)

    def settle(self, pronoun: Selector, needs: int, places: int, is_subject: bool, is_test: bool) -> Selector:
        """A pronoun for a card with the traits `needs`, in one of `places`."""
        if pronoun.pool == p.SHOWN:
            return self.among_shown(pronoun)
        suited = self.suited(pronoun, needs, places)
        if pronoun.hint:
            # "That creature" is seldom the card that says so.
            suited = [it for it in suited if it.pool != p.THIS] or suited
        if pronoun.pool == p.IT and self.words.refereed and any(not it.several and not it.weak for it in suited):
            suited = [it for it in suited if not is_of_a_number(it)]
        strong = [it for it in suited if not it.weak]
        gone = [it for it in self.mentions if not (it.act or it.weak or it.places & places)]
        if gone and not strong and not (pronoun.hint and suited):
            self.dead.append('"It" has left play by then. For the card itself, say "this".')
            suited = strong = gone
        weak_will_do = not strong or (strong[-1].pool == p.THIS and (is_test or places != ANYWHERE))
        found = suited if weak_will_do and suited and suited[-1].act else strong or suited
        if is_subject and len(found) > 1 and found[-1].pool == p.OTHER_PARTY and not pronoun.hint:
            found = found[:-1]
        if not found:
            return self.this_card(pronoun, needs)
        self.check_clear(pronoun, found)
        meant = found[-1]
        chosen = [it for it in found if it.act and "picks" in it.act.verb.flags and not it.several]
        if pronoun.pool == p.THEM and len(chosen) > 1 and chosen[-1] is meant:
            raise TextError('"Them" can\'t mean cards that were chosen one by one. Act on each as you name it.')
        if meant.pool in (p.THIS, p.OTHER_PARTY) and not (meant.act and meant.unsure):
            return replace(pronoun, pool=meant.pool, hint=0)
        if meant.several and meant.act and pronoun.pool == p.THEM and pronoun.hint > 0 and pronoun.hint & ~meant.traits:
            # After "reveal 4 cards", "the creatures" are only some of them.
            return self.among_shown(replace(pronoun, pool=p.SHOWN, how=p.ALL, traits=pronoun.hint, hint=0))
        is_of_several = meant.several and meant.act and meant.act.amount.number > 1 and not meant.act.targets
        if is_of_several and pronoun.pool == p.IT:
            self.dead.append('"It" follows several cards. Say "this", "them" or "one of them".')
        self.keep_for(found)
        plain = [it for it in self.suited(replace(pronoun, hint=0), needs, places) if not it.weak or it is meant]
        # After "choose a row", "it" is the whole row.
        is_whole = meant.act and "points" not in meant.act.verb.flags and meant.traits & self.words.collective
        is_all = pronoun.pool == p.THEM or (is_whole and not pronoun.traits & self.words.collective)
        pool = p.THEM if meant.several and is_all else p.IT
        is_plain = bool(plain) and plain[-1] is meant and not (meant.weak and len(plain) > 1)
        return replace(pronoun, pool=pool, hint=0 if is_plain else pronoun.hint)

    def suited(self, pronoun: Selector, needs: int, places: int) -> list[Mention]:
        wanted = needs | max(0, pronoun.hint)
        return [it for it in self.mentions if it.places & places and self.could_be(it.traits, wanted)]

    def this_card(self, pronoun: Selector, needs: int) -> Selector:
        if self.has_tested:
            raise Unclear('"It" could be this card, or another that the text speaks of. Say which.')
        if pronoun.pool == p.IT and not pronoun.hint and self.card.stays and self.could_be(self.card.traits, needs):
            return replace(pronoun, pool=p.THIS)
        if self.mentions:
            raise TextError('"It" has no card that this could be done to. Say which card.')
        raise Misread('"It" needs a card named before it. For the card itself, say "this".')

    def check_clear(self, pronoun: Selector, found: list[Mention]) -> None:
        rivals = [it.act for it in found if it.act and it.sentence == found[-1].sentence < self.sentence]
        picked = [act for act in rivals if "picks" in act.verb.flags]
        # Of the options of one choice, only one names anything.
        if (
            len(rivals) > 1
            and not all(it.unsure for it in found[-len(rivals) :])
            and picked
            and picked[-1] is rivals[-1]
            and rivals[-1].targets[0].pool != p.SHOWN
        ):
            raise Unclear('"It" can be read in two ways, since two cards were named. Act on each as you name it.')

    def keep_for(self, found: list[Mention]) -> None:
        """Have the act that named the card keep it; and if that may not happen, the one before it too."""
        at = next(at for at, it in enumerate(self.mentions) if it is found[-1])
        if any(it.act and it.act.names for it in self.mentions[at + 1 :]):
            raise TextError('"It" can be read in two ways, since it has already meant another card. Say which.')
        for mention in reversed(found):
            if mention.act:
                mention.act.names = True
            if not mention.unsure:
                break

    def among_shown(self, pronoun: Selector) -> Selector:
        for mention in reversed(self.mentions):
            if mention.act and mention.several and not any(it.pool == p.SHOWN for it in mention.act.targets):
                mention.act.shows = True
                return pronoun
        raise Misread('"The rest" and "one of them" need several cards that were looked at, revealed or drawn.')

    def has_other_card(self) -> bool:
        return any(mention.pool != p.THIS for mention in self.mentions)

    def has_several(self) -> bool:
        return any(mention.act and mention.several for mention in self.mentions)

"""Small words that the grammar passes over or flattens, held against what their sentence was read as.

"Of your choice" adds nothing to "Destroy a creature", but it does to "Your opponent discards a card". Each cue is
some words as they were written, and what must then change in the reading. Where that isn't plain, it is refused.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import Act, Selector, Trigger, Who
from cardwright.effects.script import is_chosen, is_plural, parts_of
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, is_apart, is_this, is_you
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.joining import is_a_ban
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, ONE_BY_ONE, THEM, THEY, THIS, YOU
from cardwright.language.shapes.shape import BARE, SOME_OTHER_PLAYER, SOME_PLAYER, STATES, UNSAID
from cardwright.language.shapes.variables import each_of, rewritten
from cardwright.language.tokens import plain
from cardwright.language.vocabulary import CardType, Vocabulary, places_in

RIVAL = Who(p.NEXT_PLAYER)
TAKES_AWAY = (moving.discard, moving.destroy)
STAT_VERBS = (numbers.set_stat, numbers.double_stat, numbers.halve_stat)
# The words for each of the parts that a game's `parts_played` may name.
PARTS = {
    "attacker": "attacker|the attacking (?!player)[a-z]+",
    "defender": "defender|the (?:defending|attacked) (?!player)[a-z]+",
}
AND_UP = re.compile(r"\W*[a-z]+\.? ?1 ?(?:\+|(?:and|or) [a-z]+)(?!.*\b(?:also|too|as well|addition))", re.IGNORECASE)
SAY_WHO = 'That could be either player. Say "you", "your opponent" or "that player".'


@dataclass(frozen=True)
class Said:
    """A sentence as it was written, in small letters; what it was read as; and the sentences before it."""

    text: str
    line: Line
    before: tuple[Line, ...]
    words: Vocabulary
    card: CardType

    def has(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.text))

    @property
    def trigger(self) -> Trigger | None:
        """Its own, or the one that it follows."""
        return next((it.triggers[0] for it in (self.line, *self.before[::-1]) if it.triggers), None)

    def with_acts(self, change: Callable[[Act], Iterable[Act]]) -> Line:
        """With each act replaced by some."""
        return self.with_bodies(
            lambda body: tuple(each for it in body for each in (change(it) if isinstance(it, Act) else [it]))
        )

    def with_bodies(self, change: Callable[[Body], Body]) -> Line:
        def changed(part: Any) -> Any:
            if isinstance(part, p.Modes):
                return replace(part, options=tuple(map(change, part.options)))
            return replace(part, body=change(part.body)) if hasattr(part, "body") else part

        return rewritten(self.line, changed)


Heed = Callable[[Said], Line | None]
CUES: list[tuple[re.Pattern[str], Heed]] = []


def cue(pattern: str) -> Callable[[Heed], Heed]:
    """Its function gives the line as it should be, or None if it is right as it is."""

    def define(heed: Heed) -> Heed:
        CUES.append((re.compile(rf"\b(?:{pattern})\b"), heed))
        return heed

    return define


def heeded(texts: Iterable[str], lines: Iterable[Line], words: Vocabulary, card: CardType) -> list[Line]:
    done, text = list[Line](), ""
    for written, line in zip(texts, lines, strict=True):
        if line.level and line.level.low == 1 and AND_UP.match(written):
            done = list(map(at_no_higher_level, done))
        if done and "can" not in text:
            done[-1] = explained_by(line, done[-1], words)
        text = " ".join(plain(written).lower().split())
        for pattern, heed in CUES:
            if pattern.search(text):
                line = heed(Said(text, line, tuple(done), words, card)) or line
        done.append(line)
    return done


def at_no_higher_level(line: Line) -> Line:
    """Beside "Level 1 and up", a bare "Level 0" is for that level alone."""
    is_for_all = line.level is not None and line.level.low <= 0 and line.level.high == p.UNBOUNDED
    return replace(line, level=replace(line.level, high=0)) if line.level and is_for_all else line


def picks(act: Act) -> bool:
    return len(act.targets) > 0 and (is_chosen(act.targets[0]) or act.targets[0].how == BARE)


def is_hidden(act: Act, words: Vocabulary) -> bool:
    places = places_in(act.targets[0].places) or words.sources(act.verb)[:1]
    return any(words.spot(place).hidden for place in places)


# Who chooses.


@cue(
    r"(?<!player )(?<!opponent )(?<!opp )of (?:your|ur) (?:own )?(?:choice|choosing)|(?<=, )(?:you|u) (?:choose|pick)$"
)
def chosen_by_you(said: Said) -> Line | None:
    acts = list(filter(picks, every(Act, said.line)))
    if not acts or any(is_you(it.actor) for it in acts) or every(p.Modes, said.line) or said.has("tie[sd]?"):
        return None
    last = acts[-1]
    if is_plural(last.actor) or last.verb not in TAKES_AWAY:
        raise Unclear("You can't choose for another player. Say what you do, as in \"Destroy an opponent's card.\"")
    if is_hidden(last, said.words) and not any("looks" in it.verb.flags for it in every(Act, *said.before, said.line)):
        raise Unclear('You can\'t see those cards. Say "at random", or have them revealed first.')
    own = replace(last, actor=Who(), targets=(replace(last.targets[0], whose=last.actor),))
    return said.with_acts(lambda act: [own if act == last else act])


@cue(r"(?:their|his or her|\w+'s) (?:own )?(?:choice|choosing)|they (?:pick|choose)$")
def chosen_by_them(said: Said) -> Line | None:
    acts = list(filter(picks, every(Act, said.line)))
    if not acts or not all(is_you(it.actor) for it in acts) or every(p.Modes, said.line) or said.has("tie[sd]?"):
        return None
    last = acts[-1]
    cards, whose = last.targets[0], last.targets[0].whose
    is_theirs = whose is not None and not is_you(whose)
    if not is_theirs and not said.has(r"(?:opponent|opp|player)'s (?:choice|choosing)"):
        return None
    chooser = whose if whose is not None and is_theirs else RIVAL if said.words.duel else Who(SOME_OTHER_PLAYER)
    is_plain = len(last.targets) == 1 and not (last.optional or last.whole) and said.words.has("deck")
    if not is_plain or (not is_theirs and is_hidden(last, said.words)):
        raise Unclear('Have that player choose first, as in "Your opponent chooses a card. Destroy it."')
    if is_theirs and last.verb in TAKES_AWAY:
        steps = [replace(last, actor=chooser, targets=(replace(cards, whose=Who()),))]
    else:
        places = cards.places or 1 << said.words.sources(last.verb)[0]
        is_yours = whose is not None or not said.words.spot(places.bit_length() - 1).common
        among = replace(cards, places=places, whose=Who() if is_theirs else YOU if is_yours else None)
        steps = [Act(choices.choose, chooser, (among,)), replace(last, targets=(THEM if cards.count else IT,))]
    return said.with_acts(lambda act: steps if act == last else [act])


# Which cards.


@cue("another|others?|different|second|else|rest")
def other_than_it(said: Said) -> Line | None:
    """Once another card has been named, "other" is other than that one. The resolver knows whether one has."""
    if said.has("other than this") or not said.words.has("deck"):
        return None

    acts = every(Act, *said.before, said.line)

    def apart(act: Act) -> list[Act]:
        if len(act.targets) != 1 or not (cards := act.targets[0]).other or cards.pool or is_apart(cards):
            return [act]
        earlier = [it for it in acts[: acts.index(act)] if it.targets]
        if not earlier and (said.card.stays or said.trigger is None):
            return [act]
        last = earlier[-1] if earlier else None
        group = last.targets[0] if last and last.modifiers else THIS
        if act.modifiers and cards.how == group.how == p.ALL and not (group.pool or group.other):
            return [replace(act, targets=(outside(group, cards, said.card),))]
        return [replace(act, targets=(replace(cards, relations=(*cards.relations, p.Relation(p.APART))),))]

    return said.with_acts(apart)


def outside(group: Selector, cards: Selector, card: CardType) -> Selector:
    """In "Aliens have +2 attack. Other creatures have -1 attack.", the others are those that aren't aliens."""
    own = group.traits & ~cards.traits
    if cards.traits & ~group.traits or (group.whose and cards.whose and not own):
        return cards
    if own.bit_count() == 1 and group == Selector(traits=group.traits, places=group.places, whose=cards.whose):
        return replace(cards, other=False, none_of=cards.none_of | own)
    if card.stays and not card.neutral and group == replace(cards, other=False):
        return cards
    raise Unclear('"Other" could be other than this card, or than those just named. Say which cards, as in "non-…".')


@cue(r"(?:on|from) (?:each|every|both) (?:other )?(?:side|player|opponent)s?|each player's|both players'?")
def one_from_each_side(said: Said) -> Line | None:
    is_of_sides = said.has("(?:each|both) sides?")
    owners = [it.targets[0].whose for it in every(Act, said.line) if picks(it) and is_you(it.actor)]
    if not said.words.duel and said.has("from (?:each|every)") and any(it and not is_you(it) for it in owners):
        raise Unclear('For one from each player, say what each does, as in "Each other player discards a card."')

    def for_both(act: Act) -> list[Act]:
        if len(act.targets) != 1 or not is_you(act.actor) or act.targets[0].how in (p.ALL, p.ALL_BUT):
            return [act]
        cards = act.targets[0]
        if cards.pool or not (cards.whose == Who(p.EACH_PLAYER) or (is_of_sides and cards.whose is None)):
            return [act]
        return [replace(act, targets=(replace(cards, whose=whose),)) for whose in (YOU, RIVAL)]

    return said.with_acts(for_both) if said.words.duel else None


@cue("discards? (?:[\\w+]+ ){1,3}enemy")
def from_play(said: Said) -> Line | None:
    """An enemy is in play, though what is discarded is usually in a hand."""

    def in_play(act: Act) -> list[Act]:
        cards = act.targets[0] if act.verb is moving.discard else THIS
        if cards.pool or cards.places or not cards.traits or cards.whose is None or is_you(cards.whose):
            return [act]
        return [replace(act, targets=(replace(cards, places=1 << IN_PLAY),))]

    return said.with_acts(in_play)


@cue("(?:target|an?|one|1|another) (?:player|opponent|opp)")
def all_of_one_players(said: Said) -> Line | None:
    """All the cards that a player controls are one player's, who is chosen first."""

    def chosen_first(act: Act) -> list[Act]:
        cards = act.targets[0] if act.targets else THIS
        if (
            cards.how != p.ALL
            or cards.whose is None
            or cards.whose.kind >= 0
            or (act.modifiers and act.until == UNSAID)
        ):
            return [act]
        among = Who(p.EACH_PLAYER if cards.whose.kind == SOME_PLAYER else p.EACH_OTHER_PLAYER)
        theirs = replace(act, targets=(replace(cards, whose=THEY), *act.targets[1:]))
        return [act] if act.optional or act.whole else [Act(choices.choose_player, act.actor, who=among), theirs]

    return said.with_acts(chosen_first)


@cue("(?:owner|controller)'?s'? turn")
def in_its_players_turn(said: Said) -> Line | None:
    """What happens to all creatures in their owner's turn happens only to that player's."""
    groups = [it for act in every(Act, said.line) for it in act.targets if not it.pool and it.how == p.ALL]
    if not said.line.is_for_its_owner or all(it.whose for it in groups):
        return None
    if not said.card.neutral:
        raise Unclear('That could be the turn of either card\'s player. Say "your turn" or "your opponent\'s turn".')
    return each_of(said.line, Selector, lambda it: replace(it, whose=it.whose or YOU) if it in groups else it)


@cue("all|every|each")
def on_every_field(said: Said) -> Line | None:
    """On a card that happens to the whole table, "all red cards" are everyone's."""

    def everyones(act: Act) -> list[Act]:
        is_unowned = [(it.pool, it.how, it.whose, it.places & ~1) for it in act.targets] == [(0, p.ALL, None, 0)]
        lies = said.words.spot(act.place).sources if act.place != p.UNSET else said.words.sources(act.verb)
        if not is_unowned or act.actor != Who() or lies[:1] != (IN_PLAY,):
            return [act]
        return [replace(act, targets=(replace(act.targets[0], whose=Who(p.EACH_PLAYER)),))]

    return said.with_acts(everyones) if said.card.for_all and not said.has("you|u|your|ur") else None


@cue("|".join(PARTS.values()))
def by_its_part(said: Said) -> Line | None:
    """The attacker is one of a trigger's two cards, whichever was named last."""
    trigger = said.trigger
    parts = said.words.parts_played.get(trigger.event) if trigger else None
    named = [part for part in parts or () if said.has(PARTS[part])]
    if trigger is None or parts is None or len(named) != 1:
        return None
    is_subject = named[0] == parts[0]
    if is_subject != is_this(trigger.subject):
        return None
    meant = p.THIS if is_subject or is_this(trigger.other) else p.OTHER_PARTY
    comes_first = not re.search(rf"\bits?\b.*(?:{PARTS[named[0]]})", said.text)

    def settled(cards: Selector) -> Selector:
        return replace(cards, pool=meant, hint=0) if cards.pool == p.IT and (cards.hint or comes_first) else cards

    return replace(said.line, body=each_of(said.line.body, Selector, settled))


@cue("s?he|him|his|her")
def the_card_itself(said: Said) -> Line | None:
    """In "when you play an animal he gets +1", he is the card that says so."""
    is_alone = all(it.pool for act in every(Act, said.line) for it in act.targets)
    if not (said.card.stays and said.line.triggers and is_alone) or said.has("its?|guys?|dudes?|or (?:she|her)"):
        return None

    def settled(cards: Selector) -> Selector:
        return replace(cards, pool=p.THIS) if cards.pool == p.IT and not cards.hint else cards

    return replace(said.line, body=each_of(said.line.body, Selector, settled))


@cue("shuffle")
def the_deck_just_named(said: Said) -> Line | None:
    piles = [
        (place, cards.whose)
        for act in every(Act, *said.before, said.line)
        for cards in act.targets
        for place in places_in(cards.places)
        if said.words.spot(place).pile and is_you(act.actor)
    ]
    if not piles or said.has("shuffle (?:your|ur|own)"):
        return None
    place, whose = piles[-1]

    def that_deck(act: Act) -> list[Act]:
        is_own = (
            act.verb is moving.shuffle and is_you(act.actor) and is_you(act.who) and said.words.spot(act.place).owned
        )
        is_theirs = not said.words.spot(place).owned or (whose is not None and not is_you(whose))
        who = THEY if whose is not None and whose.kind < 0 else whose or Who()
        return [replace(act, place=place, who=who) if is_own and is_theirs else act]

    return said.with_acts(that_deck)


@cue("(?:any|random|whatever|whichever) order|order (?:you|of your)")
def in_some_order(said: Said) -> Line | None:
    """Cards that were looked at go under a pile one by one, so that their order can be picked."""
    looks = [it for it in every(Act, *said.before, said.line) if it.verb.flags & {"looks", "reveals"}]
    if not any(it.targets and it.targets[0].pool == p.TOP for it in looks):
        return None
    each = Selector(p.SHOWN, how=p.AT_RANDOM if said.has("random order") else p.CHOSEN, count=ONE_BY_ONE)
    is_all_of_them = not any(map(picks, every(Act, *said.before, said.line)))

    def ordered(act: Act) -> list[Act]:
        is_the_rest = act.targets == (Selector(p.SHOWN),) or (act.targets == (THEM,) and is_all_of_them)
        return [replace(act, targets=(each,)) if act.verb is moving.put_under and is_the_rest else act]

    return said.with_acts(ordered)


# Which player.


@cue("(?:their|its controller's|that player's) opponent|the other (?:player|person|guy)|(?:defending|attacked) player")
def opposite_whom(said: Said) -> Line | None:
    """These are read as "your opponent", which holds only if it is you whom the text has spoken of."""
    trigger = said.trigger
    if not said.words.duel or RIVAL not in parts_of(said.line.body):
        return None
    if said.has("(?:defending|attacked) player"):
        parts = said.words.parts_played.get(trigger.event, ()) if trigger else ()
        cards = dict(zip(parts, (trigger.subject, trigger.other), strict=False)) if trigger else {}
        attacker = cards.get("attacker")
        is_yours = attacker is not None and (is_this(attacker) or is_you(attacker.whose or RIVAL))
        is_wrong = bool(cards) and not is_yours and not (said.card.neutral and parts[:1] == ("attacker",))
    elif any(it.verb is choices.choose_player for it in every(Act, *said.before, said.line)):
        is_wrong = True
    elif trigger is None or said.card.neutral:
        is_wrong = False
    elif trigger.side == p.RIVAL_SIDE:
        is_wrong = said.has("(?:their|player's) opponent|your opponent .* the other")
    else:
        is_anyones = trigger.side == p.ANY_SIDE and not is_this(trigger.subject)
        is_wrong = is_anyones and said.has("(?:a|any|each|either) player(?:'s)? .*(?:opponent|the other)")
    if is_wrong:
        raise Unclear(SAY_WHO)
    return None


@cue("the (?:winner|loser|victor|attacker|challenger|player who (?:wins|won|loses|lost))")
def whoever_fought(said: Said) -> Line | None:
    """These are read as "you", which is right on a card that is fought."""
    trigger = said.trigger
    if said.words.duel or trigger is None or trigger.side == p.OWN_SIDE or trigger.event not in said.words.parties:
        return None
    if said.has("you|u"):
        raise Unclear(SAY_WHO)
    return said.with_acts(lambda act: [replace(act, actor=THEY) if act.actor == Who() else act])


@cue("^(?:a|any) player who")
def only_such_a_player(said: Said) -> Line | None:
    """After another sentence's trigger, it must still be asked who that is."""
    if not said.line.triggers and said.trigger and not any(it.test or it.most for it in every(Who, said.line)):
        raise Unclear('Say when that happens, as in "Defeat: …".')
    return None


@cue("(?:^|(?<=[:,] ))they")
def they_are_cards(said: Said) -> Line | None:
    acts = every(Act, said.line)
    is_of_cards = any(it.how == p.ALL and not it.pool for act in every(Act, *said.before) for it in act.targets)
    is_of_players = said.trigger or not all(map(is_you, every(Who, *said.before)))
    if (
        is_of_cards
        and not (is_of_players or said.line.instead)
        and acts
        and acts[0].modifiers
        and acts[0].actor == THEY
    ):
        raise Unclear('"They" could be cards or players. Name them again.')
    return None


# How often, and how long.


@cue("(?:first|next) time (?:that )?(?:each|every) (?:other )?(?:player|opponent)")
def once_for_each(said: Said) -> Line | None:
    if not said.card.neutral and (said.has("(?:each|every) player") or not said.words.duel):
        raise Unclear('A card can\'t count once for each player. Say "the first time a player …", or "whenever".')
    return None


@cue("each of (?:your|their) turns|(?<!of )(?:each|every|per) turn")
def for_ever_after(said: Said) -> Line | None:
    line = said.line
    is_each_turn = any(it.event in (p.TURN_STARTS, p.TURN_ENDS) for it in line.triggers) and not line.limit
    if is_each_turn and not said.card.stays and line.until == UNSAID:
        raise Unclear(
            'This card leaves once it has run. Say how often, as in "at the start of each of your next 3 turns".'
        )
    return None


@cue(r"(?:once|when|after) (?:the|that) (?:fight|combat|battle|attack) (?:is over|ends)|afterwards?$")
def after_the_fight(said: Said) -> Line | None:
    """Text that answers an attack runs before the fight."""
    is_too_soon = said.trigger is not None and said.trigger.event in said.words.parts_played
    is_in_order = said.has("afterwards?$") and len(every(Act, said.line)) > 1
    if is_too_soon and not is_in_order:
        raise Unclear('That would happen before the fight. Start a sentence with "When … survives a fight".')
    return None


@cue("(?:when|while) (?:attack|defend|fight)ing")
def only_meanwhile(said: Said) -> Line | None:
    def states(act: Act) -> list[Act]:
        return [replace(act, label=STATES) if act.verb is numbers.grant and act.until == UNSAID else act]

    return said.with_acts(states) if said.line.triggers and said.words.parts_played else None


@cue("for (?:a|one|1) (?:turn|round)|this round")
def for_a_turn(said: Said) -> Line | None:
    """A ban on another player would end before their turn began, and a guard before it was needed."""

    def in_their_turn(act: Act) -> list[Act]:
        if act.until != p.THIS_TURN or not act.modifiers or any(it.kind <= p.MULTIPLE for it in act.modifiers):
            return [act]
        whose = [it.whose for it in act.targets]
        is_on_a_rival = not all(is_you(it) for it in (act.actor, *filter(None, whose)))
        if is_on_a_rival and Who(p.EACH_PLAYER) not in (act.actor, *whose):
            return [replace(act, until=p.IN_NEXT_TURN)]
        is_a_guard = any(is_a_ban(said.words, it) or it.kind == p.LOSES_LESS for it in act.modifiers)
        return [replace(act, until=p.UNTIL_YOUR_TURN) if is_a_guard else act]

    return said.with_acts(in_their_turn) if said.words.has("deck") and not said.card.for_all else None


@cue(r"and .*(?:turn|eot)$")
def for_as_long(said: Said) -> Line | None:
    """In "this gets +2 and that gets -2 until end of turn", both do."""

    def changes_a_stat(act: Act) -> bool:
        return act.verb in STAT_VERBS or any(it.kind <= p.MULTIPLE for it in act.modifiers)

    def spread(body: Body) -> Body:
        last = body[-1] if body else None
        if not isinstance(last, Act) or last.until in (UNSAID, p.FOR_GOOD) or not changes_a_stat(last):
            return body
        untimed = [it for it in body if isinstance(it, Act) and it.until == UNSAID]
        if any(it.verb is moving.take_control for it in untimed):
            raise Unclear("That could be how long both last, or only the second. Say how long after each.")
        return tuple(replace(it, until=last.until) if it in untimed and isinstance(it, Act) else it for it in body)

    is_apart = said.has("then|permanent(?:ly)?|for good|counters?") or said.words.groups_last
    return None if is_apart else said.with_bodies(spread)


def explained_by(line: Line, last: Line, words: Vocabulary) -> Line:
    """In "Lock a card. It can't be swapped this turn.", the second sentence says all that the first means."""
    if line.triggers or not (line.body and last.body):
        return last
    act, ban = last.body[-1], line.body[0]
    if not (isinstance(act, Act) and isinstance(ban, Act) and picks(act) and ban.targets == (IT,)):
        return last
    are_bans = all(it.modifiers and all(is_a_ban(words, each) for each in it.modifiers) for it in (act, ban))
    choice = Act(choices.choose, targets=act.targets)
    return replace(last, body=(*last.body[:-1], choice)) if are_bans and act.until == UNSAID != ban.until else last

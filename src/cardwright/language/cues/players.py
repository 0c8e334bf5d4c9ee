"""Cues for which player is meant."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Who
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import choices
from cardwright.language.cues.said import RIVAL, Cues, Said
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, is_this, is_you
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY
from cardwright.language.shapes.variables import with_acts

CUES = cue = Cues()
SAY_WHO = 'That could be either player. Say "you", "your opponent" or "that player".'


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
    return with_acts(said.line, lambda act: [replace(act, actor=THEY) if act.actor == Who() else act])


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


@cue(r"(?<!including )(?:(?:owner|controller) of this|this \w+'s (?:owner|controller)|who\w* play(?:s|ed) this)")
def whoever_played_it(said: Said) -> Line | None:
    if said.card.neutral and not said.has("regardless|no matter|not just|both|either"):
        raise Unclear("This card works for every player alike, and can't tell who played it.")
    return None

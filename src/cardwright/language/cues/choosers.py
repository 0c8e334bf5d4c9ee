"""Cues for who chooses."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Who
from cardwright.effects.script import is_plural
from cardwright.effects.verbs import choices, moving
from cardwright.language.cues.said import RIVAL, Cues, Said
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, is_you, picks
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THEM, YOU
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER
from cardwright.language.shapes.variables import with_acts
from cardwright.language.vocabulary import Vocabulary, places_in

CUES = cue = Cues()
TAKES_AWAY = (moving.discard, moving.destroy)


def is_hidden(act: Act, words: Vocabulary) -> bool:
    places = places_in(act.targets[0].places) or words.sources(act.verb)[:1]
    return any(words.spot(place).hidden for place in places)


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
    return with_acts(said.line, lambda act: [own if act == last else act])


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
    return with_acts(said.line, lambda act: steps if act == last else [act])

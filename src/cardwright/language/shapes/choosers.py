"""From whose cards one is chosen: "target", and a card that another is measured against."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import Act, Selector, Who
from cardwright.effects.script import parts_of, speaks_of_earlier_cards
from cardwright.effects.verbs import choices, moving
from cardwright.language.errors import TextError
from cardwright.language.parts import every
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THEM, THEY
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, SOME_PLAYER, UNSAID, Shapes
from cardwright.language.shapes.variables import each_of, with_acts
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
# A trait that stands for that word until the sentence says what is done.
TARGET = 1 << 62
HOSTILE = (moving.destroy, moving.discard, choices.choose)


@shape("cards", "!target {kind}", "!another target {kind2}")
def anyones(words: Vocabulary, **kinds: tuple[Selector, bool]) -> Selector | None:
    """With no word of whose or where, a target may be any player's, even where text usually means one's own."""
    ((name, (cards, _)),) = kinds.items()
    marked = replace(cards, how=p.CHOSEN, traits=cards.traits | TARGET, other=cards.other or name == "kind2")
    field = words.places[0]
    return marked if field.owned and not (field.common or cards.whose or cards.places or cards.how) else None


@shape("deed", "!(exchange | swap) {cards} (with | for) {cards2}")
def exchange_for_its_like(words: Vocabulary, cards: Selector, cards2: Selector) -> Body | None:
    """In "for a quest of equal cost", the first card is chosen before the second is measured against it."""
    if cards.pool or cards2.pool or not words.has("deck") or not speaks_of_earlier_cards(cards2):
        return None
    return Act(choices.choose, targets=(cards,)), Act(moving.exchange, targets=(IT, cards2))


def with_choosers(line: Line, words: Vocabulary) -> Line:
    if not words.refereed and any(it.kind < 0 for it in every(Who, line.body)):
        line = with_acts(line, with_the_player_first)
    if has_marks(line) and has_marks(line := each_of(line, Act, with_any_target)):
        raise TextError('"Target" needs cards that something is done to.')
    return line


def has_marks(line: Line) -> bool:
    return any(isinstance(part, Selector) and part.traits & TARGET for part in parts_of(line))


def with_any_target(act: Act) -> Act:
    takes_away = act.verb in HOSTILE or (act.who.kind == p.ITS_OWNER and act.place != IN_PLAY)
    whose = Who(SOME_PLAYER) if takes_away and act.actor.kind in (p.ACTOR, p.YOU) else None
    targets = (replace(it, traits=it.traits ^ TARGET, whose=whose) if it.traits & TARGET else it for it in act.targets)
    return replace(act, targets=tuple(targets))


def with_the_player_first(act: Act) -> list[Act]:
    """All the cards that "a player" controls are one player's, who is chosen first."""
    cards, is_standing = act.targets[0] if act.targets else IT, act.modifiers and act.until == UNSAID
    if cards.how != p.ALL or cards.whose is None or cards.whose.kind >= 0 or is_standing or act.optional or act.whole:
        return [act]
    among = Who(p.EACH_PLAYER if cards.whose.kind == SOME_PLAYER else p.EACH_OTHER_PLAYER)
    theirs = replace(act, targets=(replace(cards, whose=THEY), *act.targets[1:]))
    return [Act(choices.choose_player, act.actor, who=among), theirs]


def with_choices_made(lines: Sequence[Line]) -> list[Line]:
    """Where one sentence chooses what the next one needs."""
    done: list[Line] = []
    for line in with_the_victim_chosen(lines):
        if done and (merged := exchanging(done[-1], line)):
            done[-1] = merged
        else:
            done.append(line)
    return done


def exchanging(last: Line, line: Line) -> Line | None:
    """ "Choose one creature and another. Exchange them." is one act."""
    chosen = [it for it in last.body[-2:] if isinstance(it, Act) and it.verb is choices.choose]
    if line != Line((Act(moving.exchange, targets=(THEM, THEM)),)) or len(chosen) != 2:
        return None
    return replace(last, body=(*last.body[:-2], Act(moving.exchange, targets=chosen[0].targets + chosen[1].targets)))


def with_the_victim_chosen(lines: Sequence[Line]) -> Sequence[Line]:
    """In "Steal a card from an opponent. That player draws a card.", the opponent is chosen first."""
    acts = every(Act, *lines)
    rival, they = Who(SOME_OTHER_PLAYER), Who(p.THAT_PLAYER)
    first = next((it for it in acts if {rival, they} & set(parts_of(it))), None)
    if first is None or [it.whose for it in first.targets] != [rival] or all(it.actor != they for it in acts):
        return lines
    at = next(at for at, line in enumerate(lines) if first in parts_of(line.body))
    named = replace(first, targets=(replace(first.targets[0], whose=they),))
    body = each_act(lines[at].body, lambda act: named if act is first else act)
    choice = Act(choices.choose_player, who=Who(p.EACH_OTHER_PLAYER))
    return [*lines[:at], replace(lines[at], body=(choice, *body)), *lines[at + 1 :]]

"""Shapes for partners and teams."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypeVar

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    Amount,
    Condition,
    Who,
)
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.nouns import THEY, YOU, had_by
from cardwright.language.shapes.shape import SOME_PLAYER, SUBJECT, Shapes
from cardwright.rulebooks.phrases.players import all_but, for_some, is_seat_of, seat_of
from cardwright.rulebooks.phrases.words import (
    Words,
)
from cardwright.rulebooks.play import rules as r

T = TypeVar("T")
SHAPES = shape = Shapes()


class Team(NamedTuple):
    member: Who
    partner: Who


THEIR_TEAM = Team(THEY, Who(r.THEIR_PARTNER))
IS_CAPTAIN = Condition(seat_of(THEY), -UNBOUNDED, 0, Amount(source=r.TEAM_COUNT))
# One player of each team, who acts for it.
CAPTAINS = Who(p.EACH_PLAYER, IS_CAPTAIN)


def in_teams(words: Words, value: T) -> T:
    if not words.pieces.teams:
        raise TextError('There are no teams. Add "Players sitting opposite are partners." to the pieces.')
    return value


def are_partners(one: Who, other: Who) -> Condition:
    return Condition(Amount(source=r.TEAM_NUMBER, who=one), 0, 0, Amount(source=r.TEAM_NUMBER, who=other))


def those_who(*tests: Condition) -> Who:
    return Who(p.EACH_PLAYER, Condition(parts=tests))


def partner_of(who: Who) -> Who:
    return those_who(are_partners(THEY, who), negated(is_seat_of(THEY, who)))


def against(who: Who) -> Team:
    rivals = negated(are_partners(THEY, who))
    return Team(those_who(rivals, IS_CAPTAIN), those_who(rivals, negated(IS_CAPTAIN)))


shape.add("team", "your team", lambda words: in_teams(words, Team(YOU, Who(r.PARTNER))))
shape.add("team", "(their | that) team", lambda words: in_teams(words, THEIR_TEAM))
shape.add("team", "the other team", lambda words: in_teams(words, against(YOU)))
shape.add("team", "{single} 's team", lambda words, single: in_teams(words, Team(single, partner_of(single))))
shape.add("team", "{single} 's opponent", lambda words, single: against(single) if words.pieces.teams else None)
shape.add("one", "{single} 's opponent", lambda words, single: None if words.pieces.teams else all_but(words, single))
shape.add("one", "{team}", lambda words, team: team.member)
shape.add("one", "your partner", lambda words: in_teams(words, Who(r.PARTNER)))
shape.add("one", "their partner", lambda words: in_teams(words, Who(r.THEIR_PARTNER)))
shape.add("one", "{single} 's partner", lambda words, single: in_teams(words, partner_of(single)))
shape.add("one", "a team", lambda words: in_teams(words, Who(SOME_PLAYER)))
shape.add("one", "each team", lambda words: in_teams(words, CAPTAINS))


@shape("having", "is (on | in) {single} 's team")
def is_on_a_team(words: Words, single: Who) -> Condition:
    return in_teams(words, are_partners(Who(SUBJECT), single))


# What a team has is what its players have between them.


def of_a_team(words: Words, gauge: Amount, team: Team) -> Amount:
    if gauge.cards is not None:
        gauge = replace(gauge, cards=replace(gauge.cards, whose=None))
        owners = {
            area.owner
            for at, area in enumerate(words.pieces.areas)
            if area and gauge.cards and gauge.cards.places >> at & 1
        }
    else:
        owners = {words.pieces.numbers[gauge.key].owner if gauge.source == p.PLAYER_NUMBER else r.PER_TEAM}
    own = had_by(gauge, team.member)
    return replace(own, plus=had_by(gauge, team.partner)) if owners <= {r.PER_PLAYER} else own


def true_of(words: Words, condition: Condition, team: Team) -> Condition:
    return replace(condition, amount=of_a_team(words, condition.amount, team))


@shape("simple", "!!!{team} {having}")
def team_has(words: Words, team: Team, having: Condition) -> Condition | None:
    return true_of(words, having, team) if is_a_sum(having) else None


def is_a_sum(condition: Condition) -> bool:
    return not condition.for_some and condition.amount.source in (p.PLAYER_NUMBER, p.CARD_COUNT, p.CARD_STAT, r.SCORE)


@shape("simple", "!!!a team {having}", "!!!a team 's {owning}")
def some_team(words: Words, **said: Condition) -> Condition | None:
    condition = next(iter(said.values()))
    return in_teams(words, for_some(CAPTAINS, true_of(words, condition, THEIR_TEAM))) if is_a_sum(condition) else None


@shape("player", "!each|the team (who|that {having} | whose {owning})")
def teams_that(words: Words, **said: Condition) -> Who:
    return in_teams(words, those_who(IS_CAPTAIN, true_of(words, next(iter(said.values())), THEIR_TEAM)))


@shape("player", "!the team (with | that have | who have) the {extreme} {gauge}")
def team_with_most(words: Words, extreme: bool, gauge: Amount) -> Who:
    return in_teams(words, replace(CAPTAINS, most=of_a_team(words, gauge, THEIR_TEAM), fewest=extreme))


shape.add("measure", "!!{team} 's {gauge}", lambda words, team, gauge: of_a_team(words, gauge, team))

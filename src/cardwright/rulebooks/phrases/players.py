"""Shapes for players, teams and roles, and for the numbers that they and the table have."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, UNSET, Act, Amount, Condition, Selector, Who
from cardwright.effects.verbs import turns as shared_turns
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import MANY, between, count_of, negated, scaled
from cardwright.language.shapes.nouns import THEY, YOU, had_by, said_of
from cardwright.language.shapes.shape import SOME_PLAYER, SUBJECT, Shapes
from cardwright.language.slots import Measured
from cardwright.language.vocabulary import Spot
from cardwright.rulebooks.phrases.words import Words
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import numbers, turns

SHAPES = shape = Shapes()
EVERYONE = Who(p.EACH_PLAYER)
Compared = tuple[int, int, Amount]

# Players.


def seat_of(who: Who, after: int = 0) -> Amount:
    return Amount(source=r.SEAT_NUMBER, who=who, key=after)


def is_one(who: Who) -> bool:
    return 0 <= who.kind < p.EACH_PLAYER and who.test is None and who.most is None


def in_teams(words: Words, value: Who) -> Who:
    if not words.pieces.teams:
        raise TextError('There are no teams. Add "Players sitting opposite are partners." to the pieces.')
    return value


# One player of each team, who acts for it.
CAPTAINS = Who(p.EACH_PLAYER, Condition(seat_of(THEY), -UNBOUNDED, 0, Amount(source=r.TEAM_COUNT)))

shape.add("one", "!your opponent", lambda words: Who(p.NEXT_PLAYER) if words.pieces.players[-1] == 2 else None)
shape.add("one", "!the other player", lambda words: Who(p.NEXT_PLAYER) if words.pieces.players[-1] == 2 else None)
shape.add("one", "!the {role}", lambda words, role: Who(r.FIRST_ROLE + role))
shape.fixed("one", "the first|starting player", Who(r.STARTER))
shape.fixed("one", "the dealer", Who(r.DEALER))
shape.add("one", "the winner [of the|that trick]", lambda words: Who(r.TRICK_WINNER) if words.trick >= 0 else None)
shape.add("one", "your partner", lambda words: in_teams(words, Who(r.PARTNER)))
shape.add("one", "their partner", lambda words: in_teams(words, Who(r.THEIR_PARTNER)))
shape.add("one", "your team", lambda words: in_teams(words, YOU))
shape.add("one", "(their | that) team", lambda words: in_teams(words, THEY))
shape.add("one", "the other team", lambda words: in_teams(words, Who(p.NEXT_PLAYER)))
shape.add("one", "a team", lambda words: in_teams(words, Who(SOME_PLAYER)))
shape.add("one", "each team", lambda words: in_teams(words, CAPTAINS))
shape.add("one", "{single} 's team", lambda words, single: in_teams(words, single))
shape.add(
    "single", "(the {role} | the {builtin})", lambda words, role=UNSET, builtin=0: Who(builtin or r.FIRST_ROLE + role)
)
shape.fixed("builtin", "winner", r.TRICK_WINNER)
shape.fixed("builtin", "~dealer", r.DEALER)
shape.fixed("side", "after", 1)
shape.fixed("side", "before", -1)


@shape("one", "the player {side} {one2}")
def neighbour(words: Words, side: int, one2: Who) -> Who | None:
    if one2.kind == p.THAT_PLAYER or not is_one(one2):
        return None
    return Who(p.EACH_PLAYER, Condition(seat_of(THEY), 0, 0, seat_of(one2, side)))


@shape("one", "!(whoever | the player who) play|played|put {others} [there]")
def whoever_played(words: Words, others: Selector) -> Who | None:
    return Who(p.EACH_PLAYER, Condition(Amount(1, r.CARDS_PLAYED_BY, others, THEY))) if others.pool != p.IT else None


@shape("player", "!each team who|that {having}")
def teams_that(words: Words, having: Condition) -> Who:
    test = replace(having, amount=had_by(having.amount, THEY))
    assert CAPTAINS.test is not None
    return in_teams(words, Who(p.EACH_PLAYER, Condition(parts=(CAPTAINS.test, test))))


@shape("player", "!whichever|whoever of you (have | with) {lead} {gauge}")
def whichever_of_you(words: Words, lead: bool, gauge: Amount) -> Who:
    return Who(p.BOTH_OF_YOU, most=had_by(gauge, THEY), fewest=lead, alone=True)


shape.fixed("lead", "(more | [the] higher | the highest)", False)
shape.fixed("lead", "(less | [the] lower | the lowest)", True)


@shape("player", "!the team (with | that have | who have) the {extreme} {gauge}")
def team_with_most(words: Words, extreme: bool, gauge: Amount) -> Who:
    most = of_a_team(words, gauge, THEY, Who(r.THEIR_PARTNER))
    return in_teams(words, replace(CAPTAINS, most=most, fewest=extreme))


def of_a_team(words: Words, gauge: Amount, who: Who, partner: Who) -> Amount:
    is_shared = gauge.source == p.PLAYER_NUMBER and words.pieces.numbers[gauge.key].owner != r.PER_PLAYER
    if is_shared or gauge.source == r.SCORE:
        return had_by(gauge, who)
    others = replace(gauge, cards=replace(gauge.cards, whose=partner)) if gauge.cards else had_by(gauge, partner)
    return replace(had_by(gauge, who), plus=others)


shape.add("measure", "!your team 's {gauge}", lambda words, gauge: of_a_team(words, gauge, YOU, Who(r.PARTNER)))
shape.add(
    "measure",
    "!(their | that) team 's {gauge}",
    lambda words, gauge: of_a_team(words, gauge, THEY, Who(r.THEIR_PARTNER)),
)

# Conditions about players.

PLAYERS_IN = Amount(source=r.PLAYERS_IN, who=EVERYONE)
IS_IN = Condition(Amount(source=r.PLAYERS_IN, who=Who(SUBJECT)))
THOSE_IN = Who(p.EACH_PLAYER, Condition(Amount(source=r.PLAYERS_IN, who=THEY)))
LEFT = "(is left [in] | remain | is in)"

shape.fixed("simple", f"![only] a player {LEFT}", Condition(PLAYERS_IN, 1, 1, for_some=THOSE_IN))
shape.fixed("simple", f"![only] 1 team {LEFT}", Condition(Amount(source=r.TEAMS_IN), 1, 1, for_some=THOSE_IN))
shape.fixed("simple", f"!no player {LEFT}", Condition(PLAYERS_IN, -UNBOUNDED, 0))
shape.add("simple", f"!{{bounds}} player {LEFT}", lambda words, bounds: between(PLAYERS_IN, bounds))
shape.add(
    "simple",
    "!there is {bounds} player",
    lambda words, bounds: between(Amount(source=p.PLAYER_COUNT, who=EVERYONE), bounds),
)


@shape("simple", "!only a player {having}")
def only_one_player(words: Words, having: Condition) -> Condition | None:
    those = Who(p.EACH_PLAYER, said_of(having, THEY))
    return None if having.for_some else Condition(Amount(source=p.PLAYER_COUNT, who=those), 1, 1, for_some=those)


shape.add("having", "~have {kind}", lambda words, kind: Condition(had_by(count_of(kind[0]), Who(SUBJECT))))
shape.fixed("having", "is (in | left | not sitting out)", IS_IN)
shape.fixed("having", "(is sitting out | have sat out)", negated(IS_IN))
shape.add("simple", "{one} is {one2}", lambda words, one, one2: are_one(one, one2))
shape.add("simple", "{one} is not {one2}", lambda words, one, one2: (it := are_one(one, one2)) and negated(it))
shape.add("having", "is {single}", lambda words, single: Condition(seat_of(Who(SUBJECT)), 0, 0, seat_of(single)))


def are_one(one: Who, other: Who) -> Condition | None:
    return Condition(seat_of(one), 0, 0, seat_of(other)) if one.kind >= 0 and other.kind >= 0 else None


@shape("having", "have {gauge} {compared}")
def has_compared(words: Words, gauge: Amount, compared: Compared) -> Condition:
    return Condition(had_by(gauge, Who(SUBJECT)), *compared)


@shape("having", "have {comparison} {gauge} than|as {quantity}")
def has_more_than(words: Words, comparison: tuple[int, int], gauge: Amount, quantity: Amount) -> Condition:
    return Condition(had_by(gauge, Who(SUBJECT)), *comparison, quantity)


# What follows "whose", or "a player's".

shape.add("owning", "{gauge} is {bounds}", lambda words, gauge, bounds: between(had_by(gauge, THEY), bounds))
shape.add(
    "owning", "{gauge} is not {bounds}", lambda words, gauge, bounds: negated(between(had_by(gauge, THEY), bounds))
)
shape.add("owning", "{spot} is empty", lambda words, spot: between(count_in(spot), (0, 0)))
shape.add("owning", "{spot} is not empty", lambda words, spot: Condition(count_in(spot)))


def count_in(spot: Spot) -> Amount:
    return count_of(Selector(places=1 << spot.place, whose=THEY))


@shape("owning", "{gauge} is [{not}] {compared}")
def owning_compared(words: Words, gauge: Amount, compared: Compared, **denied: bool) -> Condition | None:
    is_plain = compared[2].source == p.FIXED and compared[2].plus is None
    return None if is_plain else Condition(had_by(gauge, THEY), *compared, negated=bool(denied))


def for_some(players: Who, condition: Condition) -> Condition:
    return replace(Condition(parts=(condition,)) if condition.negated else condition, for_some=players)


shape.fixed("somebody", "a player 's", EVERYONE)
shape.fixed("somebody", "a team 's", EVERYONE)
shape.fixed("somebody", "another player 's", Who(p.EACH_OTHER_PLAYER))
shape.add("simple", "!!{somebody} {owning}", lambda words, somebody, owning: for_some(somebody, owning))
shape.add("player", "(each | the) player whose {owning}", lambda words, owning: Who(p.EACH_PLAYER, owning))
shape.add("player", "each other player whose {owning}", lambda words, owning: Who(p.EACH_OTHER_PLAYER, owning))
shape.add("player", "!the player who {having}", lambda words, having: Who(p.EACH_PLAYER, said_of(having, THEY)))


def role_of(key: int) -> Amount:
    return Amount(source=p.PLAYER_NUMBER, key=key)


shape.add("simple", "no player is the {role}", lambda words, role: between(role_of(role), (0, 0)))
shape.add("simple", "there is no {role}", lambda words, role: between(role_of(role), (0, 0)))
shape.add("simple", "there is a {role}", lambda words, role: Condition(role_of(role)))
shape.add("statement", "no player is the {role}", lambda words, role: (Act(turns.dismiss, key=role),))


# Numbers.


def shared(words: Words, key: int) -> Amount | None:
    return Amount(source=p.PLAYER_NUMBER, key=key) if words.pieces.numbers[key].owner == r.SHARED else None


shape.add("measure", "[the] {number}", lambda words, number: shared(words, number))
shape.add("players_number", "[the] {number}", lambda words, number: shared(words, number) and Measured(p.ONE, number))
shape.add("measure", "the (total | sum) of {whose} {gauge}", lambda words, whose, gauge: had_by(gauge, whose))
shape.fixed("measure", "!that number", MANY)
shape.fixed("measure", "the (round number | number of the round)", Amount(source=r.ROUND_NUMBER))
shape.fixed("measure", "(nothing | none)", Amount(0))
shape.add("measure", "~[a] {value}", lambda words, value: Amount(value))
shape.add("simple", "[the] {number} is on", lambda words, number: (it := shared(words, number)) and Condition(it))
shape.add(
    "simple", "[the] {number} is off", lambda words, number: (it := shared(words, number)) and between(it, (0, 0))
)


@shape("simple", "~{quantity} is [{not}] {quantity2}")
def are_equal(words: Words, quantity: Amount, quantity2: Amount, **denied: bool) -> Condition | None:
    return Condition(quantity, 0, 0, quantity2, negated=bool(denied)) if quantity.source else None


shape.add(
    "simple",
    "{quantity} is not {compared}",
    lambda words, quantity, compared: negated(Condition(quantity, *compared)) if quantity.source else None,
)


@shape("simple", "{quantity} is {n} or {n2}")
def is_either(words: Words, quantity: Amount, n: int, n2: int) -> Condition | None:
    parts = (between(quantity, (n, n)), between(quantity, (n2, n2)))
    return Condition(parts=parts, either=True) if quantity.source and n2 != n + 1 else None


shape.add("term", "!{n} [point] {each}", lambda words, n, each: replace(each, number=n))


@shape("verb", "!choose|name a number from {n} [up] to {quantity}")
def choose_a_number(words: Words, n: int, quantity: Amount) -> Act | None:
    return None if quantity.source == p.FIXED else Act(numbers.choose_number, amount=quantity, key=n)


def score_key(words: Words) -> int:
    key = words.pieces.number("score", "points")
    return UNSET if key is None else key


shape.add("scored", "{quantity} [point]", lambda words, quantity: Measured(quantity, score_key(words)))
shape.add("scored", "point equal to {quantity}", lambda words, quantity: Measured(quantity, score_key(words)))
shape.add("scored", "a point", lambda words: Measured(Amount(1), score_key(words)))


@shape("verb", "~lose {scored}")
def lose_points(words: Words, scored: Measured) -> Act:
    return Act(numbers.score, amount=scaled(scored.amount, -1), key=scored.key)


shape.fixed("verb", "!is out [of the game]", Act(shared_turns.lose_game))


@shape("verb", "!is out of the round")
def out_of_the_round(words: Words) -> Act:
    return Act(turns.sit_out)

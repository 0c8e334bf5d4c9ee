"""Shapes for players and roles, and for conditions about them."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_HAND
from cardwright.effects.program import (
    UNBOUNDED,
    UNSET,
    Act,
    Amount,
    Condition,
    Selector,
    Who,
)
from cardwright.effects.verbs import turns as shared_turns
from cardwright.language.shapes.amounts import between, count_of, negated
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY, had_by, said_of
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, SUBJECT, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Spot
from cardwright.rulebooks.phrases.words import (
    EVERYONE,
    Kind,
    Words,
    hand_of,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import turns

SHAPES = shape = Shapes()
Compared = tuple[int, int, Amount]

# Players.


def seat_of(who: Who, after: int = 0) -> Amount:
    return Amount(source=r.SEAT_NUMBER, who=who, key=after)


def is_one(who: Who) -> bool:
    return 0 <= who.kind < p.EACH_PLAYER and who.test is None and who.most is None


shape.add("one", "!your opponent", lambda words: Who(p.NEXT_PLAYER) if words.pieces.players[-1] == 2 else None)
shape.add("one", "!the other player", lambda words: Who(p.NEXT_PLAYER) if words.pieces.players[-1] == 2 else None)
shape.add("one", "!the {role}", lambda words, role: Who(r.FIRST_ROLE + role))
shape.fixed("one", "the first|starting player", Who(r.STARTER))
shape.fixed("one", "the dealer", Who(r.DEALER))
shape.add("one", "the winner", lambda words: None if words.pieces.place("trick") is None else Who(r.TRICK_WINNER))
shape.add(
    "one", "the winner of the|that|this [last] trick", lambda words: Who(r.TRICK_WINNER) if words.trick >= 0 else None
)
shape.add(
    "single", "(the {role} | the {builtin})", lambda words, role=UNSET, builtin=0: Who(builtin or r.FIRST_ROLE + role)
)
shape.add("builtin", "~winner", lambda words: None if words.pieces.place("trick") is None else r.TRICK_WINNER)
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


@shape("player", "!whichever|whoever of you (have | with) {lead} {gauge}")
def whichever_of_you(words: Words, lead: bool, gauge: Amount) -> Who:
    return Who(p.BOTH_OF_YOU, most=had_by(gauge, THEY), fewest=lead, alone=True)


shape.fixed("lead", "(more | [the] higher | the highest)", False)
shape.fixed("lead", "(less | [the] lower | the lowest)", True)


# Conditions about players.

PLAYERS_IN = Amount(source=r.PLAYERS_IN, who=EVERYONE)
IS_IN = Condition(Amount(source=r.PLAYERS_IN, who=Who(SUBJECT)))
THOSE_IN = Who(p.EACH_PLAYER, Condition(Amount(source=r.PLAYERS_IN, who=THEY)))
LEFT = "(is left [in] | remain | is in)"

shape.fixed("simple", f"!!![only] a player {LEFT}", Condition(PLAYERS_IN, 1, 1, for_some=THOSE_IN))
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
    parts = (Condition(count_who(p.EACH_PLAYER, having), 1, 1), said_of(having, THEY))
    return None if having.for_some else Condition(parts=parts, for_some=EVERYONE)


@shape("having", "~have {kind}")
def has_some(words: Words, kind: Kind) -> Condition:
    return has_in_hand(words, Condition(count_of(kind[0]))) or Condition(had_by(count_of(kind[0]), Who(SUBJECT)))


shape.fixed("having", "is (in | left | not sitting out)", IS_IN)
shape.fixed("having", "(is sitting out | have sat out)", negated(IS_IN))
shape.add("simple", "{one} is {one2}", lambda words, one, one2: are_one(one, one2))
shape.add("simple", "{one} is not {one2}", lambda words, one, one2: (it := are_one(one, one2)) and negated(it))
shape.add("having", "is {single}", lambda words, single: is_seat_of(Who(SUBJECT), single))


def are_one(one: Who, other: Who) -> Condition | None:
    return is_seat_of(one, other) if one.kind >= 0 and other.kind >= 0 else None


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


shape.fixed("verb", "!is out [of the game]", Act(shared_turns.lose_game))


@shape("verb", "!is out of the round")
def out_of_the_round(words: Words) -> Act:
    return Act(turns.sit_out)


shape.add("having", "!is not {single}", lambda words, single: negated(is_seat_of(Who(SUBJECT), single)))
shape.add("player", "another player whose {owning}", lambda words, owning: Who(SOME_OTHER_PLAYER, owning))


def is_seat_of(one: Who, other: Who) -> Condition:
    return Condition(seat_of(one), 0, 0, seat_of(other))


@shape("player", "each player other than {one}")
def all_but(words: Words, one: Who) -> Who | None:
    return Who(p.EACH_PLAYER, negated(is_seat_of(THEY, one))) if one.kind >= 0 and one != THEY else None


@shape("one", "the player (opposite | across) [you]")
def opposite(words: Words) -> Who:
    half = Amount(source=p.PLAYER_COUNT, who=EVERYONE, divisor=2)
    apart = Amount(source=r.DIFFERENCE, operands=(seat_of(THEY), seat_of(Who())))
    return Who(r.PARTNER) if words.pieces.teams else Who(p.EACH_PLAYER, Condition(apart, 0, 0, half))


shape.fixed("nobody", "no player", p.EACH_PLAYER)
shape.fixed("nobody", "(no each other player | no player otherwise)", p.EACH_OTHER_PLAYER)


def count_who(kind: int, having: Condition) -> Amount:
    return Amount(source=p.PLAYER_COUNT, who=Who(kind, said_of(having, THEY)))


@shape("simple", "!!{nobody} {having}")
def nobody_has(words: Words, nobody: int, having: Condition) -> Condition | None:
    return None if having.for_some else Condition(count_who(nobody, having), -UNBOUNDED, 0)


shape.fixed("everybody", "each player", p.EACH_PLAYER)
shape.fixed("everybody", "each other player", p.EACH_OTHER_PLAYER)


@shape("simple", "!{everybody} {having}")
def everybody_has(words: Words, everybody: int, having: Condition) -> Condition | None:
    return nobody_has(words, everybody, negated(having))


@shape("simple", "a player {having}")
def somebody_has_not(words: Words, having: Condition) -> Condition | None:
    return for_some(EVERYONE, said_of(having, THEY)) if having.negated and not having.for_some else None


@shape("simple", "!each player (but | other than) {n} {having}")
def all_but_some(words: Words, n: int, having: Condition) -> Condition | None:
    return None if having.for_some else Condition(count_who(p.EACH_PLAYER, negated(having)), -UNBOUNDED, n)


@shape("simple", "{bounds} player {having}")
def so_many_have(words: Words, bounds: tuple[int, int], having: Condition) -> Condition | None:
    return None if having.for_some else between(count_who(p.EACH_PLAYER, having), bounds)


# Those with the most of something.


@shape("player", "!!!!(each | the {alone}) player with the {extreme} {here} card [in|on {place}]")
def with_the_best_card(
    words: Words, extreme: bool, here: Token, place: Selector | None = None, alone: bool = False
) -> Who | None:
    """One card is the highest by its rank. The most cards are counted."""
    place = place or hand_of(words, THEY)
    if here.inflected:
        return None
    if words.area(place).owner == r.SHARED:
        return whoever_played(words, replace(place, ranked_by=words.rank, lowest=extreme))
    best = had_by(Amount(1, r.LOWEST_STAT if extreme else r.HIGHEST_STAT, place, key=words.rank), THEY)
    return Who(p.EACH_PLAYER, Condition(had_by(count_of(place), THEY)), best, extreme, alone)


@shape("player", "(each | the) player whose {gauge} is (closest | nearest) to {quantity}")
def closest(words: Words, gauge: Amount, quantity: Amount) -> Who:
    return Who(p.EACH_PLAYER, most=Amount(source=r.DIFFERENCE, operands=(had_by(gauge, THEY), quantity)), fewest=True)


@shape("simple", "(there is a tie | [2 or more] player (tie | is tied)) for [the] {extreme} {gauge}")
def is_tied(words: Words, extreme: bool, gauge: Amount) -> Condition:
    return Condition(Amount(source=p.PLAYER_COUNT, who=Who(p.EACH_PLAYER, most=had_by(gauge, THEY), fewest=extreme)), 2)


@shape("measure", "the {extreme} {gauge} (of | among) (a | each | the) player", "~the {extreme} {number_of_each}")
def best_of_players(words: Words, extreme: bool, **gauge: Amount) -> Amount:
    most = had_by(next(iter(gauge.values())), THEY)
    return Amount(source=r.BEST_OF_PLAYERS, who=Who(p.EACH_PLAYER, most=most, fewest=extreme))


@shape("having", "!!have the {extreme} {gauge}")
def has_the_most(words: Words, extreme: bool, gauge: Amount) -> Condition:
    return Condition(had_by(gauge, Who(SUBJECT)), 0, 0, best_of_players(words, extreme, gauge=gauge))


@shape("simple", "{one} alone have the {extreme} {gauge}")
def alone_has_the_most(words: Words, one: Who, extreme: bool, gauge: Amount) -> Condition | None:
    parts = (said_of(has_the_most(words, extreme, gauge), one), negated(is_tied(words, extreme, gauge)))
    return Condition(parts=parts) if is_one(one) else None


shape.add(
    "simple", "there is no tie for [the] {extreme} {gauge}", lambda words, **said: negated(is_tied(words, **said))
)


@shape("player", "{player} [,] (other than | who is not) {single} [,]")
def but_not(words: Words, player: Who, single: Who) -> Who | None:
    if player.kind != p.EACH_PLAYER or not (player.test or player.most):
        return None
    best = player.most and Amount(source=r.BEST_OF_PLAYERS, who=player)
    tests = (
        player.test,
        Condition(player.most, 0, 0, best) if player.most else None,
        negated(is_seat_of(THEY, single)),
    )
    return Who(p.EACH_PLAYER, Condition(parts=tuple(filter(None, tests))))


@shape("number_of_each", "{number}")
def number_of_each(words: Words, number: int) -> Amount | None:
    return None if words.pieces.numbers[number].owner == r.SHARED else Amount(source=p.PLAYER_NUMBER, key=number)


shape.fixed("tie", "([a] tie go to | (on | in) a tie [,] | if there is a tie [,])", False)
shape.fixed("tie", "[a] tie go against", True)


@shape("line", "!!!{tie} {player} [win]")
def tie_break(words: Words, tie: bool, player: Who) -> Line | None:
    if player.most is None and player.kind >= 0 and player != THEY:
        apart = Amount(source=r.DIFFERENCE, operands=(seat_of(THEY), seat_of(player)), most=1)
        player = Who(p.EACH_PLAYER, most=apart, fewest=True)
    return Line((Act(turns.break_tie, who=replace(player, fewest=player.fewest != tie)),)) if player.most else None


@shape("having", "!have {counted}")
def has_in_hand(words: Words, counted: Condition) -> Condition | None:
    """With a standard pack, what a player has is in their hand, and not among what they have won or laid down."""
    cards, areas = counted.amount.cards, words.pieces.areas
    deck = areas[IN_DECK]
    if cards is None or cards.places or not (words.pieces.packs and areas[IN_HAND]) or (deck and deck.owner):
        return None
    return replace(
        counted, amount=replace(counted.amount, cards=replace(cards, places=1 << IN_HAND, whose=Who(SUBJECT)))
    )

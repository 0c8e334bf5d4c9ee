"""How far a word reaches within a rule: whom "they" and "each other player" mean, and what "otherwise" answers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Act, Condition, If, Otherwise, Selector, Statement, Who
from cardwright.effects.script import is_plural, parts_of, speaks_of_that_player
from cardwright.effects.verbs import numbers as shared_numbers
from cardwright.effects.verbs import turns as shared_turns
from cardwright.language.errors import Unclear
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY
from cardwright.language.shapes.shape import SOME_PLAYER
from cardwright.language.shapes.variables import each_of, rewritten
from cardwright.language.vocabulary import places_in
from cardwright.rulebooks.columns import Columns
from cardwright.rulebooks.phrases.words import EVERYONE
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import numbers, turns

OTHERS = re.compile(r"(?i)\b(?:(?:each|every|the) other players?|all (?:the )?other players|everyone else)\b(?!['’])")
TEAM = re.compile(r"(?i)\b(?:(the other team)|your team|(the [\w ]{1,30}?)['’]s team)\b")
ANYONE_WHO = re.compile(r"(?i)(?:^|(?<=[.,] ))(?:a|any) player (?=(?:who|whose|with)\b)")
THE_OTHERS = Who(p.EACH_OTHER_PLAYER)
COUNTING = (shared_numbers.gain, shared_numbers.lose, numbers.score)

# In the words.


def with_teams_named(text: str) -> str:
    """After "the maker's team", "the other team" is the one against the maker."""
    last = ""

    def named(found: re.Match[str]) -> str:
        nonlocal last
        if not found[1]:
            last = "the " + found[2].lower().rpartition("the ")[2] if found[2] else ""
        return f"{last}'s opponents" if found[1] and last else found[0]

    return TEAM.sub(named, text)


def with_others_named(text: str, roles: Sequence[str]) -> str:
    """Between turns, in an item that never says "you", "the other player" is other than the one named before it."""
    names = "|".join(map(re.escape, [*roles, "winner of the trick", "dealer", "winner"]))

    def named(found: re.Match[str]) -> str:
        before = {it.lower() for it in re.findall(rf"(?i)\b(?:the (?:{names})|a player)\b", text[: found.start()])}
        # "Each other player pays the declarer" names them afterwards.
        sentence = text[found.end() :].partition(".")[0]
        said = before or {it.lower() for it in re.findall(rf"(?i)\bthe (?:{names})\b", sentence)}
        return f"each player except {said.pop()}" if len(said) == 1 and "a player" not in said else found[0]

    return text if re.search(r"(?i)\byour?\b", text) else OTHERS.sub(named, text)


def with_all_who(text: str) -> str:
    """In a step, "a player who has no lives is out" is about all such players. Nobody chooses one of them."""
    return ANYONE_WHO.sub("each player ", text)


# Before pronouns are settled.


def for_any_player(part: Any) -> Any:
    """A condition about "a player's hand" holds if it does for anyone's."""
    anyone = Who(SOME_PLAYER)
    if not isinstance(part, If) or anyone not in parts_of(part.condition):
        return part
    theirs = rewritten(part.condition, lambda it: THEY if it == anyone else it)
    return replace(part, condition=Condition(parts=(theirs,), for_some=EVERYONE))


def with_those_players(line: Line, is_a_rule: bool) -> Line:
    """After "if a player has …", "they" are those who have. In a rule, "each other player" is then one who hasn't."""
    waits = any(isinstance(it, Act) and it.verb is turns.watch_for for it in line.body)

    def settled(guard: If) -> If:
        asked = (guard.condition, *(() if guard.condition.either else guard.condition.parts))
        those = next(filter(None, map(players_found_by, asked)), None)
        if those is None or (test := those.test) is None:
            return guard
        # Doing nothing, each of them becomes "that player" for what follows.
        naming = Act(shared_turns.nothing, those)
        body, is_named = list[Statement](), waits
        for statement in guard.body:
            if is_a_rule and THE_OTHERS in parts_of(statement):
                if any(may_change(it, test) for it in parts_of(tuple(body)) if isinstance(it, Act) and it != naming):
                    raise Unclear('By then it is unclear who the others are. Put "each other player …" first.')
                others, is_named = Who(p.EACH_PLAYER, negated(test)), False
                body.append(each_of(statement, Who, lambda it: others if it == THE_OTHERS else it))  # noqa: B023
            elif not is_named and speaks_of_that_player(statement):
                body, is_named = [*body, naming, statement], True
            else:
                body.append(statement)
        return replace(guard, body=tuple(body))

    return replace(line, body=each_of(line.body, If, settled))


def players_found_by(condition: Condition) -> Who | None:
    if condition.negated:
        return None
    if (among := condition.for_some) is not None:
        tests = (among.test, replace(condition, for_some=None))
        return replace(among, test=Condition(parts=tuple(filter(None, tests))))
    counts_some = condition.amount.source == p.PLAYER_COUNT and condition.low > 0 and condition.against is None
    return condition.amount.who if counts_some and not condition.parts else None


def may_change(act: Act, test: Condition) -> bool:
    """Only a gain or a loss of a number that the test doesn't read is known not to."""
    reads = (it for it in parts_of(test) if isinstance(it, p.Amount))
    return act.verb not in COUNTING or any(it.source == r.SCORE or it.key == act.key for it in reads)


# Once they are.


def with_what_follows(body: Body) -> Body:
    """A sentence about "that player" goes with the branch that named them, since the other branch named nobody."""
    done: list[Statement] = []
    is_moved = False
    for statement in body:
        last = done[-1] if done else None
        names = isinstance(last, If | Otherwise) and any(
            isinstance(it, Act) and is_plural(it.actor) for it in last.body
        )
        is_moved = is_moved if isinstance(statement, Otherwise) else names and speaks_of_that_player(statement)
        if is_moved and isinstance(last, If | Otherwise):
            done[-1] = replace(last, body=(*last.body, statement))
        else:
            done.append(statement)
    return tuple(done)


def with_cases_joined(columns: Columns, body: Body) -> Body:
    """After "If it is an ace, …. If it is a ten, ….", "otherwise" means neither."""
    done = list(body)
    for end in (at for at, it in enumerate(body) if isinstance(it, Otherwise)):
        guards = [it for it in takewhile(lambda it: isinstance(it, If), body[:end][::-1]) if isinstance(it, If)]
        for back, (later, earlier) in enumerate(pairwise(guards), 1):
            if not are_cases(columns, earlier.condition, later.condition):
                break
            done[end - back] = replace(later, chained=True)
    return tuple(done)


def are_cases(columns: Columns, one: Condition, other: Condition) -> bool:
    """Whether they ask for different values of one thing."""
    if replace(one, low=other.low, high=other.high) == other:
        return not one.parts and not one.negated and (one.high < other.low or other.high < one.low)
    asked = [it for it in parts_of((one, other)) if isinstance(it, Selector) and it.pool == p.IT]
    bits = [bit for it in asked for bit in places_in(it.traits | it.any_of) if bit < len(columns.traits)]
    named = {columns.traits[bit][0].replace("court", "rank") for bit in bits}
    bare = [each_of(it, Selector, lambda cards: replace(cards, traits=0, any_of=0)) for it in (one, other)]
    return len(named) == 1 and bare[0] == bare[1] and not one.negated

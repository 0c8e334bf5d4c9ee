"""Choosing the quickest way through each step of a rulebook and its cards."""

from __future__ import annotations

from cardwright.effects.abilities import AT_ONCE
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import ACTOR, ALL, CHOSEN, IN_PLACES, IT, ITS_OWNER, TOP, UNSET, Act, Selector
from cardwright.effects.script import END, FOR_PLAYERS, IF, MODES, NEXT_ACTOR, Script, Step, is_plural
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.engine.zones import EVERYONE
from cardwright.rulebooks.play import plans as ways
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.faces import FaceTables, goes_by_face
from cardwright.rulebooks.play.plans import BY_THE_CORE, Plan, Plans
from cardwright.rulebooks.play.rules import SEEN_BY_NONE
from cardwright.rulebooks.play.verbs import cards as own_cards
from cardwright.rulebooks.play.verbs import numbers as own_numbers

FLOW = {END: ways.ENDING, IF: ways.TESTING, FOR_PLAYERS: ways.GOING_ROUND, NEXT_ACTOR: ways.PASSING_ON}


def plans_for(board: Board) -> list[Plans]:
    """One for each of the board's tables of faces."""
    by_trump: list[Plans] = []
    for faces in board.tables:
        plans = Plans(board, faces, [[plan_for(board, faces, step) for step in it.steps] for it in board.scripts])
        plans.starts = [start_of(script) for script in board.scripts[: board.first_text]]
        plans.by_trump = by_trump
        by_trump.append(plans)
    return by_trump


def start_of(script: Script) -> int:
    routines = [it for it in script.routines if it.signals & AT_ONCE and not it.delayed]
    if len(routines) != 1 or routines[0].ability.instead or routines[0].ability.limit or routines[0].is_about_itself:
        return UNSET
    return routines[0].start if routines[0].is_plain else UNSET


def plan_for(board: Board, faces: FaceTables, step: Step) -> Plan:
    plan, act = Plan(board, faces, step), step.act
    if act is None:
        plan.way = BY_THE_CORE if step.op == MODES else FLOW.get(step.op, ways.BRANCHING)
        return plan
    verb = act.verb
    plan.asks_a_player, plan.asks_a_word = verb is choices.choose_player, verb is choices.name
    plan.sign = 1 if verb is numbers.gain else -1 if verb is numbers.lose else 0
    plan.only_picks, plan.obeys = verb is choices.choose, verb is own_cards.obey
    is_put = verb is own_cards.put or verb is own_cards.put_together
    plan.puts = is_put and act.who.kind in (ACTOR, ITS_OWNER) and not is_plural(act.who)
    if verb.question is not None:
        plan.answers = [board.answers[word] for word in verb.question.words(board, act)]
    if plan.asks_a_word:
        plan.words = list(board.nameable(act).values())
        named = [faces.named(word) for word in plan.words] if act.amount.cards is not None else []
        every = range(board.first_text if named else 0)
        plan.words_of = [sum([(it >> face & 1) << at for at, it in enumerate(named)]) for face in every]
    if len(act.targets) == 1:
        cards = act.targets[0]
        plan.by_face = is_by_face(board, act, cards)
        plan.by_one_face = plan.by_face and cards.how == CHOSEN and cards.count is None and not act.optional
    is_hidden = act.place != UNSET and board.audiences[board.places[act.place].zone] != EVERYONE
    plan.face_down = is_hidden or "together" in verb.flags
    if not (act.optional or act.counts or verb.takes or step.must_roll or len(act.targets) > 1):
        plan.way = way_with_cards(act, plan) if act.targets else way_without_cards(act)
    return plan


def is_by_face(board: Board, act: Act, cards: Selector) -> bool:
    if cards.places.bit_count() != 1 or cards.places == 1 << IN_PLAY or act.whole or act.verb.takes:
        return False
    area = board.rules.areas[cards.places.bit_length() - 1]
    is_in_sight = area is not None and area.seen != SEEN_BY_NONE
    return is_in_sight and cards.pool == IN_PLACES and cards.whose is None and goes_by_face(cards)


def way_without_cards(act: Act) -> int:
    asking = {choices.choose_player: ways.WITH_A_PLAYER, choices.name: ways.WITH_A_WORD}
    on_the_spot = {
        moving.draw: ways.DRAWING,
        numbers.gain: ways.GAINING,
        numbers.lose: ways.LOSING,
        own_numbers.raise_number: ways.RAISING,
        own_numbers.score: ways.RAISING,
        own_numbers.lower_number: ways.LOWERING,
        own_numbers.set_to: ways.SETTING,
    }
    is_quiet = not (act.names or act.shows)
    if act.verb.question is not None:
        return asking.get(act.verb, BY_THE_CORE) if is_quiet and not act.whole else BY_THE_CORE
    if is_quiet and act.who.kind == ACTOR and act.verb in on_the_spot and (not act.whole or act.verb is numbers.lose):
        return on_the_spot[act.verb]
    return BY_THE_CORE if act.whole else ways.WITH_NO_CARDS


def way_with_cards(act: Act, plan: Plan) -> int:
    cards = act.targets[0]
    if act.whole or act.verb.question is not None or cards.count is not None or cards.group is not None:
        return BY_THE_CORE
    if cards.how != ALL:
        return ways.WITH_ONE_CHOSEN if cards.how == CHOSEN else BY_THE_CORE
    is_bare = cards == Selector(cards.pool, places=cards.places)
    if cards.pool == IT or cards.places >> IN_PLAY & 1:
        return ways.WITH_IT if cards.pool == IT and is_bare else BY_THE_CORE
    if cards.pool == TOP:
        return ways.WITH_THE_TOP if is_bare and cards.places.bit_count() == 1 else BY_THE_CORE
    return ways.WITH_ALL if plan.sieve.places is not None and goes_by_face(cards) and not cards.like else BY_THE_CORE

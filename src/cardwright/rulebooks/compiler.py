"""A page's lists of steps, actions and rules, as the Rules that a game is played by."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import UNSET, Act, Amount, Condition, If, Selector, Statement, Who
from cardwright.effects.script import parts_of, peeks
from cardwright.effects.verbs import moving
from cardwright.effects.verbs import numbers as shared_numbers
from cardwright.language.compiler import Context, compiled
from cardwright.language.errors import TextError
from cardwright.language.suggestions import Speller
from cardwright.rulebooks import limits
from cardwright.rulebooks.action_reader import actions_asked_about, read_action, script_of
from cardwright.rulebooks.columns import PLAIN_WORDS
from cardwright.rulebooks.faults import Fault, nearest
from cardwright.rulebooks.page import ACTIONS, ANY_TIME, END, HEADINGS, ROUND, SET_UP, TURN, Item, Page, Section
from cardwright.rulebooks.phrases.dealing import gathering
from cardwright.rulebooks.phrases.moments import AT_A_DRAW
from cardwright.rulebooks.phrases.numbers import score_key
from cardwright.rulebooks.phrases.settling import with_teams_named
from cardwright.rulebooks.phrases.teams import CAPTAINS
from cardwright.rulebooks.phrases.vocabulary import RULE, sorts_of, vocabulary_of
from cardwright.rulebooks.phrases.words import rank_in, suit_in, trump_in
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.gauges import Test
from cardwright.rulebooks.play.rules import Action, Routing, Rules, Stage, Text, Watch
from cardwright.rulebooks.play.table import CUT_GAME
from cardwright.rulebooks.play.verbs import cards, numbers, turns

Body = tuple[Statement, ...]
ACTION = re.compile(r"[*_]*(?P<name>[^:*_]{1,30}?)[*_]*(?::|\.[*_]+)[*_]*\s+(?P<text>\S.*)")
SCORING = (numbers.score, shared_numbers.gain, shared_numbers.lose)
# Turns, and actions that go round again and again as in tricks, are a round's main play.
NO_PLAY, SOME_ACTIONS, MAIN_PLAY = range(3)
USING_THE_DECK = (cards.deal, cards.fill, moving.draw, moving.shuffle)


def acts_in(node: object) -> list[Act]:
    return [part for part in parts_of(node) if isinstance(part, Act)]


def brings_out_cards(node: object) -> bool:
    from_the_box = (it for it in parts_of(node) if isinstance(it, Selector) and it.places == 1 << r.IN_BOX)
    return any(act.verb is cards.gather for act in acts_in(node)) or any(it.how != p.ALL for it in from_the_box)


def reads(node: object, source: int) -> bool:
    return any(isinstance(part, Amount) and part.source == source for part in parts_of(node))


class Compiler:
    """Making one reads the names on the page into `words`. `compile` then fills in `rules`, or adds to `faults`."""

    def __init__(self, page: Page, pieces: Pieces, faults: list[Fault]) -> None:
        self.page, self.pieces, self.faults = page, pieces, faults
        own = [section for name, section in page.sections.items() if name not in HEADINGS]
        lists = [*filter(None, [page.sections.get(ACTIONS)]), *(it for it in own if it.name.endswith(" actions"))]
        self.phases = [it for it in own if it not in lists and self.is_named(it)][: limits.MOST_PHASES]
        self.actions: dict[str, tuple[Item, str]] = {}
        names = {"" if it.name == ACTIONS else it.name.removesuffix(" actions"): self.name_actions(it) for it in lists}
        phases = [section.name for section in self.phases]
        self.words = vocabulary_of(pieces, names, phases, TURN in page.sections, ROUND in page.sections)
        self.speller = Speller(self.words)
        self.rules = bare_rules(pieces)
        self.bodies: dict[str, list[Body]] = {}

    def is_named(self, section: Section) -> bool:
        if not PLAIN_WORDS.fullmatch(section.name):
            self.faults.append(Fault(section.line, "A heading over a list has up to four plain words, and no number."))
        return bool(PLAIN_WORDS.fullmatch(section.name))

    def name_actions(self, section: Section) -> list[str]:
        names = []
        for item in section.items:
            with self.at(item.line):
                found = ACTION.fullmatch(item.text)
                if not found or not PLAIN_WORDS.fullmatch(name := found["name"].strip()):
                    raise TextError("An action starts with its name and a colon.", f"**Play:** {item.text[:60]}")
                if name.lower() in ("done", *map(str.lower, self.actions)):
                    raise TextError(f'"{name}" is already the name of a move. Choose another.')
                if len(self.actions) == limits.MOST_ACTIONS:
                    raise TextError(f"A game may have {limits.MOST_ACTIONS} actions at most.")
                self.actions[name] = item, found["text"]
                names.append(name)
        return names

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            yield
        except TextError as error:
            self.faults.append(Fault(line, error.reason, error.suggestion))

    def body_of(self, text: str, start: str, section: str) -> Body:
        context = Context(card_type=RULE, start=start)
        try:
            program = compiled(with_teams_named(text), self.words, context).script.program
        except TextError as error:
            raise TextError(error.reason, self.speller.mended(text, context)) from None
        if program.modifiers or any(it.triggers != (p.Trigger(),) or it.gates for it in program.abilities):
            raise TextError('A rule can\'t wait for that. Under "At any time", say "When …" and something that is so.')
        body = tuple(statement for ability in program.abilities for statement in ability.body)
        if any(isinstance(it, Selector) and it.pool == p.THIS for it in parts_of(body)):
            raise TextError('"This" means a card only in its own text. Say which card.')
        if section != END and any(it.verb is numbers.score and it.key == UNSET for it in acts_in(body)):
            raise TextError('To score during play, players need a number called "points" or "score".')
        if section in (TURN, ACTIONS) and any(it.verb is turns.next_turn for it in acts_in(body)):
            raise TextError('A turn can\'t have turns in it. Say "take one action", or "take an extra turn".')
        if section != ACTIONS and actions_asked_about(body) < 0:
            raise TextError('Only an action can speak of "anything else". Name the actions that you mean.')
        self.bodies.setdefault(section, []).append(body)
        return body

    def add_text(self, body: Body, title: str, item: Item, words: str = "") -> int:
        self.rules.texts.append(Text(script_of(body), title, words or item.text, item.line, ending_of(item.text)))
        return len(self.rules.texts) - 1

    def compile(self) -> Rules:
        rules = self.rules
        for name, (item, text) in self.actions.items():
            with self.at(item.line):
                self.add_action(name, item, text)
        self.lay_flow()
        self.bring_out_the_cards()
        for item in self.page.items(ANY_TIME):
            with self.at(item.line):
                if not self.add_watch(as_a_watch(self.body_of(item.text, "rule_line", ANY_TIME)), item, ANY_TIME):
                    raise TextError('A rule here starts with "When …" or "A player who …".')
        # What waits for the end of a turn or a round is looked at with the endings.
        rules.watches.sort(key=lambda watch: watch.moment != r.ANY_TIME)
        rules.endings = sum(watch.moment == r.ANY_TIME for watch in rules.watches)
        rules.finale = len(rules.flow)
        for item in self.page.items(END):
            with self.at(item.line):
                self.add_ending(item)
        rules.flow.append(Stage(r.FINISH))
        self.settle_scores()
        everything = tuple(body for bodies in self.bodies.values() for body in bodies)
        rules.tracks_players = rules.trick != UNSET or reads(everything, r.CARDS_PLAYED_BY)
        if not self.faults:
            self.check_whole(everything)
        return rules

    def add_action(self, name: str, item: Item, text: str) -> None:
        action = Action(name, len(self.rules.texts))
        body = self.body_of(text, "action_line", ACTIONS)
        asked = actions_asked_about(body)
        if asked > 0 and asked >> len(self.rules.actions) and not self.faults:
            raise TextError("An action can ask only about those that are listed above it.")
        if asked and sum(bool(actions_asked_about(it)) for it in self.bodies[ACTIONS]) > limits.MOST_DEPENDENT_ACTIONS:
            raise TextError(f"At most {limits.MOST_DEPENDENT_ACTIONS} actions may ask whether others can be taken.")
        script = read_action(action, body, text, self.rules)
        self.rules.texts.append(Text(script, name, text, item.line, f"a player chose to {name.lower()}"))
        self.rules.actions.append(action)

    # The flow.

    def lay_flow(self) -> None:
        rules, flow = self.rules, self.rules.flow
        flow += self.stages(SET_UP, "setup_line")
        main = len(flow)
        if ROUND in self.page.sections:
            steps = self.stages(ROUND, "setup_line")
            flow += [Stage(r.BEGIN_ROUND), *steps, Stage(r.END_ROUND), Stage(r.JUMP, main)]
            rules.round_end = len(flow) - 2
        else:
            flow.append(Stage(r.TURNS, main + 1))
        if TURN in self.page.sections:
            rules.turn = self.lay_turn(self.stages(TURN, "line"))
        for section in self.phases:
            steps, start = self.stages(section.name, "setup_line"), len(flow)
            flow += [*steps, Stage(r.RETURN)]
            as_turn = self.lay_turn(steps)
            rules.phases.append(Routing(section.name, start, len(flow), as_turn))
        if ROUND in self.page.sections:
            kinds = [self.play_in(body, frozenset()) for body in self.bodies.get(ROUND, [])]
            playing = [at for at, kind in enumerate(kinds) if kind == max(kinds) > NO_PLAY]
            rules.round_close = main + 2 + max(playing, default=-1)

    def bring_out_the_cards(self) -> None:
        """If no step says where the cards come from, the first that uses a shared deck shuffles them all into it."""
        deck, everything = self.pieces.areas[IN_DECK], tuple(map(tuple, self.bodies.values()))
        if deck is None or deck.owner != r.SHARED or brings_out_cards(everything):
            return
        for stage in takewhile(lambda it: it.op not in (r.TURNS, r.JUMP), self.rules.flow):
            text = self.rules.texts[stage.to] if stage.op == r.RUN else None
            if text and any(it.verb in USING_THE_DECK for it in acts_in(text.script.program)):
                shuffle = gathering(Selector(), IN_DECK, Who(), cards.FROM_ANYWHERE, True)
                text.script = script_of((shuffle, *text.script.program.abilities[0].body))
                self.bodies.setdefault(SET_UP, []).append((shuffle,))
                return

    def lay_turn(self, steps: list[Stage]) -> int:
        start = len(self.rules.flow)
        self.rules.flow += [Stage(r.BEGIN_TURN), *steps, Stage(r.CLOSE_TURN), Stage(r.END_TURN)]
        return start

    def stages(self, section: str, start: str) -> list[Stage]:
        stages = []
        for item in self.page.items(section):
            with self.at(item.line):
                body = self.body_of(item.text, start, section)
                act = body[0] if len(body) == 1 and isinstance(body[0], Act) else None
                if act and act.verb is turns.take_actions and act.actor == Who() and act.amount.source == p.FIXED:
                    most = act.amount.number
                    stages.append(Stage(r.TAKE, 0, act.key, turns.fewest_actions(act.label, most), most))
                else:
                    title = section if section in HEADINGS else section.capitalize()
                    stages.append(Stage(r.RUN, self.add_text(body, title, item)))
        return stages

    def play_in(self, node: object, within: frozenset[int]) -> int:
        """The most that players do in a step, and in the phases that it calls for."""
        kinds = [NO_PLAY]
        for part in parts_of(node):
            if isinstance(part, p.Repeat) and self.play_in(part.body, within):
                return MAIN_PLAY
            if isinstance(part, Act) and part.verb is turns.do_phase and part.key not in within:
                steps = tuple(self.bodies.get(self.phases[part.key].name, [])) if len(within) < 3 else ()
                kinds.append(self.play_in(steps, within | {part.key}))
            elif isinstance(part, Act):
                kinds.append({turns.next_turn: MAIN_PLAY, turns.take_actions: SOME_ACTIONS}.get(part.verb, NO_PLAY))
        return max(kinds)

    # Rules that wait, and the end.

    def add_watch(self, body: Body, item: Item, section: str) -> bool:
        if len(body) < 2 or not isinstance(body[0], Act) or body[0].verb is not turns.watch_for:
            return False
        assert isinstance(body[1], If)
        moment, condition, steps = body[0].key, body[1].condition, body[1].body + body[2:]
        if any(act.verb is turns.watch_for for act in acts_in(steps)):
            raise TextError('Give each "When …" an item of its own.')
        text = self.add_text(steps, section, item)
        if moment == AT_A_DRAW:
            self.rules.restock = text
        else:
            hidden = peeks(condition) or reads(condition, r.CAN_ACT) or reads(condition, r.SCORE)
            of_numbers = not any(isinstance(it, Selector) for it in parts_of(condition)) and not hidden
            ends_play = any(act.verb is turns.cut_short for act in acts_in(steps))
            between_rounds = moment == r.ANY_TIME and (section == END or (of_numbers and not ends_play))
            self.rules.watches.append(Watch(text, Test(condition), moment, hidden, between_rounds))
        return True

    def add_ending(self, item: Item) -> None:
        body = self.body_of(item.text, "rule_line", END)
        acts = acts_in(body)
        if self.add_watch(body, item, END):
            if any(act.verb is numbers.score and act.key == UNSET for act in acts):
                raise TextError('Say what players score in an item of its own, as in "Each player scores …".')
        elif any(act.verb is numbers.score for act in acts) and all(act.verb in SCORING for act in acts):
            if reads(body, r.SCORE):
                raise TextError("A score can't be made of itself.")
            if any(isinstance(it, p.Modes | p.Repeat) for it in parts_of(body)):
                raise TextError('Say what players score with "for each", and with no choice in it.')
            self.rules.scoring.append(self.add_text(body, END, item))
        elif any(act.verb is numbers.score and act.key == UNSET for act in acts):
            raise TextError("Say what players score in an item of its own.")
        else:
            self.rules.flow.append(Stage(r.RUN, self.add_text(body, END, item)))

    def settle_scores(self) -> None:
        """With no rule for scoring, the score is whatever decides the winner."""
        rules, key = self.rules, score_key(self.words)
        winners = (act.actor for body in self.bodies.get(END, []) for act in acts_in(body) if act.verb is turns.win)
        decider = next((who for who in winners if who.most is not None), Who())
        rules.lowest_wins = decider.fewest
        scored = tuple(rules.texts[text].script.program for text in rules.scoring)
        if not scored and decider.most is not None and not reads(decider.most, r.SCORE):
            act = Act(numbers.score, CAPTAINS if decider.test else Who(p.EACH_PLAYER), amount=decider.most)
            rules.scoring.append(self.add_text((act,), END, Item(0, "")))
            scored = (rules.texts[-1].script.program,)
        elif not any(
            isinstance(it, Amount) and it.source == p.PLAYER_NUMBER and it.key == key for it in parts_of(scored)
        ):
            rules.base_score = key if key == UNSET or rules.numbers[key].owner != r.SHARED or not rules.teams else UNSET
            self.count_scores_as(key)
        else:
            self.count_scores_as(key)
        for part in parts_of(scored):
            rules.scored_places |= part.places if isinstance(part, Selector) and part.secret else 0

    def count_scores_as(self, key: int) -> None:
        """Where a number called points is only part of the score, "the most points" means the whole score."""
        for stage in self.rules.flow[self.rules.finale : -1]:
            text = self.rules.texts[stage.to]
            body = tuple(by_score(it, key) for it in text.script.program.abilities[0].body)
            text.script = script_of(body) if self.rules.scoring else text.script

    def check_whole(self, everything: tuple[Body, ...]) -> None:
        acts, sections = acts_in(everything), self.page.sections
        if TURN not in sections and ROUND not in sections:
            self.faults.append(
                Fault(0, "It needs the steps of a turn or a round, in a list under a heading.", "## A turn")
            )
        if not brings_out_cards(everything):
            line = sections[SET_UP].line if SET_UP in sections else 0
            self.faults.append(Fault(line, "No step brings the cards out.", "Shuffle all cards into the deck."))
        for at, section in enumerate(self.phases):
            if not any(act.verb in (turns.do_phase, turns.next_turn) and act.key == at for act in acts):
                reason = f'No step says "Do the {section.name}", so this list would never be used.'
                guess = nearest(section.name, map(str.lower, HEADINGS), 0.6).capitalize()
                self.faults.append(Fault(section.line, reason, guess and f"## {guess}"))
        usual_turns = any(act.verb is turns.next_turn and act.key == UNSET for act in acts)
        if TURN in sections and ROUND in sections and not usual_turns:
            self.faults.append(
                Fault(sections[ROUND].line, "No step of the round gives anyone a turn.", "Players take turns.")
            )
        finale = acts_in(
            tuple(self.rules.texts[it.to].script.program for it in self.rules.flow[self.rules.finale : -1])
        )
        just_ends = any(act.verb is turns.cut_short and act.key == CUT_GAME for act in acts)
        if just_ends and not any(act.verb in (turns.win, turns.lose) for act in finale):
            line = sections[END].line if END in sections else 0
            self.faults.append(
                Fault(line, "The game ends, but nothing says who wins.", "The player with the highest score wins.")
            )
        if reads(everything, r.SCORE) and not self.rules.scoring and self.rules.base_score == UNSET:
            self.faults.append(Fault(0, "It speaks of a score, but nothing says what that is.", "Each player scores …"))


def as_a_watch(body: Body) -> Body:
    """At any time, "If …" and "Each player who …" mean "When …"."""
    first, mark = body[0] if body else None, Act(turns.watch_for, key=r.ANY_TIME)
    if isinstance(first, If) and not any(isinstance(it, p.Otherwise) for it in body):
        return mark, *body
    if isinstance(first, Act) and first.actor.test is not None:
        return mark, If(Condition(Amount(source=p.PLAYER_COUNT, who=first.actor)), body)
    return body


def by_score(statement: Statement, key: int) -> Statement:
    if not isinstance(statement, Act) or (most := statement.actor.most) is None:
        return statement
    is_points = most.source == p.PLAYER_NUMBER and most.key == key
    return (
        replace(statement, actor=replace(statement.actor, most=Amount(source=r.SCORE, who=most.who)))
        if is_points
        else statement
    )


def bare_rules(pieces: Pieces) -> Rules:
    columns = pieces.columns
    values, words = columns.trait_values(), dict[int, dict[int, str]]()
    for bit, (column, word) in enumerate(columns.traits):
        if column and (stat := columns.stat(column)) is not None:
            words.setdefault(stat, {})[values[bit]] = word
    rules = Rules(pieces.areas, pieces.numbers, [it.name for it in columns.stats], words, sorts_of(columns), values)
    rules.worded = [stat for stat, column in enumerate(columns.stats) if column.words]
    rules.teams, rules.cooperative, rules.destroyed_go_to = pieces.teams, pieces.cooperative, pieces.destroyed_go_to
    found = (pieces.place("trick"), rank_in(pieces), suit_in(pieces), trump_in(pieces))
    if found[1] is not None:
        rules.trick, rules.rank, rules.suit, rules.trump = (UNSET if it is None else it for it in found)
    return rules


def ending_of(text: str) -> str:
    """The rule's own words for when it applies."""
    found = re.match(
        r"(?:When|As soon as|If|Once) (.+?),|(After .+?),|((?:A|The first) (?:player|team) .+?) wins", text
    )
    words = next(filter(None, found.groups())) if found else "the rules ended it"
    return (words[:1].lower() + words[1:].replace(" who ", " ", 1))[:80]

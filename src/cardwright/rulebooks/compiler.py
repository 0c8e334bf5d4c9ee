"""A page's lists of steps, actions and rules, as the Rules that a game is played by."""

from __future__ import annotations

import pickle
import re
from functools import lru_cache
from itertools import takewhile

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import UNSET, Act, Selector, Who
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import moving
from cardwright.language.errors import TextError
from cardwright.language.suggestions import Speller
from cardwright.rulebooks import limits
from cardwright.rulebooks.action_reader import actions_asked_about, read_action, script_of
from cardwright.rulebooks.columns import PLAIN_WORDS
from cardwright.rulebooks.draft import Draft, acts_in, brings_out_cards, reads
from cardwright.rulebooks.ending_reader import add_ending, add_watch, as_a_watch, settle_scores
from cardwright.rulebooks.faults import Fault
from cardwright.rulebooks.omissions import check_whole
from cardwright.rulebooks.page import ACTIONS, ANY_TIME, END, HEADINGS, ROUND, SET_UP, TURN, Item, Page, Section
from cardwright.rulebooks.phrases.dealing import gathering
from cardwright.rulebooks.phrases.vocabulary import sorts_of, vocabulary_of
from cardwright.rulebooks.phrases.words import Words, rank_in, suit_in, trump_in
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.rules import Action, Routing, Rules, Stage, Text
from cardwright.rulebooks.play.verbs import cards, turns

ACTION = re.compile(r"[*_]*(?P<name>[^:*_]{1,30}?)[*_]*(?::|\.[*_]+)[*_]*\s+(?P<text>\S.*)")
# Turns, and actions that go round again and again as in tricks, are a round's main play.
NO_PLAY, SOME_ACTIONS, MAIN_PLAY = range(3)
USING_THE_DECK = (cards.deal, cards.fill, moving.draw, moving.shuffle)


@lru_cache(maxsize=32)
def shared_words(arguments: bytes) -> Words:
    """Each vocabulary has a grammar to be built, so drafts of a rulebook that name the same things share one."""
    return vocabulary_of(*pickle.loads(arguments))


class Compiler(Draft):
    """Making one reads the names on the page into `words`. `compile` then fills in `rules`, or adds to `faults`."""

    def __init__(self, page: Page, pieces: Pieces, faults: list[Fault]) -> None:
        super().__init__(page, faults)
        self.pieces = pieces
        own = [section for name, section in page.sections.items() if name not in HEADINGS]
        lists = [*filter(None, [page.sections.get(ACTIONS)]), *(it for it in own if it.name.endswith(" actions"))]
        self.phases = [it for it in own if it not in lists and self.is_named(it)][: limits.MOST_PHASES]
        self.actions: dict[str, tuple[Item, str]] = {}
        names = {"" if it.name == ACTIONS else it.name.removesuffix(" actions"): self.name_actions(it) for it in lists}
        phases = [section.name for section in self.phases]
        self.words = shared_words(pickle.dumps((pieces, names, phases, TURN in page.sections, ROUND in page.sections)))
        self.speller = Speller(self.words)
        self.rules = bare_rules(pieces)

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

    def compile(self) -> Rules:
        rules = self.rules
        for name, (item, text) in self.actions.items():
            with self.at(item.line):
                self.add_action(name, item, text)
        self.lay_flow()
        self.bring_out_the_cards()
        for item in self.page.items(ANY_TIME):
            with self.at(item.line):
                if not add_watch(self, as_a_watch(self.body_of(item.text, "rule_line", ANY_TIME)), item, ANY_TIME):
                    raise TextError('A rule here starts with "When …" or "A player who …".')
        # What waits for the end of a turn or a round is looked at with the endings.
        rules.watches.sort(key=lambda watch: watch.moment != r.ANY_TIME)
        rules.endings = sum(watch.moment == r.ANY_TIME for watch in rules.watches)
        rules.finale = len(rules.flow)
        for item in self.page.items(END):
            with self.at(item.line):
                add_ending(self, item)
        rules.flow.append(Stage(r.FINISH))
        settle_scores(self)
        everything = tuple(body for bodies in self.bodies.values() for body in bodies)
        rules.tracks_players = rules.trick != UNSET or reads(everything, r.CARDS_PLAYED_BY)
        if not self.faults:
            check_whole(self, everything)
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

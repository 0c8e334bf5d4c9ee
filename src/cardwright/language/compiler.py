"""Card text to script: sentences become steps, abilities and modifiers, in the order printed."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from cardwright.effects import program
from cardwright.effects.program import Ability, Amount, Condition, Modifier, Script, Selector, Step, Verb
from cardwright.language.grammar import grammar_for
from cardwright.language.phrases import Node, Phrases, Slots, parts
from cardwright.language.tokens import Sentence, TextError, sentences
from cardwright.language.vocabulary import Vocabulary


@lru_cache(maxsize=4096)
def compile_text(text: str, vocabulary: Vocabulary) -> Script:
    """Raises TextError, naming the word at fault and the nearest phrase that would work."""
    if not (printed := sentences(text)):
        return program.BLANK
    writer = ScriptWriter(vocabulary)
    for sentence in printed:
        writer.add(sentence)
    return writer.finish()


@lru_cache(maxsize=4096)
def parse(sentence: Sentence, vocabulary: Vocabulary) -> Node:
    return grammar_for(vocabulary).parse(sentence)


class ScriptWriter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.phrases = Phrases(grammar_for(vocabulary))
        self.steps: list[Step] = []
        self.abilities: list[Ability] = []
        self.modifiers: list[Modifier] = []
        self.level: list[Condition] = []
        self.sentence = Sentence(())
        self.ability_is_open = False
        # What the open ability has said so far, which later sentences may refer to.
        self.last_guard = ""
        self.has_rolled = self.has_it = self.has_deed = False

    def add(self, sentence: Sentence) -> None:
        self.sentence = sentence
        level, body = parts(parse(sentence, self.vocabulary))
        if level is not None:
            self.close_ability()
            self.level = [Condition(self.phrases.gauge(level.children[0]), int(level.children[1]))]
        if body.data == "instruction":
            self.add_instruction(body)
        else:
            self.close_ability()
            self.add_modifier(body)

    def finish(self) -> Script:
        self.close_ability()
        return Script(self.steps, self.abilities, self.modifiers)

    def close_ability(self) -> None:
        if self.ability_is_open:
            self.steps.append(Step(program.END))
        self.last_guard = ""
        self.ability_is_open = self.has_rolled = self.has_it = self.has_deed = False

    def add_modifier(self, node: Node) -> None:
        if node.data == "standing":
            condition, phrase, also, per = parts(node)
        else:
            phrase, also, per, condition = parts(node)
        kind, slots = self.phrases.meaning(phrase), self.phrases.slots(phrase)
        self.modifiers.append(self.modifier(kind, slots, per, condition))
        if also is not None:
            if slots.stat == program.UNSET:
                raise TextError(f'"{self.sentence}" joins two different things with "and". Give each a sentence.')
            self.modifiers.append(
                self.modifier(kind, replace(self.phrases.slots(also), cards=slots.cards), per, condition)
            )

    def modifier(self, kind: int, slots: Slots, per: Node | None, condition: Node | None) -> Modifier:
        amount = self.phrases.times(slots.amount, per)
        gates = [*self.level, *([self.phrases.condition(condition)] if condition else [])]
        for measured in (amount, *(gate.amount for gate in gates)):
            self.check_amount(measured)
            measured.cards.printed = True
        for group in slots.cards:
            group.printed = True
        return Modifier(kind, slots.cards[0] if slots.cards else None, amount, slots.stat, gates)

    def add_instruction(self, node: Node) -> None:
        """A sentence with a trigger starts a new ability, and one without continues the last."""
        trigger, guard, clauses = parts(node)
        if trigger is not None or not self.ability_is_open:
            self.close_ability()
            subjects = self.phrases.slots(trigger).cards if trigger else []
            code = self.phrases.meaning(trigger) if trigger else program.NOW
            self.abilities.append(Ability(code, subjects[0] if subjects else None, self.level, len(self.steps)))
            self.ability_is_open, self.has_it = True, bool(subjects)
        governor = self.add_guard(guard) if guard else None
        self.last_guard = guard.data if guard else ""
        actor = program.YOU
        for clause in clauses.children:
            actor = self.add_clause(clause, actor, last=clause is clauses.children[-1])
        if governor:
            governor.skip_to = len(self.steps)

    def add_guard(self, guard: Node) -> Step:
        step = Step(program.OTHERWISE if guard.data == "otherwise" else program.IF)
        if guard.data == "otherwise":
            if self.last_guard in ("", "otherwise"):
                raise TextError('"Otherwise" must follow a sentence that starts with "If" or "On".')
        elif guard.data == "if_done":
            if not self.has_deed:
                raise TextError('"If you do" must follow something that you do.')
            step.condition = Condition(Amount(1, program.IT_WAS_DONE))
        elif guard.data == "on_roll":
            step.condition = Condition(Amount(1, program.THE_ROLL), *self.phrases.bounds(parts(guard)[0]))
            step.chained = self.last_guard == "on_roll"
        else:
            step.condition = self.phrases.condition(parts(guard)[0])
        if step.condition:
            self.check_amount(step.condition.amount)
        self.steps.append(step)
        return step

    def add_clause(self, clause: Node, actor_before: int, last: bool) -> int:
        """Add the steps of one clause, and return who acts in it."""
        if clause.data == "roll":
            self.steps.append(Step(program.ROLL))
            self.has_rolled = True
            return program.YOU
        player, may, phrase, per = parts(clause)
        words = self.sentence.between(phrase.meta.start_pos, clause.meta.end_pos)
        # In "your opponent discards a card and draws a card", only the -s says who draws.
        third_person = words.stems[0] != words.words[0].lower()
        actor = self.phrases.player(player) if player else actor_before if third_person else program.YOU
        check_agreement(words, actor)
        if may and not last:
            raise TextError('"May" before "and" or "then" can be read in two ways. Use a new sentence: "If you do, …".')
        step = self.act(phrase, per)
        step.optional, step.text = may is not None, str(words)
        self.has_deed = actor == program.YOU
        if actor == program.YOU:
            self.has_it |= bool(step.targets)
            self.steps.append(step)
        else:
            each = Step(program.FOR_PLAYERS)
            each.player, each.skip_to = actor, len(self.steps) + 3
            self.steps += [each, step, Step(program.END)]
        return actor

    def act(self, phrase: Node, per: Node | None) -> Step:
        verb: Verb = self.phrases.meaning(phrase)
        slots = self.phrases.slots(phrase)
        step = Step(program.ACT)
        step.verb, step.player, step.stat = verb, slots.player, slots.stat
        step.amount = self.phrases.times(slots.amount, per)
        step.targets = [self.target(selector, verb) for selector in slots.cards]
        step.targets += [verb.chooses] if verb.chooses else []
        self.check_amount(step.amount)
        countable = all(target.how not in (program.ALL, program.UP_TO) for target in step.targets)
        if verb.takes and not (countable and sum(target.count for target in step.targets) == verb.takes):
            raise TextError(f'"{self.sentence}" must name exactly {verb.takes} card{"s" * (verb.takes > 1)}.')
        return step

    def target(self, selector: Selector, verb: Verb) -> Selector:
        self.check_it(selector)
        selector.traits |= verb.needs
        if selector.count == 0:
            raise TextError(f'"{self.sentence}" names no cards at all.')
        if self.phrases.placed(selector, verb.places[0]).place not in verb.places:
            raise TextError(f'"{self.sentence}" can\'t be done to cards in that place.')
        return selector

    def check_amount(self, amount: Amount) -> None:
        if amount.source == program.THE_ROLL and not self.has_rolled:
            raise TextError('No die has been rolled. Put "Roll a die." first.')
        self.check_it(amount.cards)

    def check_it(self, selector: Selector) -> None:
        if selector.how == program.IT and not self.has_it:
            raise TextError('"It" needs a card named before it. For the card itself, say "this".')


def check_agreement(clause: Sentence, actor: int) -> None:
    """A clause is read from the side of whoever acts in it, so it can't speak of anyone else's cards."""
    stems = clause.stems
    if actor != program.YOU and {"you", "your"} & set(stems):
        raise TextError(f'Another player acts in "{clause}", so it can\'t say "you" or "your". Say "their".')
    if actor == program.YOU and any(a == "their" and b != "owner's" for a, b in pairwise(stems)):
        raise TextError(f'You act in "{clause}", so "their" means nobody. Say "your".')

"""A program in its one canonical wording, which compiles to the same program."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from cardwright.effects import program as p
from cardwright.effects.program import (
    Ability,
    Act,
    If,
    Modes,
    Modifier,
    Otherwise,
    Program,
    Repeat,
    Statement,
    Trigger,
    Who,
)
from cardwright.effects.verbs import choices, numbers, turns
from cardwright.language.parts import is_you
from cardwright.language.shapes.amounts import scaled
from cardwright.language.shapes.durations import OWN, duration_phrase, side_of
from cardwright.language.shapes.gaps import ONTO_A_PILE
from cardwright.language.shapes.nouns import IT, ONE_BY_ONE, THEM
from cardwright.language.shapes.shape import AS_USUAL, SOME_OTHER_PLAYER, SOME_PLAYER
from cardwright.language.slots import ALL_OF_IT, with_slots_apart
from cardwright.language.tokens import stem
from cardwright.language.vocabulary import CardType, Vocabulary
from cardwright.language.wording import ANY_ONE, REFERENCES, Wording, first_wording, third_person

# These say "its attack" for "the attack of it".
OF_IT = (numbers.set_stat, numbers.double_stat, numbers.halve_stat, turns.run_text)
LIMITS = {p.ONCE_A_TURN: "once each turn", p.ONCE_A_GAME: "once each game"}


def read_back(program: Program, words: Vocabulary, card_type: str = "") -> str:
    speaker = Speaker(words)
    sentences = [speaker.standing(modifier) for modifier in program.modifiers]
    for ability in program.abilities:
        sentences += speaker.ability(ability, words.types.get(card_type, CardType()))
    for name in words.shared:
        sentences = [re.sub(rf"\b(?:your|their) (?={re.escape(name)}\b)", "the ", each) for each in sentences]
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


@lru_cache(maxsize=1024)
def say_act(act: Act, words: Vocabulary) -> str:
    """What an act asks of whoever does it, for a prompt: "discard a card"."""
    return Speaker(words).deed(replace(act, actor=Who(), optional=False, whole=False))


@lru_cache(maxsize=1024)
def say_body(body: tuple[Statement, ...], words: Vocabulary) -> str:
    return Speaker(words).body(body)


class Speaker(Wording):
    # Within another player's choice, a bare verb would be theirs.
    says_you = False
    # Whether nothing has been taken from among the cards last named.
    has_just_looked = False

    def ability(self, ability: Ability, card: CardType) -> list[str]:
        self.actor = Who()
        lead = [f"while {self.condition(gate)}" for gate in ability.gates] + (
            [LIMITS[ability.limit]] if ability.limit else []
        )
        self.has_named |= not card.stays and any(it.subject and not it.subject.pool for it in ability.triggers)
        if ability.triggers[0].event != p.NOW:
            lead.append(self.triggers(ability.triggers, "if" if ability.instead else "when"))
        elif card.when:
            lead.append(card.when)
        if ability.instead:
            return [", ".join([*lead, f"{self.body(ability.body)} instead"])]
        first, *rest = [self.statement(statement) for statement in ability.body]
        return [", ".join([*lead, first]).replace(":,", ":"), *rest]

    def triggers(self, triggers: tuple[Trigger, ...], word: str = "when") -> str:
        first = triggers[0]
        if first.event == p.USED:
            return "use:"
        if len(triggers) == 1 and first.event in (p.TURN_STARTS, p.TURN_ENDS) and word == "when":
            edge = "start" if first.event == p.TURN_STARTS else "end"
            return f"at the {edge} of {'each' if first.side == p.ANY_SIDE else self.whose(self.side(first.side))} turn"
        events = " or ".join(self.event(it, len(triggers) == 1, word == "if") for it in triggers)
        return events if events.endswith(":") else f"{word} {events}"

    def side(self, side: int) -> Who:
        rival = Who(p.NEXT_PLAYER if self.words.duel else SOME_OTHER_PLAYER)
        return {p.OWN_SIDE: Who(), p.RIVAL_SIDE: rival, p.ANY_SIDE: Who(SOME_PLAYER)}[side]

    def event(self, trigger: Trigger, heads: bool = False, would: bool = False) -> str:
        if trigger.event in (p.TURN_STARTS, p.TURN_ENDS):
            whose = "a" if trigger.side == p.ANY_SIDE else self.whose(self.side(trigger.side))
            return f"{whose} turn {'starts' if trigger.event == p.TURN_STARTS else 'ends'}"
        fills = {
            "subject": trigger.subject and self.one_card(trigger.subject),
            "other": trigger.other and self.one_card(trigger.other),
            "number": trigger.key != p.UNSET and self.name_in(self.words.numbers, trigger.key),
            "your": "your" if trigger.side == p.OWN_SIDE else "their",
        }
        for phrase, preset in self.words.triggers.items():
            if preset.event == trigger.event and can_say(phrase, preset, trigger) and (heads or phrase[-1] != ":"):
                who = self.side(trigger.side)
                said = first_wording(phrase, lambda slot: "" if slot == "player" else fills.get(slot) or "")
                if phrase.startswith("{player}"):
                    said = f"would {said}" if would else said if who.kind == p.ACTOR else third_person(said)
                    said = f"{self.player(who)} {said}"
                elif would:
                    said = re.sub(r" is (?=\w+ed\b|drawn)", " would be ", said, count=1)
                return f"{said} {self.situations(trigger.situation & ~preset.situation)}".strip()
        raise AssertionError(f"No phrase says {trigger}")

    def standing(self, modifier: Modifier) -> str:
        gates = "".join(f"while {self.condition(gate)}, " for gate in modifier.gates)
        if modifier.group is None:
            return gates + self.said_of(modifier.who or Who(), self.predicate(modifier, self.words.player_modifiers))
        return gates + self.cards_have(modifier.group, [modifier])

    def cards_have(self, cards: p.Selector, modifiers: list[Modifier] | tuple[Modifier, ...]) -> str:
        predicates = [self.predicate(each, self.words.modifiers) for each in modifiers]
        plural, subject = self.is_plural(cards), self.cards(cards)
        subject = "those cards" if subject == "them" else subject
        return f"{subject} {' and '.join(it if plural else third_person(it) for it in predicates)}"

    def said_of(self, who: Who, deed: str) -> str:
        return f"{self.player(who)} {deed if who.kind in (p.ACTOR, p.YOU, p.BOTH_OF_YOU) else third_person(deed)}"

    def predicate(self, modifier: Modifier, presets: Mapping[str, Modifier]) -> str:
        amount = modifier.amount
        for phrase, preset in presets.items():
            if says(phrase, preset, modifier):
                scale = preset.amount.number if has_amount(phrase) else 1
                number, each = self.split(replace(amount, number=amount.number // scale) if scale != 1 else amount)
                if is_a_players_number(amount):
                    each = f"for each {self.per(amount, False)}{self.cap(amount)}"
                elif not (each or self.is_count(amount)) and "{amount}" not in phrase:
                    exact = next(
                        (it for it, one in presets.items() if "{amount}" in it and says(it, one, modifier)), ""
                    )
                    phrase = exact or phrase
                fills = {
                    "count": number,
                    "amount": self.quantity(amount),
                    "signed": number if number[0] == "-" else f"+{number}",
                    "about": modifier.about
                    and (REFERENCES.get(modifier.about.pool) or self.kind(modifier.about, True)),
                    **{
                        name: self.name_in(table, modifier.key)
                        for name, table in self.tables().items()
                        if f"{{{name}}}" in phrase
                    },
                }
                fills["your"] = self.whose(Who())
                said = first_wording(phrase, lambda slot: fills.get(slot) or "")  # noqa: B023
                each = each if "{amount}" not in phrase else ""
                return " ".join(filter(None, [said, self.situations(modifier.situation & ~preset.situation), each]))
        return f"have {self.bonus(modifier)}"

    def bonus(self, modifier: Modifier) -> str:
        amount, stat = modifier.amount, self.name_in(self.words.stats, modifier.key)
        if amount.source == p.FIXED or self.is_per(amount):
            number, each = self.split(amount)
            return " ".join(filter(None, [f"{int(number):+d} {stat}", self.situations(modifier.situation), each]))
        sign, size = ("-", scaled(amount, -1)) if amount.number < 0 else ("+", amount)
        return f"{sign}{stat} equal to {self.quantity(size)} {self.situations(modifier.situation)}".strip()

    # Statements.

    def body(self, body: tuple[Statement, ...]) -> str:
        said = ""
        for statement in filter(is_written, body):
            joiner = (
                "; "
                if isinstance(statement, Otherwise) or (isinstance(statement, If) and statement.chained)
                else ", then "
            )
            said += (joiner if said else "") + self.statement(statement)
        return said

    def statement(self, statement: Statement) -> str:
        if isinstance(statement, Act):
            return self.act(statement)
        if isinstance(statement, Modes):
            self.says_you = statement.chooser.kind != p.ACTOR
            options, self.says_you = "; or ".join(map(self.body, statement.options)), False
            self.actor = Who()
            chooser = self.said_of(statement.chooser, f"{'may ' * statement.optional}choose {statement.count}")
            return f"{chooser.removeprefix('you ') if chooser.startswith('you choose') else chooser}: {options}"
        self.actor = Who()
        if isinstance(statement, Repeat):
            times = statement.times
            lead = self.split(times)[1] + "," if self.is_per(times) else f"do this {self.count(times)} times:"
            if not self.is_per(times) and not self.is_count(times):
                lead = f"do this as many times as {self.quantity(times)}:"
            return f"{lead} {self.body(statement.body)}"
        lead = "otherwise" if isinstance(statement, Otherwise) else f"if {self.condition(statement.condition)}"
        return f"{lead}, {self.body(statement.body)}"

    def act(self, act: Act) -> str:
        self.actor = Who()
        subject = self.player(act.actor)
        self.actor = self.last_actor = act.actor
        self.is_of_a_coin = act.verb is choices.flip or (self.is_of_a_coin and act.verb is not choices.roll)
        deed = self.deed(act)
        if act.later is not None or (
            act.verb is numbers.grant and not deed.startswith("give ") and (act.targets or act.modifiers[0].group)
        ):
            return deed
        if act.optional:
            return f"{subject} may {deed}"
        if act.actor.kind == p.ACTOR:
            is_on_you = act.verb is numbers.grant and not deed.startswith("give ")
            return f"you {deed}" if self.says_you or is_on_you else deed
        if act.whole:
            return f"{subject} must {deed}"
        return f"{subject} {deed if act.actor.kind == p.BOTH_OF_YOU else third_person(deed)}"

    def deed(self, act: Act) -> str:
        if act.later is not None:
            return self.later(act, act.later)
        said = self.grant(act) if act.verb is numbers.grant else self.verb(act)
        if act.whole and act.verb is numbers.lose and self.is_count(act.amount):
            return said.replace("lose", "pay", 1)
        if act.whole and act.amount.source == p.FIXED and not any(it.count and it.count.source for it in act.targets):
            return f"{said} as a cost"
        return f"as a cost {said}" if act.whole else said

    def later(self, act: Act, ability: Ability) -> str:
        events = " or ".join(self.event(it, would=ability.instead) for it in ability.triggers)
        lead = f"the next time {events}" if act.once else f"when {events}"
        until = f"{self.duration(act)}, " if act.until != p.FOR_GOOD or not act.once else ""
        return f"{until}{lead}, {self.body(ability.body)}{' instead' * ability.instead}"

    def duration(self, act: Act) -> str:
        """The next turn is that of whoever it is put on."""
        said = duration_phrase(act.until)
        if act.until != p.IN_NEXT_TURN:
            return said
        if not act.modifiers or not self.words.has("deck"):
            return said if act.modifiers and not act.targets and not is_you(act.actor) else "next turn"
        if side_of(act, (), self.words) == OWN:
            return "during your next turn"
        cards = act.targets[0] if act.targets else act.modifiers[0].group
        if cards is not None and cards.whose is None and cards.how == p.ALL and not cards.pool and not act.targets:
            return "next turn"
        return said if cards is None or self.is_plural(cards) else "during its controller's next turn"

    def grant(self, act: Act) -> str:
        first, lasting = act.modifiers[0], f" {self.duration(act)}{', the first time only' * act.once}"
        lasting = " the next time only" if act.once and act.until == p.FOR_GOOD else lasting
        cards = act.targets[0] if act.targets else first.group
        if cards is None:
            return self.predicate(first, self.words.player_modifiers) + lasting
        alike = len({(each.situation, self.split(each.amount)[1]) for each in act.modifiers}) == 1
        alike = alike and all(each.kind == p.BONUS for each in act.modifiers)
        if alike and all(map(self.is_plain_bonus, act.modifiers)):
            bare = [
                self.bonus(
                    replace(it, situation=0, amount=p.Amount(it.amount.number) if self.is_per(it.amount) else it.amount)
                )
                for it in act.modifiers[:-1]
            ]
            bonuses = " and ".join([*bare, self.bonus(act.modifiers[-1])])
            return f"give {self.cards(cards)} {bonuses}{lasting if act.until != p.FOR_GOOD or act.once else ''}"
        if len(act.modifiers) > 1 and act.until != p.FOR_GOOD and not self.words.refereed:
            lasting = f", {'both' if len(act.modifiers) == 2 else 'all of that'}{lasting}"
        return self.cards_have(cards, act.modifiers) + lasting

    def is_plain_bonus(self, it: Modifier) -> bool:
        return it.kind == p.BONUS and self.predicate(it, self.words.modifiers) == f"have {self.bonus(it)}"

    def verb(self, act: Act) -> str:
        phrases = [phrase for phrase in act.verb.phrases if phrase.count("{cards") == len(act.targets)]
        phrase, targets = (phrases or act.verb.phrases)[0], list(act.targets)
        has_unit = "{amount:" in phrase
        number, each = self.split(act.amount) if has_unit else ("", "")
        if len(targets) == 1 and targets[0].count is not None and self.is_per(targets[0].count):
            each, count = self.split(targets[0].count)[1], p.Amount(targets[0].count.number)
            targets[0] = replace(targets[0], count=None if count.is_one() else count)
        if targets and targets[0].count == ONE_BY_ONE and act.verb in ONTO_A_PILE and self.words.spot(act.place).pile:
            each = "in any order" if targets[0].how == p.CHOSEN else "in a random order"
            targets[0] = replace(targets[0], how=p.ALL, count=None)
            targets[0] = THEM if targets[0] == p.Selector(p.SHOWN) and self.has_just_looked else targets[0]
        if targets:
            self.has_just_looked = bool(act.verb.flags & {"looks", "reveals"}) and targets[0].pool != p.SHOWN
        said = {f"cards{at + 1 if at else ''}": self.cards(target, act) for at, target in enumerate(targets)}
        phrase = with_slots_apart(phrase)
        if act.amount.is_one():
            phrase = re.sub(r"(?<=\{amount\} )\w+s\b", lambda unit: stem(unit[0]), phrase)
        deed = first_wording(phrase, lambda slot: said.get(slot) or self.slot(slot, act, number))
        deed = deed.replace("its owner", "their owner") if any(map(self.is_plural, act.targets)) else deed
        if act.verb in OF_IT and act.targets[0] == replace(IT, places=act.targets[0].places):
            deed = re.sub(r"\bthe (\w+) of it\b(?! rounded)", r"its \1", deed, count=1)
        return f"{deed} {each}".strip()

    def destination(self, act: Act) -> str:
        said = self.into(act.place, act.who)
        return re.sub("^(?:into|on(?! top)) ", "to ", said) if "returns" in act.verb.flags else said

    def slot(self, slot: str, act: Act, number: str) -> str:
        kind, _, unit = slot.partition(":")
        if unit:
            units = {
                "number": lambda: self.name_in(self.words.numbers, act.key),
                "counters": lambda: f"{act.label} counters",
                "token": lambda: f"{act.label}s",
            }
            return self.amount_of(act.amount, number, units.get(unit, lambda: unit)())
        if kind in self.tables():
            return self.name_in(self.tables()[kind], act.key)
        sides, dice = act.amount.number, max(1, act.key)
        fills: dict[str, Callable[[], str]] = {
            "amount": lambda: self.quantity(act.amount),
            "player": lambda: (
                "yourself" if self.player(act.who) == "you" and self.actor.kind == p.ACTOR else self.player(act.who)
            ),
            "one_player": lambda: self.player(replace(act.who, kind=ANY_ONE.get(act.who.kind, act.who.kind))),
            "how_many": lambda: "all" if act.amount == ALL_OF_IT else self.count(act.amount),
            "ceiling": lambda: f"up to a total of {act.label}" if act.label.isdecimal() else "",
            "rounding": lambda: act.label,
            "players_number": lambda: f"{self.whose(act.who)} {self.name_in(self.words.numbers, act.key)}",
            "place": lambda: self.place(act.place, act.who),
            "into": lambda: self.destination(act),
            "until": lambda: "" if act.until == p.FOR_GOOD else self.duration(act),
            "your": lambda: self.whose(Who()),
            "sort": lambda: act.label,
            "lowest": lambda: str(act.key),
            "highest": lambda: str(act.amount.number),
            "die": lambda: "a die" if (sides, dice) == (6, 1) else f"{dice}d{sides}",
            "coin": lambda: "a coin",
        }
        return fills[kind]()


def is_written(statement: Statement) -> bool:
    """It goes without saying that an event happens if nothing replaces it."""
    inner = statement.body[0] if isinstance(statement, If | Otherwise) else None
    return not (isinstance(inner, Act) and inner.label == AS_USUAL)


def is_optional(slot: str, phrase: str) -> bool:
    return bool(re.search(rf"\[[^\]]*{slot}", phrase))


def is_a_players_number(amount: p.Amount) -> bool:
    return amount.source == p.PLAYER_NUMBER and amount.divisor == 1 and amount.plus is None


def has_amount(phrase: str) -> bool:
    return any(slot in phrase for slot in ("{count}", "{amount}", "{signed}"))


def can_say(phrase: str, preset: Trigger, trigger: Trigger) -> bool:
    slots = [
        ("{player}", preset.side, trigger.side),
        ("{subject}", preset.subject, trigger.subject),
        ("{other}", preset.other, trigger.other),
    ]
    slots.append(("{number}", preset.key, trigger.key))
    fits = all(
        said == meant if slot not in phrase else meant is not None or is_optional(slot, phrase)
        for slot, said, meant in slots
    )
    return fits and preset.situation & ~trigger.situation == 0


def says(phrase: str, preset: Modifier, modifier: Modifier) -> bool:
    if preset.kind != modifier.kind or preset.situation & ~modifier.situation:
        return False
    has_key = any(
        slot not in ("{count}", "{amount}", "{signed}", "{about}", "{your}") for slot in re.findall(r"\{\w+\}", phrase)
    )
    same_sign = "{signed}" in phrase or (preset.amount.number < 0) == (modifier.amount.number < 0)
    amount_fits = same_sign if has_amount(phrase) else preset.amount == modifier.amount
    about_fits = (
        modifier.about is not None or is_optional("{about}", phrase)
        if "{about}" in phrase
        else preset.about == modifier.about
    )
    return amount_fits and about_fits and (modifier.key != p.UNSET if has_key else preset.key == modifier.key)

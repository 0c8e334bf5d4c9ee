"""A last resort for a keyword in the middle of a sentence: what its reminder says is read in its place.

"Freeze an enemy card. (It can't be spent.)" becomes "An enemy card can't be spent."
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from cardwright.language.keywords import ASIDE
from cardwright.language.tokens import plain, stem

# Each restatement is restated in turn, so more would take too long.
MOST_REMINDERS = 3
SENTENCE = re.compile(r"(?P<before>.*[.!\n]\s+|)(?P<sentence>[^.!\n]+)[.!]?\s*", re.DOTALL)
KEYWORD = r"(?P<keyword>[A-Z][a-z]+(?: [A-Z][a-z]+)?)(?: \(?(?P<value>\d+)\)?)?"
UNTIL = r"(?P<until> (?:this turn|until .+|for (?:one|a|the|this) \w+))?"
LEAD = r"(?P<lead>.*(?:[:,]| to| then| and) |)"
USES = [
    re.compile(rf"{LEAD}[Gg]ive (?P<cards>.+) {KEYWORD}{UNTIL}"),
    re.compile(rf"{LEAD}(?P<cards>.+?) (?:has|have|gains?|gets?|is|are|becomes?) {KEYWORD}{UNTIL}"),
    re.compile(rf"{LEAD}{KEYWORD}(?: (?P<cards>.+?))??{UNTIL}"),
]
ADDED = re.compile(rf"(?P<lead>.+) and {KEYWORD}")
GIVEN = re.compile(rf"(?<=[a-z\d] ){KEYWORD}(?=$| (?:and|this|until|for|while|if|as|during)\b)")
ITS_PLAYER = re.compile(r"\b(?:its|their) (?:controller|owner)s?(?P<whose>'s?)?")
# As "Frozen cards" does in the reminder for "Freeze".
SO_TREATED = r"^(?:an? )?\w{3,}(?:ed|en) (?:card|creature|minion)s?"
PRONOUN = re.compile(
    rf"\b(?:{SO_TREATED}|it|they|them|(?P<whose>its|their)|(?P<one>(?<=random )ones?))\b", re.IGNORECASE
)
NAMES_A_CARD = re.compile(r"\b(?:cards?|top|bottom|this)\b(?! effect)", re.IGNORECASE)
# Words of a keyword's object that the reminder needn't repeat, and words of a reminder that only adds to its keyword.
GOES_WITHOUT_SAYING = frozenset({"a", "card", "from", "in", "your", "deck", "you", "this", "the"})
ONLY_ADDS = re.compile(r"\bmay\b.*\bfirst\b|\b(?:also|still|too)\b", re.IGNORECASE)
# How a reminder says when the text under a heading holds.
RUNS = "triggers?|activates?|active|happens?|works?|applies|always on|(?:extra |has this )?(?:bonus|effect)"
HOLDS = rf"(?:(?:[A-Z]\w+|this|it) )?(?:is |only )*(?:{RUNS})(?: only)? "
WHEN = "(?:when|whenever|if|while|once,?|after|at|as long as|the first time|each time) "
HEADING = re.compile(rf"^(?:{HOLDS})?(?={WHEN})|(?<=, ){HOLDS}(?=if )", re.IGNORECASE)
REMINDED = re.compile(r"(?:^|(?<=[.!]))\s*[A-Z]\w+(?: [A-Z]\w+){0,2} [(\[](?P<reminder>[^()\[\]]+)[)\]]\s*:")
NUMBERED = re.compile(r"\b([A-Z]\w+ \d+) [(\[][A-Z][^()\[\]]*[)\]]\s*:")
ALWAYS = re.compile(r"always (?:on|active|applies|in effect)", re.IGNORECASE)
HEADED = re.compile(r"(?P<name>[A-Z]\w+(?: [A-Z]\w+)?): (?P<body>.+)")


def under_reminded_headings(text: str) -> Iterator[str]:
    """In "Name (reminder): …" the reminder says when, whatever the name means elsewhere. "Level 1" says it itself."""
    text = plain(text) if "):" in text or "]:" in text else ""
    if (bare := NUMBERED.sub(r"\1:", text)) != text:
        yield bare
    elif (found := REMINDED.search(text)) and len(ASIDE.findall(text)) <= MOST_REMINDERS:
        reminder = found["reminder"].strip().rstrip(".!")
        for head in [*headings_in(reminder), re.sub(r"[.!]\s+", ", ", reminder)]:
            yield f"{text[: found.start()]} {'' if ALWAYS.fullmatch(head) else f'{head}:'}{text[found.end() :]}"


def restatements(text: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """The text with one of its reminders worked in, in each way that might be meant."""
    text = plain(text)
    asides = list(ASIDE.finditer(text))
    for aside in asides if len(asides) <= MOST_REMINDERS else ():
        found, reminder, after = SENTENCE.fullmatch(text[: aside.start()]), aside[1].strip(), text[aside.end() :]
        if found is None or len(reminder.split()) < 3 or after.lstrip().startswith(":"):
            continue
        before, sentence = found["before"], found["sentence"].strip()
        for said in [*as_a_heading(sentence, reminder), *in_its_place(sentence, reminder.rstrip(".!"), is_known)]:
            yield f"{before}{said}.{after}"


def headings_in(reminder: str) -> list[str]:
    return [HEADING.sub("", said) for said in re.split(r"[.!]\s*", reminder) if HEADING.search(said)]


def as_a_heading(sentence: str, reminder: str) -> list[str]:
    headed = HEADED.fullmatch(sentence)
    return [f"{head}, {headed['body']}" for head in headings_in(reminder)] if headed else []


def in_its_place(sentence: str, reminder: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    for used in GIVEN.finditer(sentence):
        if not used["value"] or used["value"] in reminder:
            yield f"{sentence[: used.start()]}«{as_its_own(reminder, used['keyword'])}»{sentence[used.end() :]}"
    if ONLY_ADDS.search(reminder):
        return
    if added := ADDED.fullmatch(sentence):
        yield f"{added['lead']}. {reminder}"
    for number, pattern in enumerate(USES):
        use = pattern.fullmatch(sentence)
        # A word that starts a clause has its capital anyway, so only one of no meaning is a keyword there.
        if use is None or (number == 2 and use["cards"] and is_known(use["keyword"])):
            continue
        if use["value"] and use["value"] not in reminder:
            continue
        said = said_of(use["cards"] or "", reminder)
        until = "" if re.search(r"\b(?:turn|until)\b", reminder) else use["until"] or ""
        if said and not (until and "." in said):
            yield f"{use['lead']}{said}{until}"
            if re.fullmatch(r"\w+: ", use["lead"]) and re.match(r"When", said):
                yield f"{said}{until}"


def as_its_own(reminder: str, keyword: str) -> str:
    """A reminder about the cards that have a keyword, as one of them would say it."""
    holders = rf"\b(?:an? )?(?:\w+ with {keyword}|{keyword} (?:creature|minion|card)s?|(?<=^when )one|they|them)\b"
    said = ITS_PLAYER.sub(lambda it: "your" if it["whose"] else "you", reminder)
    said = re.sub(holders, "this", said, flags=re.IGNORECASE)
    return said if re.search(r"\bthis\b(?! turn)", said, re.IGNORECASE) else re.sub(r"\b[Ii]t\b", "this", said, count=1)


def said_of(cards: str, reminder: str) -> str:
    """The reminder as it speaks of these cards. Empty if it would leave out something that they say."""
    own = {stem(word) for word in re.findall(r"\w+", cards)}
    pronoun = PRONOUN.search(reminder)
    # A pronoun late in the reminder is for some card that the reminder itself has named.
    is_theirs = cards.lower() not in ("", "you") and pronoun and not NAMES_A_CARD.search(reminder[: pronoun.start()])
    if not is_theirs:
        return reminder if own <= GOES_WITHOUT_SAYING | set(map(stem, re.findall(r"\w+", reminder))) else ""
    if pronoun is None or (pronoun["one"] and not cards.startswith("a")):
        return ""
    if re.match(r"an? ", cards) and re.search(r"\bcan(?:'t|not)\b", reminder[: pronoun.start()]):
        # "Can't flip a card" would be said of them all.
        return f"choose {cards}. {reminder}"
    name = cards.partition(" ")[2] if pronoun["one"] else cards + "'s" * bool(pronoun["whose"])
    return f"{reminder[: pronoun.start()]}{name}{reminder[pronoun.end() :]}"

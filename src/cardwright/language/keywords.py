"""Keywords and reminder text. A keyword is defined once, by its reminder or on a tab, and then works on any card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardwright.language.errors import TextError
from cardwright.language.tokens import NUMBERS, plain

ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
NAME = r"(?P<name>[^\W\d_][\w' ]{1,30}?)"
LEAD = re.compile(
    rf"^\s*{NAME}(?:\s*:?\s+\+?(?P<value>\d+|X|N)|\s*:\s*(?P<word>\w+)|\s*:\s*(?P<body>.+))?[\s.!:]*$", re.DOTALL
)
# How a reminder says when the text after its keyword holds.
CONDITIONS = [
    r"(?:{name} |this |it )?(?:bonus(?:es)? |effects? |abilit(?:y|ies) )?(?:is |are )?(?:only )?"
    r"(?:triggers?|activates?|happens?|fires?|runs?|occurs?|works?|appl(?:y|ies)|active|do this|use this|use|get this)"
    r"(?: only)? (?P<rest>(?:when|whenever|if|while|as long as|at|after|each time) .+)",
    r"you have {name} (?P<rest>(?:if|while|when) .+)",
    r"(?P<rest>(?:when|whenever|if|while|at) [^,]+?)(?:, do (?:this|the following))?",
    # What it costs, as in "Discard this to use it."
    r"(?P<rest>[^.]*\b(?:discard|destroy|sacrifice)\b[^.]*?),? (?:to|and|for) "
    r"(?:(?:use|activate|trigger|do|resolve|get|cast)(?: it| this)?"
    r"|(?:\w+ )?(?:its|this|the)(?: {name})? (?:effect|ability))"
    r"(?:\. [^.\d]*\baction)?",
]
# An aside with one of these in it may be a rule, and so is never just dropped.
RULE_WORDS = re.compile(
    r"\d|\b(?:only|max\w*|min\w*|except|not|unless|once|twice|if|round\w*|instead|per|until|repeats?|same|different|random\w*)\b"
    r"|\b(?:just|for) (?:one|a single)\b"
    r"|^(?:yours|theirs|opp\S*|\w+ or \w+)$",
    re.IGNORECASE,
)
OF_OTHERS = re.compile(r"\b(?:all|each|every\w*|both|other|another|opponents?|can't|cannot|also|too)\b", re.IGNORECASE)
ADDS_A_LIMIT = re.compile(r"\b(?:once|lasts?|wears off|expires|ends at)\b", re.IGNORECASE)
# Whoever chooses breaks a tie anyway.
TIES = re.compile(r"if (?:there(?: is|'s) a |it(?: is|'s) a |they are )?tied?", re.IGNORECASE)
ON_A_TIE = re.compile(
    r"(?=.*\b(?:ties?|tied)\b).*\b(?:no ?one|nobody|nothing|neither|no player|all|both|each)\b", re.IGNORECASE
)
ALL_TIED = re.compile(r"\b(?:all|both|each|neither|none|no|nothing|nobody|random\w*)\b", re.IGNORECASE)
# In "Freeze a card (It can't …)", the reminder speaks of that card.
USED_ON = re.compile(r"\w+ ((?:an?|another|target|two|three|\d+) \w+)", re.IGNORECASE)
GRANTED = re.compile(
    r"(?P<cards>\b[^.:;()]{1,80}?) (?:has|have|gains?|gets?) [A-Z]\w+(?: [A-Z]\w+)?\.? "
    r"\((?:They|It) (?P<said>[^().]+\.?)\)"
)
# In "Freeze a card. (It can't …)" and "Give it Stealth. (Turn it …)", the reminder says what the word does to them.
EXPLAINED = re.compile(
    r"(?<![^.()])(?P<lead>[^.()]*)\b(?:[Gg]ive (?P<given>[^.:;()]{1,80}?) (?P<name>[A-Z][a-z]+)"
    r"|(?P<verb>[A-Z][a-z]+) (?P<cards>[^.:;()]{1,80}?))\.? \((?P<said>[^()]*\b(?i:its?|the[my]|their)\b[^()]*)\)"
)
# A reminder that names cards before it says "it" or "them" speaks of those.
NAMES_CARDS = re.compile(r"(?:(?!\b(?:its?|the[my]|their)\b).)*\b(?:\d+|an?|two|three|another|top)\b", re.IGNORECASE)
SENTENCES = re.compile(r"(?<=[.!;\n])\s*")


class Keyword(NamedTuple):
    """`text` is what it stands for, or with `heads` what it puts before the rest of its sentence.

    Wherever `text` has `value`, a use of the keyword puts its own.
    """

    name: str
    text: str
    value: str = ""
    heads: bool = False

    def __str__(self) -> str:
        return f"{self.name}{f' {self.value}' if self.value else ''}{': …' * self.heads} ({self.text})"


Reads = Callable[[str], bool]


def defined(lead: str, reminder: str, reads: Reads) -> Keyword | None:
    """The keyword that these words define with this reminder, if they define one."""
    found = LEAD.match(lead)
    if not found or len(found["name"].split()) > 3:
        return None
    name, body, reminder = found["name"].strip(), found["body"] or found["word"], reminder.strip()
    if body and (body.strip() in ("…", ",") or reads(f"{body}.")):
        for pattern in CONDITIONS:
            said = re.fullmatch(pattern.format(name=re.escape(name)), reminder.rstrip("."), re.IGNORECASE)
            if said:
                return Keyword(name, said["rest"], heads=True)
        return None if reads(lead) else Keyword(name, "", heads=True) if is_about_using(name, reminder) else None
    # The game may know the word, as it does "Scry", but the reminder has the last word.
    is_redefined = " " not in name and not lead.rstrip().endswith((".", "!")) and reads(reminder)
    if found["body"] or (not is_redefined and (reads(lead) or reads(f"{lead}: do nothing; or do nothing"))):
        return None
    if (used_on := USED_ON.fullmatch(name)) and re.match(r"(?i)(?:it|its|they|their)\b", reminder):
        return Keyword(name, f"Choose {used_on[1]}. {reminder}")
    value = found["value"] or found["word"] or ""
    return Keyword(
        name, reminder, value if re.search(rf"\b{value}\b|\b{spelled(value)}\b", reminder, re.IGNORECASE) else ""
    )


def is_about_using(name: str, reminder: str) -> bool:
    return bool(
        re.search(rf"to use (?:its|this|the) (?:{re.escape(name)} )?(?:effect|ability)", reminder, re.IGNORECASE)
    )


def spelled(value: str) -> str:
    return NUMBERS[int(value)] if value.isdecimal() and int(value) < len(NUMBERS) else value


def keywords_in(text: str, reads: Reads) -> Iterator[Keyword]:
    """The keywords that a text's reminders define."""
    text, start = plain(text), 0
    for aside in ASIDE.finditer(text):
        before = [part for part in SENTENCES.split(text[start : aside.start()]) if part.strip(" ,.")]
        start = aside.end()
        # A reminder may come after several sentences, the first of which has the keyword.
        leads = [before[-1].rpartition(",")[2], *reversed(before)] if before else []
        if keyword := next(
            filter(None, (defined(lead, aside[1], reads) for lead in leads if len(aside[1].split()) > 1)), None
        ):
            yield keyword


def expanded(text: str, keywords: Iterable[Keyword], reads: Reads) -> str:
    """The text with its reminders gone, and each keyword replaced by what it stands for."""
    text = without_asides(GRANTED.sub(lambda found: as_reminded(found, reads), plain(text)), reads)
    for keyword in sorted(keywords, key=lambda it: -len(it.name)):
        text = with_keyword(text, keyword)
    return text


def explained(text: str, reads: Reads, is_unknown: Reads) -> str:
    """The text with each verb that only its reminder explains replaced by that reminder."""

    def said(found: re.Match[str]) -> str:
        cards = found["given"] or found["cards"]
        choice = "" if cards.lower() in ("it", "them") or NAMES_CARDS.match(found["said"]) else f"choose {cards}. "
        whole = f"{found['lead']}{choice}{found['said'].rstrip('.')}."
        return whole if is_unknown(found["name"] or found["verb"]) and reads(whole) else found[0]

    return EXPLAINED.sub(said, text) if "(" in text else text


def as_reminded(found: re.Match[str], reads: Reads) -> str:
    """ "Aliens have Guard. (They must be attacked first.)" says the reminder of those cards."""
    said = f"{found['cards']} {found['said']}"
    return said if reads(said) and not reads(found[0].partition("(")[0]) else found[0]


def with_keyword(text: str, keyword: Keyword) -> str:
    start, name = r"(?:^|(?<=[.!,;:\n]))\s*", re.escape(keyword.name)
    if keyword.heads:
        lead = f" {keyword.text}, " if keyword.text else " "
        return re.sub(rf"{start}{name}\s*:", lambda _: lead, text, flags=re.IGNORECASE)

    def meaning(used: re.Match[str]) -> str:
        said = without_asides(keyword.text, lambda _: False).rstrip(". ")
        if keyword.value and used["value"]:
            said = re.sub(
                rf"\b(?:{keyword.value}|{spelled(keyword.value)})\b", lambda _: used["value"], said, flags=re.IGNORECASE
            )
        return f" {said}."

    value = r"(?:\s*:?\s+\+?(?P<value>\w+))?" if keyword.value else r"(?:\s*:?\s+\d+)?(?P<value>)"
    text = re.sub(rf"(?:^|(?<=[.!]))\s*({name}) twice\b", r" \1. \1", text, flags=re.IGNORECASE)
    text = re.sub(rf"{start}{name}{value}\s*(?:[.!,;\n]|$)", meaning, text, flags=re.IGNORECASE)
    # "Gains Guard" gives a card what the keyword says of "this".
    if said := re.fullmatch(r"this(?: \w+)?? ((?:can|must|has|gets|ignores)\b[^.]*)\.?", keyword.text, re.IGNORECASE):
        text = re.sub(rf"\b(?:has|have|gains?|gets?) {name}\b", lambda _: said[1], text, flags=re.IGNORECASE)
    given = (
        rf"(?<=[a-z\d] )(?<!the )(?i:{name}){value.replace('w+', 'd+')}(?=\s*(?:[.!,;]|$|and |this turn|until |while ))"
    )
    return re.sub(given, lambda used: f"«{meaning(used).strip(' .')}»" if is_given(used) else used[0], text)


def is_given(used: re.Match[str]) -> bool:
    clause = SENTENCES.split(used.string[: used.start()])[-1]
    return bool(re.search(r"\b(?:has|have|gains?|gets?|gives?|is|are)\b", clause, re.IGNORECASE))


def passed_over(text: str, said: str, reads: Reads) -> Iterator[str]:
    """The reminders that could be rules, and that left nothing in what is `said` without them."""
    defining = [it.text for it in keywords_in(text, reads)]
    for aside in map(str.strip, ASIDE.findall(plain(text))):
        is_kept = aside.rstrip(".!") in said or any(it and (it in aside or aside in it) for it in defining)
        if not is_kept and len(aside.split()) > 2 and (RULE_WORDS.search(aside) or OF_OTHERS.search(aside)):
            yield aside


def without_asides(text: str, reads: Reads) -> str:
    """A sentence in brackets is a reminder. A few words there are part of the rule if they can be read as such."""
    while aside := ASIDE.search(text):
        before, words, after = text[: aside.start()], aside[1].strip(), text[aside.end() :]
        is_sentence = words[-1:] in (".", "!") or (len(words.split()) > 3 and words[:1].isupper())
        sentence = SENTENCES.split(before)[-1], SENTENCES.split(ASIDE.sub("", after))[0]
        is_sentence |= words[:1].isupper() and len(words.split()) > 2 and sentence[0].istitle() and after[:1] == ":"
        # The options of a choice run on past a semicolon.
        rests = () if is_sentence else dict.fromkeys([sentence[1], ASIDE.sub("", after).partition(".")[0]])
        joiner = next((it for it in (" ", ", ") for rest in rests if reads(f"{sentence[0]}{it}{words}{rest}")), "")
        is_a_rule = (is_sentence and ADDS_A_LIMIT.search(words)) or ON_A_TIE.match(words)
        # A keyword stands for its reminder already.
        leads = [it for it in SENTENCES.split(before) if it.strip(" ,.")][-1:]
        defines = is_a_rule and any(defined(it.rpartition(",")[2], words, reads) for it in leads)
        if not joiner and is_a_rule and not defines and reads(f"Draw a card. {words}"):
            joiner = ". "
        if (
            not joiner
            and not is_sentence
            and RULE_WORDS.search(words if ALL_TIED.search(words) else TIES.sub("", words))
            and not before.rstrip().endswith((".", "!"))
        ):
            raise TextError(
                f'"({words})" may be part of the rule, but can\'t be read as such. Say it outside the brackets.'
            )
        stop = "." * (is_sentence and not sentence[0].lower().startswith("choose one"))
        text = f"{before}{joiner}{words}{after}" if joiner else f"{before}{stop}{after}"
    return text

"""A second chance for a text in another voice: the card's own, an old one, numbered steps, or questions and answers."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardwright.language.tokens import plain


def swaps(table: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rf"(?<![\w'])(?:{said})(?![\w'])", re.IGNORECASE), to) for said, to in table.items()]


FIRST_PERSON = swaps(
    {
        r"my(?= (?:attack|atk|def\w*|worth|power|cost|place|spot|row|column|stance|owner|controller))": "this card's",
        r"I(?:'ll| will)? (?:let|allow) you(?: to)?": "you may",
        r"I(?:'ll| will)? make (?=you|each|every|your)(\w+)": r"\1",
        r"I(?:'ll| will)? (?:give|bring|get|grant|find) you": "you get",
        r"I(?:'ll| will)? give ((?:each|every) player|everyone)": r"\1 gets",
        r"I(?:'ll| will)? show you": "look at",
        r"I(?:'ll| will)?(?= (?:give|destroy|discard|restore|put|find|return|send|reveal|shuffle|flip)\b)": "",
        r"I'm|I am": "this is",
        r"I'll|I|me": "this",
        r"(?:all )?by myself": "alone",
    }
)
OF_OLD = swaps(
    {
        r"(?<=of )thine(?! [a-z])": "yours",
        r"thy|thine": "your",
        r"thou art": "you are",
        r"if it please thee": "if you wish",
        r"thou (?:pleasest|wilt(?=\W*$))": "you like",
        r"thou|thee": "you",
        r"ha(?:th|st)": "has",
        r"do(?:th|st)": "does",
        r"shalt|wilt": "will",
        r"(may|can)e?st": r"\1",
        r"(\w{3,})eth": r"\1s",
        r"unto": "to",
    }
)
ALL_OF_YOU = re.compile(r"\b(?:(?:each|all) of you|you each|you all)\b", re.IGNORECASE)
TO_ALL = re.compile(rf"{ALL_OF_YOU.pattern}(?P<rest>[^.!]*)", re.IGNORECASE)
YOUR = re.compile(r"\byour\b(?! opponent)", re.IGNORECASE)
CHOOSES_ONE = re.compile(r"\b(?:player|opponent|rival|friend|some\w+)\b", re.IGNORECASE)
MARKER = re.compile(r"(?:^|(?<=[.:;,!] )|(?<=\n))(?:step (\d)[:,.]|\(?([1-9a-e])\)|([1-9])\.) +", re.IGNORECASE)
ONE_OF = re.compile(r"\b(?:choose|pick|select) (?:one|1)(?: of (?:these|the following))?[.:]\s*$", re.IGNORECASE)
IN_ORDER = re.compile(r"\bdo (?:the following|this|these)(?: in (?:this )?order)?[.:]\s*(?:first,)?", re.IGNORECASE)
QUESTION = re.compile(
    r"(?:^|(?<=[.!?] ))(?P<lead>(?:does|do|did|is|are) )?(?P<asked>(?!\w+ed\b)[^.!?()]+)\? "
    r"(?:(?:if (?:so|yes)|then),? |(?!If\b))",
    re.IGNORECASE,
)
IF_NOT = re.compile(r"(?<=\. )if (?:not|no),", re.IGNORECASE)
UNSAID_SUBJECTS = ("If you have", "If you are", "If this is in the", "If this is", "If you")
LONGEST_SUBJECT = 6


def in_the_usual_voice(text: str) -> str:
    said = IN_ORDER.sub("", without_steps(text.replace("’", "'")))
    for words, to in (*FIRST_PERSON, *OF_OLD):
        said = words.sub(to, said)
    return said


def of_each_player(text: str) -> str:
    """After "each of you", "your" is each player's own."""
    if CHOOSES_ONE.search(text):
        return text
    return TO_ALL.sub(lambda it: "each player" + YOUR.sub("their", ALL_OF_YOU.sub("they", it["rest"])), text)


def without_steps(text: str) -> str:
    """Markers that count up from the first are steps, or options after "Choose one"."""
    markers = list(MARKER.finditer(text))
    marks = "".join(it[it.lastindex or 0] for it in markers).lower()
    if len(marks) < 2 or not ("123456789".startswith(marks) or "abcde".startswith(marks)):
        return text
    head = text[: markers[0].start()]
    if ONE_OF.search(head):
        return ONE_OF.sub("Choose one: ", head) + MARKER.sub("• ", text[len(head) :])
    return MARKER.sub("", text)


def as_conditions(text: str) -> Iterator[str]:
    """ "No creatures? Draw a card." and "Is there a Planet? If so, …" ask what they depend on."""
    if not (found := QUESTION.search(plain(text))):
        return
    lead, asked, words = (found["lead"] or "").lower(), found["asked"], found["asked"].split()
    if lead in ("is ", "are "):
        splits = range(1, min(len(words), LONGEST_SUBJECT + 1))
        conditions = [" ".join(["If", *words[:at], lead.strip(), *words[at:]]) for at in splits]
    elif lead or re.search(r"\b(?:has|have|is|are)\b", asked):
        conditions = [f"If {asked}"]
    else:
        conditions = [f"{subject} {asked}" for subject in UNSAID_SUBJECTS]
    before, after = found.string[: found.start()], found.string[found.end() :]
    yield from (f"{before}{it}, {IF_NOT.sub('Otherwise,', after)}" for it in conditions)

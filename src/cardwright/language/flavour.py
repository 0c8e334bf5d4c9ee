"""A last resort for a text with sentences that are no rules, such as "Time to go home!" or "He likes his space."

They are passed over, with a note. A sentence that has anything of a rule in it never is.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from cardwright.language.grammar import Grammar
from cardwright.language.tokens import plain

SENTENCES = re.compile(r"(?<=[.!?])\s+")
CHATTER = re.compile(r"[A-Za-z']+(?:,? [A-Za-z']+){0,9}(?P<mark>[.!?]*)")
# What a rule is about.
THINGS = ("noun", "spot", "stat", "number")
# These make a rule of any sentence; and these too, of one that could be a reminder or an afterthought.
OF_A_RULE = re.compile(
    r"\b(?:can'?t|cannot|may|must|only|unless|if|when\w*|until|instead|then|also|again|once|twice|double|half|extra"
    r"|forever|random\w*|immune|invincible|turns?|damage|power|ability|effect|token|stage|row|column)\b",
    re.IGNORECASE,
)
OF_AN_AFTERTHOUGHT = re.compile(
    r"^(?:it|s?he|this|they) (?:is |has |are |have )?\w+\W*$|^(?:its|it's|s?he'?s) \w+\W*$|\b(?:"
    r"can|not?|never|too|more|less|same|all|each|both|every(?:one|body)|any\w*|else|other|away|off|out|home|up|down"
    r"|over|go\w*|free|last|first|next|choose|pick)\b",
    re.IGNORECASE,
)
QUESTION = re.compile(r"(?:^|(?<=[.!?] ))(?P<asked>(?!\w+ed\b)[^.!?()]+)\? (?!If\b)")


def without_flavour(text: str, grammar: Grammar, reads: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text without those sentences, and those sentences."""
    parts = SENTENCES.split(plain(text).strip())
    flavour = [it for at, it in enumerate(parts) if is_flavour(it, at == 0, grammar) and not reads(it)]
    return " ".join(it for it in parts if it not in flavour), flavour


def is_flavour(sentence: str, opens: bool, grammar: Grammar) -> bool:
    if not (found := CHATTER.fullmatch(sentence)) or OF_A_RULE.search(sentence):
        return False
    words = re.findall(r"[\w']+", sentence)
    if any(grammar.leads(word, THINGS) for word in words):
        return False
    acts = [grammar.leads(word, ("verb", "adjective")) for word in words]
    has_strange = any(grammar.unknown(grammar.tokens(sentence)))
    if opens and found["mark"][:1] in ("!", "?"):
        return (has_strange or not any(acts)) and not acts[0] and (len(words) > 1 or found["mark"] == "?")
    # A keyword has a capital, and few words.
    is_short = len(words) < 2 + (sentence[0].isupper() and found["mark"][:1] != "!")
    is_a_keyword = is_short or (sentence[0].isupper() and not sentence[1:].islower() and found["mark"][:1] != "!")
    is_prose = sentence[0].islower() or found["mark"][:1] == "!" or (opens and has_strange)
    return is_prose and not (is_a_keyword or any(acts) or OF_AN_AFTERTHOUGHT.search(sentence))


def as_conditions(text: str) -> Iterator[str]:
    """ "No creatures? Draw a card." asks what it depends on."""
    if found := QUESTION.search(text):
        has_a_verb = re.search(r"\b(?:has|have|is|are)\b", found["asked"])
        for lead in ("If",) if has_a_verb else ("If you have", "If you are", "If this is in the"):
            yield f"{text[: found.start()]}{lead} {found['asked']}, {text[found.end() :]}"

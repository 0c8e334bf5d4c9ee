"""A last resort for a text with sentences that are no rules, such as "Time to go home!" or "He likes his space."

They are passed over, with a note. A sentence that has anything of a rule in it never is.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from cardwright.language.grammar import Grammar
from cardwright.language.tokens import plain

SENTENCES = re.compile(r"(?<=[.!?])\s+")
CHATTER = re.compile(r"[A-Za-z']+(?:,? [A-Za-z']+){0,11}(?P<mark>[.!?]*)")
# A call that opens a text may tell the reader what not to do, and speak of the game's creatures.
FORBIDS = re.compile(r"(?:don't|do not|never) (?:be|worry|look now|like|mind|blink|panic|cry|feel)\b", re.IGNORECASE)
FEELS = re.compile(r"\b(?:love|like|adore|hate|thrive|feel)\b")
OBJECTS = re.compile(r"\b(?:it|them|him|her|this|every\w+|all|some\w+|any\w+|your|their)\b", re.IGNORECASE)
CHEER = re.compile(r"(?:what an?|go (?:team|get|for)|good|well done|nice|lucky)\b[^.]*!+", re.IGNORECASE)
SHOUT = re.compile(r"[A-Z]+!+")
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
# No rule starts so, and none of these sentences says where something goes.
CHATS = re.compile(
    r"(?:s?he's|it's (?:much|so|too|nice|lovely|time)|an? \w+ does|no \w+ing|what a|how|oh|time (?:for|to))\b",
    re.IGNORECASE,
)
OF_A_MOVE = re.compile(r"\b(?:not?|never|can|away|off|out|home|gone|yours|back)\b", re.IGNORECASE)
# An opening line of story, or a question that wants no answer, speaks of nobody at the table.
RHETORICAL = re.compile(r"(?:who|what|where|why|how(?! many| much)|want|ready|need)\b[^?]*\?", re.IGNORECASE)
OF_THE_GAME = re.compile(
    r"^(?:it|s?he) (?:is|has) \w+\W*$|\b(?:this|can(?! see)|not?|never|each|all|any\w*|(?<!goes )first|next"
    r"|players?|opponents?|foes?|enem\w+|all(?:y|ies)|attack\w*|block\w*|from \w+s|ignores"
    r"|them|him|her\W*$|and \w+\W*$)\b",
    re.IGNORECASE,
)
# What a card is like, as the reason for its rule: "She loves a bargain, so …".
REASON = re.compile(
    r"(?:^|(?<=, ))(?P<said>(?:s?he|it|they|this)\b[A-Za-z' ]+?)(?:,? so(?! that| long)|\s?:) ", re.IGNORECASE
)


def without_flavour(text: str, grammar: Grammar, reads: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text without those sentences, and those sentences."""
    parts = SENTENCES.split(plain(text).strip())
    flavour = [it for at, it in enumerate(parts) if is_flavour(it, at == 0, grammar) and not reads(it)]
    # In a text that is all shouted, one word is no keyword.
    flavour += parts[:1] * (text.isupper() and SHOUT.fullmatch(parts[0]) is not None and not reads(parts[0]))
    rest = [it for it in parts if it not in flavour]
    for at, sentence in enumerate(rest):
        if (reason := REASON.search(sentence)) and is_idle(reason["said"], grammar) and not reads(sentence):
            rest[at], flavour = sentence[: reason.start()] + sentence[reason.end() :], [*flavour, reason["said"]]
    return " ".join(rest), flavour


def is_idle(clause: str, grammar: Grammar) -> bool:
    words = re.findall(r"[\w']+", clause)
    return not OF_A_RULE.search(clause) and not any(grammar.leads(word, THINGS) for word in words)


def is_flavour(sentence: str, opens: bool, grammar: Grammar) -> bool:
    if not (found := CHATTER.fullmatch(sentence)) or OF_A_RULE.search(sentence):
        return False
    if grammar.has_a_slip(grammar.tokens(sentence)):
        return False
    words = re.findall(r"[\w']+", sentence)
    things = [word for word in words if grammar.leads(word, THINGS)]
    acts = [grammar.leads(word, ("verb", "adjective")) for word in words]
    has_strange = any(grammar.unknown(grammar.tokens(sentence)))
    if CHEER.fullmatch(sentence) and not things:
        return True
    is_a_clause = len(words) + sentence.endswith("s.") > 2 and "," not in sentence and not sentence.istitle()
    is_a_story = has_strange and is_a_clause and not (acts[0] and found["mark"] == ".")
    if opens and not things and (RHETORICAL.fullmatch(sentence) or (is_a_story and not OF_THE_GAME.search(sentence))):
        return True
    if opens and found["mark"][:1] in ("!", "?"):
        if things:
            is_of_a_crowd = things == words[:1] and words[0].endswith("s") and grammar.leads(words[0], ("noun",))
            return is_of_a_crowd and FEELS.search(sentence) is not None and not any(acts[1:])
        is_an_order = acts[0] and not FORBIDS.match(sentence) and (not has_strange or OBJECTS.search(sentence))
        is_chatter = has_strange or not any(acts) or FORBIDS.match(sentence) is not None
        return is_chatter and not is_an_order and (len(words) > 1 or found["mark"] == "?")
    if things:
        return False
    # A keyword has a capital, and few words.
    is_short = len(words) < 2 + (sentence[0].isupper() and found["mark"][:1] != "!")
    is_a_keyword = is_short or (sentence[0].isupper() and not sentence[1:].islower() and found["mark"][:1] != "!")
    if has_strange and len(words) > 3 and found["mark"][:1] == "." and CHATS.match(sentence):
        return not any(acts) and not OF_A_MOVE.search(sentence)
    is_prose = sentence[0].islower() or found["mark"][:1] == "!" or (opens and (has_strange or "," in sentence))
    return is_prose and not (is_a_keyword or any(acts) or OF_AN_AFTERTHOUGHT.search(sentence))

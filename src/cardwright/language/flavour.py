"""A last resort for a text with sentences that are no rules, such as "Time to go home!" or "He likes his space."

They are passed over, with a note. A sentence that has anything of a rule in it never is.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from cardwright.language.grammar import Grammar
from cardwright.language.tokens import plain

SENTENCES = re.compile(r"(?<=[.!?])\s+")
CHATTER = re.compile(r"[A-Za-z']+(?:,? [A-Za-z']+){0,11}(?P<mark>[.!?]*)")
# A call that opens a text may tell the reader what not to do, and speak of the game's creatures.
FORBIDS = re.compile(r"(?:don't|do not|never) (?:be|worry|look now|like|mind|blink|panic|cry|feel)\b", re.IGNORECASE)
FEELS = re.compile(r"\b(?:love|like|adore|hate|thrive|feel)\b")
OBJECTS = re.compile(r"\b(?:it|them|him|her|this|every\w+|all|some\w+|any\w+|your|their)\b", re.IGNORECASE)
CHEER = re.compile(r"(?:what an?|go (?:team|get|for)|good|well done|nice|lucky)\b[^.]*!+", re.IGNORECASE)
HUSH = re.compile(
    r"(?:but |just )?(?:don't|do not) (?:tell|show|let) (?:any\w+|the others|your \w+ see)[\w ]*\W*", re.IGNORECASE
)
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
WORD = re.compile(r"[\w']+")
DEEDS = re.compile(
    r"\b(?:dr[ae]w|discard|destroy|swap|switch|flip|peek|attack|defen|damag|heal|gain|los[et]|shuffl|reveal|restor|buy"
    r"|bought|spen[dt]|battl|fight|play|return|block|target|counter|stance|turns?\b|action|mov|skip|steal|cop[yi]|cho+se"
    r"|pick|roll(?!s)|search|kill|dies?\b|remov|sacrific|pay|cost|wins?\b|defeat|immun|retreat|opponent|enem|power|effect"
    r"|token|rows?\b|column|face ?(?:up|down)|worth|extra|twice|double|half)",
    re.IGNORECASE,
)
# Things of some game that a story is as likely to speak of.
SCENERY = frozenset({"floor", "world", "life", "Life", "stage", "beasts", "land", "ground", "one", "people", "dark"})
A_STATE = re.compile(
    r"(?:it|s?he|this|they)(?: \w+)?(?: is| has| are|'s| can(?:'t|not)?(?: be)?) \w+\W*", re.IGNORECASE
)
A_DUTY = re.compile(r"[(:]|^(?:this|it|s?he|they) (?:\w+ )?(?:must|may|can't|cannot)\b", re.IGNORECASE)
QUALIFIES = re.compile(
    r"[(:]|\b(?:not?|never|\w+n't|too|all|each|both|every\w*|any\w*|same|them|away|gone)\b", re.IGNORECASE
)
CLAUSE = re.compile(
    r"(?:^|(?<=, ))(?P<said>(?i:s?he|it|the|a|nothing|nobody|every\w+)\b[A-Za-z' ]+?)"
    r"(?:\s?:|, (?:so|and|but|as)(?! that| long| if))\s",
)
AN_OBJECT = re.compile(r" (?:it|them|him|you|your)\b")


def without_flavour(text: str, name: str, grammar: Grammar, reads: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text without those sentences, and those sentences. `name` is the card's own."""
    parts = SENTENCES.split(plain(text).strip())
    tale = Tale(grammar, name)
    flavour: list[str] = []
    for at, it in enumerate(parts):
        opens = at == len(flavour)
        is_a_tale = tale.opens(it) if opens else tale.closes(it)
        flavour += [it] * ((is_a_tale or is_flavour(it, at == 0, grammar)) and not reads(it))
    # In a text that is all shouted, one word is no keyword.
    flavour += parts[:1] * (text.isupper() and SHOUT.fullmatch(parts[0]) is not None and not reads(parts[0]))
    rest = [it for it in parts if it not in flavour]
    for at, sentence in enumerate(rest):
        if (reason := REASON.search(sentence)) and is_idle(reason["said"], grammar) and not reads(sentence):
            rest[at], flavour = sentence[: reason.start()] + sentence[reason.end() :], [*flavour, reason["said"]]
        elif (told := tale.leading_into(sentence)) and not reads(sentence):
            rest[at], flavour = sentence.replace(told[0], "", 1), [*flavour, told["said"]]
    return " ".join(rest), flavour


class Tale(NamedTuple):
    """Story, which is known by having no number in it, no thing of the game, and nothing that is done in one."""

    grammar: Grammar
    name: str

    def words(self, said: str) -> list[str]:
        """None if it could be a rule. The card's own name doesn't count."""
        own = set(WORD.findall(self.name))
        words = [it for it in WORD.findall(said) if it.removesuffix("'s") not in own or not it[0].isupper()]
        rest = " ".join(words)
        is_of_the_game = DEEDS.search(rest) or any(self.grammar.leads(it, THINGS) for it in words if it not in SCENERY)
        return [] if is_of_the_game or self.grammar.has_a_slip(self.grammar.tokens(rest)) else words

    def is_strange(self, words: list[str]) -> bool:
        return any(self.grammar.unknown(self.grammar.tokens(" ".join(words))))

    def opens(self, sentence: str) -> bool:
        words = [] if A_STATE.fullmatch(sentence) or A_DUTY.search(sentence) else self.words(sentence)
        is_listed = "," in sentence and len(words) <= 2 * (sentence.count(",") + 1) and sentence.endswith(".")
        return len(words) > 2 and not is_listed and (self.is_strange(words) or len(words) > 3 or "?" in sentence)

    def closes(self, sentence: str) -> bool:
        if HUSH.fullmatch(sentence):
            return True
        words = [] if OF_A_RULE.search(sentence) or QUALIFIES.search(sentence) else self.words(sentence)
        is_a_remark = len(words) > 2 or (len(words) == 2 and sentence.endswith("!"))
        return is_a_remark and self.is_strange(words) and not self.grammar.leads(words[0], ("verb",))

    def leading_into(self, sentence: str) -> re.Match[str] | None:
        """A clause with a subject of its own, before the rule."""
        for found in CLAUSE.finditer(sentence):
            words = self.words(found["said"])
            is_bare = OF_A_RULE.search(found["said"]) is None and AN_OBJECT.search(found["said"]) is None
            if len(words) > 1 and is_bare and self.is_strange(words):
                return found
        return None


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


def without_strange_title(text: str, grammar: Grammar) -> str:
    title, colon, rest = plain(text).partition(": ")
    tokens = grammar.tokens(title) if colon and title.isalpha() else ()
    return rest if any(grammar.unknown(tokens)) and not grammar.has_a_slip(tokens) else text

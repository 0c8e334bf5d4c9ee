"""A second chance for a sentence that can't be read: rewrites that keep its meaning, tried where it went wrong.

Each is a phrase that may stand anywhere in a sentence, and they follow one another until the sentence can be read.
None is tried on a sentence that can be read as it is, so a new one changes no accepted text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from cardwright.language.haste import keep_time
from cardwright.language.parser import Parser, Reading, Terminal
from cardwright.language.rules import Filled, Rule
from cardwright.language.tokens import Sentence, Token, trimmed

REWRITES = "rewrites"
# How much work may go by without getting any nearer to the end of the sentence.
MOST_WORK = 16_000
# How many words past the trouble a rewrite may start.
LOOKAHEAD = 4
# A rewrite counts for this many words that are still to be read, when choosing which to try next.
COST = 3
LONGEST_STORY = 10
# The doubt of a reading that took a rewrite, which is more than any other has.
REWRITTEN = 10_000
MARKS = (",", ":", ";", ".")
NEW_CLAUSE = ("and", "but", "then", "so", "unless", "until", "while", "if")
OF_A_RULE = ("half", "double", "twice", "deal", "gain", "lose", "instead", "only")
# What is left of a sentence that was all flavour.
FLAVOUR = (Token("¶"),)
SMALL_WORDS = re.compile(
    "a|the|its?|is|this|that|your?|they|their|there|of|on|in|into|at|to|up|down|out|off|over|all|and|with|have|get|got"
    "|what|so|too|very|big|around|by|from|for|some|here|away|like|look|go|come|fall|hit"
)
ADVERB = re.compile(r"\w+(?:ly|ed|ing)|often|seldom|never|maybe|might|could|should|almost|later|alone|twice|thrice")
PARTICIPLES = {
    "dealt": "deal",
    "drawn": "draw",
    "sent": "send",
    "taken": "take",
    "given": "give",
    "shown": "show",
    "chosen": "choose",
    "lost": "lose",
    "paid": "pay",
    "stolen": "steal",
    "frozen": "freeze",
    "made": "make",
    "put": "put",
    "set": "set",
    "cut": "cut",
    "brought": "bring",
    "kept": "keep",
    "done": "do",
    "bought": "buy",
}

Strange = Callable[[Sentence], list[Token]]
Again = Callable[[Sentence], Sentence]


def readings_after_rewrites(failed: Parser, name: str, strange: Strange, again: Again) -> list[Reading]:
    """`strange` finds the words that no phrase has, and `again` applies the synonyms to what a rewrite left."""
    seen, order = {words_of(failed.tokens)}, count()
    # Each is a sentence to read, or one that has failed and is yet to be rewritten.
    queue: list[tuple[int, int, int, Sentence | Parser]] = [(0, next(order), 0, failed)]
    work, nearest = 0, len(failed.tokens)
    while queue and work < MOST_WORK:
        keep_time()
        left, _, depth, job = heappop(queue)
        if isinstance(job, Parser):
            stuck, is_strange = where_stuck(job, strange)
            left, before = len(job.tokens) - stuck + COST * depth, job.work
            for start, end, tokens in [*rewrites_of(job, stuck), (stuck, stuck + 1, again(job.tokens))]:
                if words_of(tokens) not in seen and (not is_strange or stuck < end):
                    seen.add(words_of(tokens))
                    heappush(queue, (left + max(start - stuck, stuck - end, 0), next(order), depth + 1, tokens))
            work += job.work - before
            continue
        parser = Parser(failed.rules, failed.terminals, job or FLAVOUR, failed.names)
        parser.restated = failed.restated
        if not strange(job) and (readings := parser.whole(name)):
            return readings
        work += parser.work + len(job)
        left = len(job) - where_stuck(parser, strange)[0]
        work, nearest = work if left >= nearest else 0, min(left, nearest)
        heappush(queue, (left + COST * depth, next(order), depth, parser))
    return []


def words_of(tokens: Sentence) -> tuple[str, ...]:
    return tuple(token.word for token in tokens)


def where_stuck(parser: Parser, strange: Strange) -> tuple[int, bool]:
    unknown = strange(parser.tokens)
    return parser.tokens.index(unknown[0]) if unknown else parser.furthest, bool(unknown)


def rewrites_of(parser: Parser, stuck: int) -> Iterator[tuple[int, int, Sentence]]:
    """Where each rewrite applies, and the sentence that it gives. Each takes in as many words as it can."""
    reached: dict[int, int] = {}
    for at in range(min(len(parser.tokens), stuck + LOOKAHEAD)):
        for rule in parser.rules_at(REWRITES, at):
            end, filled = max(parser.matches(rule, at), key=lambda it: it[0], default=(0, ()))
            if end > max(at, reached.get(id(rule), 0)):
                reached[id(rule)] = end
                yield at, end, trimmed((*parser.tokens[:at], *said(parser, rule, filled), *parser.tokens[end:]))


def said(parser: Parser, rule: Rule, filled: Filled) -> Sentence:
    verbs = ("done", "doing")
    return rule.said({name: [it] if name in verbs else parser.tokens[start:end] for name, start, end, it in filled})


# The slots that rewrites have besides the grammar's.


def terminals(plain_verb: Callable[[str], str], strange: Strange) -> dict[str, Terminal]:
    """`plain_verb` gives the word that the grammar has for a verb, or nothing."""

    def verb_in(ending: str) -> Terminal:
        def read(parser: Parser, at: int) -> list[Reading]:
            word = parser.words[at]
            root = word.removesuffix(ending) if word.endswith(ending) and len(word) > len(ending) + 1 else ""
            forms = [root + "e", root, re.sub(r"(.)\1$", r"\1", root), re.sub("i$", "y", root)] if root else []
            forms += [PARTICIPLES[word]] if ending == "ed" and word in PARTICIPLES else []
            return [Reading(at + 1, Token(verb), 0) for verb in list(filter(None, map(plain_verb, forms)))[:1]]

        return read

    def story(parser: Parser, at: int) -> list[Reading]:
        """Words of which some mean nothing here, and the rest are too small to make a rule."""
        found, has_strange = [], False
        for end in range(at, min(len(parser.tokens), at + LONGEST_STORY)):
            is_strange = parser.words[end].isalpha() and bool(strange(parser.tokens[end : end + 1]))
            if not is_strange and not SMALL_WORDS.fullmatch(parser.words[end]):
                break
            has_strange |= is_strange
            found += [Reading(end + 1, True, 0)] * has_strange
        return found

    def odd(parser: Parser, at: int) -> list[Reading]:
        """A word that means nothing here, and that could be a noun: not a verb with its -s, nor an adverb."""
        token = parser.tokens[at] if at < len(parser.tokens) else Token("")
        is_noun = token.word.isalpha() and not token.inflected and not ADVERB.fullmatch(token.word)
        return [Reading(at + 1, True, 0)] if is_noun and strange((token,)) else []

    verbs = {"done": verb_in("ed"), "doing": verb_in("ing")}
    return {
        "^": clause_start,
        "$": clause_end,
        "...": any_words,
        "etc": idle_words,
        "yell": yell,
        "story": story,
        "odd": odd,
        **verbs,
    }


def clause_start(parser: Parser, at: int) -> list[Reading]:
    return [Reading(at, True, 0)] if at == 0 or parser.words[at - 1] in MARKS else []


def clause_end(parser: Parser, at: int) -> list[Reading]:
    return [Reading(at, True, 0)] if parser.words[at] in ("", *MARKS) else []


def any_words(parser: Parser, at: int) -> list[Reading]:
    """Up to the next mark."""
    end = at
    while not clause_end(parser, end):
        end += 1
    return [Reading(each + 1, True, 0) for each in range(at, end)]


def idle_words(parser: Parser, at: int) -> list[Reading]:
    words, end = parser.words, at
    while not clause_end(parser, end) and words[end] not in NEW_CLAUSE and words[end : end + 2] != ["this", "turn"]:
        end += 1
    is_idle = end > at and not any(it[-1].isdigit() or it in OF_A_RULE for it in words[at:end])
    return [Reading(end, True, 0)] if is_idle else []


def yell(parser: Parser, at: int) -> list[Reading]:
    """Such as "ewww"."""
    return (
        [Reading(at + 1, True, 0)]
        if re.search(r"([a-z])\1\1", parser.words[at]) and at in (0, len(parser.tokens) - 1)
        else []
    )

"""A designer's words in their other forms: nouns singular or plural, and actions in the past."""

from __future__ import annotations

import re
from functools import lru_cache

from cardwright.language.tokens import plain, stem, words_in

# Endings that change between the singular and the plural, beyond a plain -s.
ENDINGS = (
    *(("s", "ses"), ("x", "xes"), ("z", "zes"), ("ch", "ches"), ("sh", "shes"), ("o", "oes"), ("y", "ies")),
    *(("f", "ves"), ("ife", "ives"), ("man", "men"), ("us", "i"), ("child", "children")),
    *(("person", "people"), ("foot", "feet"), ("tooth", "teeth"), ("goose", "geese"), ("mouse", "mice")),
    *(("louse", "lice"), ("ox", "oxen"), ("penny", "pence"), ("eau", "eaux"), ("z", "zzes"), ("ub", "ubim")),
    *(("um", "a"), ("on", "a"), ("a", "ae"), ("is", "es"), ("ex", "ices"), ("ix", "ices"), ("aph", "aphim")),
)  # fmt: skip
PARTICIPLES = {
    "bet": "bet", "bid": "bid", "buy": "bought", "draw": "drawn", "go": "gone", "hit": "hit", "hold": "held",
    "keep": "kept", "lay": "laid", "lead": "led", "stand": "stood", "stick": "stuck", "take": "taken",
}  # fmt: skip
SHORTEST_FORM = 2
WORD = re.compile(r"[\w'&]+")


def forms_of(word: str) -> list[str]:
    """The word, and whatever its singular or its plural could be."""
    forms = [word, word + "s", word.removesuffix("s")]
    for pair in ENDINGS:
        forms += [word.removesuffix(one) + other for one, other in (pair, pair[::-1]) if word.endswith(one)]
    return [word, *(form for form in forms[1:] if len(form) >= SHORTEST_FORM and form.isalpha())]


@lru_cache(maxsize=4096)
def wordings(noun: str) -> list[tuple[str, ...]]:
    """A noun's words, unstemmed, in each number. In "bag of gold" it is the first that changes."""
    tokens = words_in(plain(noun.lower())) or words_in("0")
    words = [it.written if stem(it.written) == it.word else it.word for it in tokens]
    head = words.index("of") - 1 if "of" in words[1:] else len(words) - 1
    forms = [words[head], *(it for it in forms_of(tokens[head].written) if it != tokens[head].written)]
    return [(*words[:head], form, *words[head + 1 :]) for form in forms]


def spellings(noun: str) -> list[tuple[str, ...]]:
    """A noun as the parser meets it."""
    return list(dict.fromkeys(tuple(map(stem, words)) for words in wordings(noun)))


def same_word(one: str, other: str) -> bool:
    return spellings(one)[0] in spellings(other) or spellings(other)[0] in spellings(one)


def phrase(noun: str) -> str:
    """A pattern for a noun."""
    distinct: dict[tuple[str, ...], tuple[str, ...]] = {}
    # The designer's own form comes first, and is the one that is read back.
    for words in wordings(noun):
        distinct.setdefault(tuple(map(stem, words)), words)
    return f"({' | '.join(' '.join(filter(WORD.fullmatch, words)) for words in distinct.values())})"


def past_tenses(action: str) -> list[str]:
    """What could follow "has", as in "has passed" or "has picked up"."""
    verb, *rest = (token.written for token in words_in(plain(action)))
    regular = [verb + "d", verb + "ed", verb + verb[-1] + "ed", verb.removesuffix("y") + "ied"]
    return [" ".join([form, *rest]) for form in PARTICIPLES.get(verb, "").split() or regular]

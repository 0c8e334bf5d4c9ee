"""The forms of words. Events are told in the past tense, and a preview tells the same as what happens, or might."""

import re
from functools import lru_cache

IRREGULAR = {
    "bought": "buy", "chose": "choose", "dealt": "deal", "drew": "draw", "found": "find", "gave": "give",
    "got": "get", "had": "have", "kept": "keep", "laid": "lay", "left": "leave", "lost": "lose", "made": "make",
    "paid": "pay", "put": "put", "beat": "beat", "ran": "run", "saw": "see", "set": "set", "spent": "spend",
    "sprang": "spring", "stole": "steal", "took": "take", "was": "be", "went": "go", "were": "be", "won": "win",
    "cancelled": "cancel", "added": "add",
}  # fmt: skip
# The first verb after a subject, which is a placeholder or "the boss"; or a second verb that shares it.
VERB = re.compile(rf"(\{{\w+\}}|\b[Tt]he \w+|\band) ({'|'.join(IRREGULAR)}|\w\w+ed)\b")
SILENT_E = re.compile(r"(?:[cuvz]|[^n]g|[ae]ng|[^s]s|[^aeiou][aiou][dklmnprt]|[bdfgkpt]l)$")
DOUBLED = re.compile(r"([bdgmnprt])\1$")


def plain_form(past: str) -> str:
    """Such as "draw" from "drew", or "restore" from "restored"."""
    if past in IRREGULAR:
        return IRREGULAR[past]
    stem = past.removesuffix("ed")
    if stem.endswith("i"):
        return stem[:-1] + "y"
    if DOUBLED.search(stem):
        return stem[:-1]
    return stem + "e" if SILENT_E.search(stem) else stem


def agreeing(verb: str, is_you: bool) -> str:
    if verb == "be":
        return "are" if is_you else "is"
    if is_you:
        return verb
    if verb == "have":
        return "has"
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("o", "s", "x", "ch", "sh")) else "s")


@lru_cache(maxsize=1024)
def foretold(template: str, yours: tuple[str, ...], certain: bool) -> str:
    """A template in the present tense, or with "might". `yours` are the placeholders that will read "you"."""
    is_you = False

    def turn(found: re.Match[str]) -> str:
        nonlocal is_you
        subject, verb = found[1], plain_form(found[2])
        if subject != "and":
            is_you = subject[1:-1] in yours
        if certain:
            return f"{subject} {agreeing(verb, is_you)}"
        return f"and {verb}" if subject == "and" else f"{subject} might {verb}"

    return VERB.sub(turn, template)


def counted(name: str, count: int) -> str:
    """A number's name is usually plural."""
    if count != 1 or not name.endswith("s") or name.endswith(("ss", "us")):
        return name
    if name.endswith("ives"):
        return name[:-3] + "fe"
    if name.endswith("ies"):
        return name[:-3] + "y"
    return name[:-2] if name.endswith(("ches", "shes", "xes", "sses")) else name[:-1]


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return noun[:-1] + "ies"
    return (
        noun
        if noun.endswith("s") and not noun.endswith("ss")
        else noun + ("es" if noun.endswith(("sh", "ch", "x", "o", "ss")) else "s")
    )

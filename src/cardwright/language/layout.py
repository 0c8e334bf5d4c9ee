"""Lists and labelled parts as they are printed, made into the one sentence that the grammar has for each."""

import re

from cardwright.language.tokens import LINE_BREAK

# A dash or a number is a bullet only at the start of a line.
BULLET = re.compile(r"[•●]|(?<=\n)[ \t]*(?:[-–*]|\(?\d[.)])[ \t]+")
CHOICE = re.compile(r"\b(?:choose|pick|select)\b[^•●\n]*\n?\s*$", re.IGNORECASE)
NEXT_SENTENCE = re.compile(r"(?<=[^.\s])\.[ \t]+(?=[A-Z])(?![^(]*\))")
LABELS = {"trigger": "When {},", "condition": "If {},", "sacrifice": "Sacrifice {}:"}
LABELLED = re.compile(
    rf"\b(?P<label>{'|'.join(LABELS)}):\s*(?!when|if)(?P<said>[^.:\n]+)[.\n]\s*(?:effect|reward|result):", re.IGNORECASE
)
BONUS_TO_TARGET = re.compile(r"\btarget: ([^.:\n]+)[.\n]\s*effect:(?= (?:\w+ )?[+−-]\d)", re.IGNORECASE)
LABELLED_COST = re.compile(r"\bcost:\s*(?P<bare>(?=\d))?(?P<cost>[^.:\n]+)[.\n]\s*effect:", re.IGNORECASE)


def with_costs_joined(text: str) -> str:
    """In "Cost: 3 health. Effect: …", the effect hangs on the cost, as on a trigger, a condition or a target."""
    text = BONUS_TO_TARGET.sub(r"Choose \1. It gets", text)
    text = LABELLED.sub(lambda it: LABELS[it["label"].lower()].format(it["said"]), text)
    return LABELLED_COST.sub(lambda it: f"{'Pay ' * (it['bare'] is not None)}{it['cost']}:", text)


def with_options_joined(text: str) -> str:
    """An option has all the sentences up to the next bullet, or for the last, to the end of its line."""
    head, *options = BULLET.split(LINE_BREAK.sub("\n", text))
    if len(options) < 2 or not CHOICE.search(head):
        return text
    options[-1], newline, after = options[-1].strip().partition("\n")
    joined = " ".join(f"• {NEXT_SENTENCE.sub(', then ', it.strip())}" for it in options)
    return f"{head.strip()} {joined.rstrip('.')}.{newline}{after}"

"""The styles of an SVG file, which drawing programs write as attributes, in `style`, or as classes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardwright.sheets import limits

PROPERTIES = frozenset(
    """
    fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-dasharray stroke-dashoffset paint-order opacity color display visibility overflow
    clip-path clip-rule mask filter marker-start marker-mid marker-end stop-color stop-opacity flood-color
    flood-opacity color-interpolation-filters font-family font-size font-weight font-style letter-spacing
    text-anchor text-align text-transform dominant-baseline shape-inside inline-size
    """.split()  # noqa: SIM905
)
SIMPLE = re.compile(r"(\w*|\*)(?:([.#])([\w-]+))?")
MOST_RULES = 1_000


class Rule(NamedTuple):
    tag: str
    # "." for a class, and "#" for an id.
    mark: str
    name: str
    styles: dict[str, str]

    def matches(self, tag: str, attributes: Mapping[str, str]) -> bool:
        names = attributes.get("class", "").split() if self.mark == "." else [attributes.get("id")]
        return self.tag in ("", "*", tag) and (not self.mark or self.name in names)


def declarations(source: Any) -> dict[str, str]:
    import tinycss2

    found = tinycss2.parse_declaration_list(source, skip_comments=True, skip_whitespace=True) if source else ()
    kept = (each for each in found if each.type == "declaration" and each.lower_name in PROPERTIES)
    return {each.lower_name: tinycss2.serialize(each.value).strip() for each in kept}


def read_rules(sheet: str, warnings: list[str]) -> list[Rule]:
    """Weakest first."""
    import tinycss2

    rules = []
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        selectors = tinycss2.serialize(rule.prelude).split(",") if rule.type == "qualified-rule" else ["@"]
        for selector in selectors:
            if found := SIMPLE.fullmatch(selector.strip()):
                rules.append(Rule(found[1], found[2] or "", found[3] or "", declarations(rule.content)))
                limits.check_count("style rules", len(rules), MOST_RULES)
            else:
                warnings.append("some of its CSS is left out. Only rules for a tag, a class or an id are read.")
    return sorted(rules, key=lambda rule: (["", ".", "#"].index(rule.mark), rule.tag not in ("", "*")))

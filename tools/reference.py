"""Print the card language's reference. `make docs` puts it in docs/card-reference.md."""

from cardwright.catalogue.games import built_in, open_box
from cardwright.language.reference import reference

INTRODUCTION = """\
# The card language: reference

Each game's verbs and words, in the one wording that cards are read back in. [The guide](card-language.md) shows how
they join, and many other wordings mean the same. This page is made from the definitions, by `make docs`.

`a|b` is either word, `[a]` may be left out, and `{cards}`, `{player}` and the like stand for any such phrase."""


def page() -> str:
    boxes = [box for box in map(open_box, built_in()) if box.sheet and box.sheet.vocabulary]
    return (
        "\n\n".join([INTRODUCTION, *(f"## {box.title}\n\n{reference(box.sheet.vocabulary)}" for box in boxes)]) + "\n"
    )


if __name__ == "__main__":
    print(page(), end="")

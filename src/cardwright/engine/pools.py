"""The cards that a player owns, where decks are built from those alone."""

from __future__ import annotations

import hashlib
from collections import Counter

from cardwright.engine.face import Face
from cardwright.engine.rng import Rng, seeded


def pack_rng(seed: int, number: int) -> Rng:
    """Packs show a great many of their generator's numbers, so a hash stands between them and the seed."""
    digest = hashlib.sha256(f"packs {seed % (1 << 96)} {number}".encode()).digest()
    return seeded(int.from_bytes(digest[:12], "big"))


def not_owned(faces: list[Face], deck: list[int], owned: list[int]) -> list[str]:
    """A fault for each card of which a deck holds more copies than its player does."""
    stock = Counter(owned)
    return [
        f"{faces[face].name} is in the deck {copies} times, and you have {stock[face]}."
        if stock[face]
        else f"{faces[face].name} isn't one of your cards."
        for face, copies in Counter(deck).items()
        if copies > stock[face]
    ]

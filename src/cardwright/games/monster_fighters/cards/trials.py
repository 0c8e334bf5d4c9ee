"""Trying a card without first having to earn it."""

from cardwright.effects.script import ScriptedFace, script_of
from cardwright.engine.face import Face


def at_hand(face: Face) -> Face:
    """A card that is bought, or that one character brings, joins every starting deck instead."""
    is_dealt_otherwise = face.word("type") in ("hero", "event", "monster", "boss", "amethyst")
    if is_dealt_otherwise or (face.word("pile") == "starter" and not face.word("character")):
        return face
    return ScriptedFace({**face.columns, "pile": "starter", "character": None, "count": 1}, script_of(face))

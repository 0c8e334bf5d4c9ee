"""A view as plain text, for rendering and for OpenSpiel's strings."""

from typing import Any


def as_text(view: dict[str, Any]) -> str:
    lines = [f"{view['game']}, turn {view['turns']} (p{view['turn']}), scores {view['scores']}"]
    for key, zone in view["zones"].items():
        if zone["count"]:
            lines.append(f"{key} ({zone['count']}): {', '.join(map(card_text, zone['cards']))}")
    lines += [f"{name}: {fact}" for name, fact in view["facts"].items() if fact is not None]
    if view["over"]:
        return "\n".join([*lines, f"Over: {view['ending']}. Winners: {view['winners']}"])
    return "\n".join([*lines, f"To act: {view['to_act']}. {view['prompt']}".rstrip()])


def card_text(card: dict[str, Any]) -> str:
    facts = " ".join(f"{name}={fact}" for name, fact in card.items() if name not in ("id", "face", "name"))
    return str(card.get("name", "?")) + (f" [{facts}]" if facts else "")

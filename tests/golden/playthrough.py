"""Seeded games boiled down to a digest, through the public interface alone, so that any release can record them.

To record with a release installed: python tests/golden/playthrough.py > tests/golden/RELEASE.json
"""

import hashlib
import json
import sys
from random import Random

import cardwright
from cardwright.adapters.observation import Observer

SEEDS = 200
# Seeds take these players and options in turn.
TABLES = {
    "hearts": [(4, {})],
    "monster-fighters": [(2, {"max_turns": 40}), (3, {"max_turns": 40}), (2, {"mode": "coop"}), (1, {"mode": "coop"})],
    "monster-mash": [(2, {"max_turns": 40}), (5, {"max_turns": 40})],
    "mosh-pit": [(2, {}), (6, {}), (3, {"mode": "match", "target": 4})],
    "sonic-boom": [(2, {}), (2, {}), (2, {"health": 30, "passive_damage": False, "recovery": "add-half"})],
}
# Even chances would end most turns before anything happened.
RELUCTANCE = {"end": 0.1, "retreat": 0.05, "stance": 0.5, "fight": 0.15, "battle": 0.4, "token": 0.1}
# What release 612749b's views held. Later ones may add facts, and may reword a prompt or a preview.
FACTS = {
    *("effect", "step", "actions", "spots", "slots", "covered", "chosen", "buying", "boss_power", "monsters_to_win"),
    *("level", "token", "worth", "included", "health", "starting_health", "retreating", "stage", "round", "target"),
    *("passing", "hearts_broken", "phase", "last", "to_give"),
}
CARD_FACTS = {
    *("id", "face", "name", "depth", "owner", "stance", "ready", "attack", "defense", "strength", "attacked"),
    *("controller", "spot", "covered", "slot", "revealed", "used", "just_bought", "up", "seen_by", "by"),
}
VIEW = ("seat", "turn", "turns", "to_act", "over", "unfinished", "ending", "winners", "scores")


def released_part(view):
    zones = {
        key: [zone["count"], [{name: card[name] for name in card.keys() & CARD_FACTS} for card in zone["cards"]]]
        for key, zone in view["zones"].items()
    }
    facts = {key: value for key, value in view["facts"].items() if key.rpartition(".")[2] in FACTS}
    return [[view[key] for key in VIEW], zones, facts]


def story(game, seed):
    """For each decision: every legal move's number and notation, what happened since the last, and every view."""
    dice, events, observer = Random(seed), [], Observer(game)
    state = game.start(seed, events=events)
    while True:
        told = [{**event.view(0), "template": ""} for event in events if not event.irreversible]
        views = [released_part(state.view(seat)) for seat in [*range(game.players), None]]
        yield {"events": told, "irreversible": any(event.irreversible for event in events), "views": views}
        events.clear()
        if state.over:
            return
        seat = dice.choice(state.to_act)
        moves = {state.say(seat, move): move for move in state.legal(seat)}
        text = dice.choices(list(moves), [RELUCTANCE.get(text.split()[0], 1) for text in moves])[0]
        observed = hashlib.sha256(observer.observe(state, seat)).hexdigest()
        yield {"moves": list(moves.items()), "of": game.move_count, "observed": observed, "made": text}
        state.apply(seat, moves[text])


def digest(game, seed):
    hashed = hashlib.sha256()
    for moment in story(game, seed):
        hashed.update(json.dumps(moment, sort_keys=True).encode())
    return hashed.hexdigest()[:10]


def table(name, seed):
    return TABLES[name][seed % len(TABLES[name])]


if __name__ == "__main__":
    digests = {name: [digest(cardwright.load(name, *table(name, n)), n) for n in range(SEEDS)] for name in TABLES}
    json.dump({name: " ".join(found) for name, found in digests.items()}, sys.stdout, indent=0)

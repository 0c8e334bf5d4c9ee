"""What one viewer is sent. It is built up from that viewer's view and events, and from nothing else in the game."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import orjson

from cardwright.catalogue.lessons import Cue, lesson_of
from cardwright.engine.events import narrate
from cardwright.engine.rehearsal import sharing_worlds
from cardwright.engine.state import State
from cardwright.records.changes import Json
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import address_of, rules_address
from cardwright.server.tables.lost_seats import deciders, waiting
from cardwright.server.tables.packed_view import encode, trimmed
from cardwright.server.tables.presence import Link
from cardwright.server.tables.record import RANDOM_DECK, Seat
from cardwright.server.tables.table import Table

SEAT_WORD = re.compile(r"\bp(\d\d?)\b")
NO_MOVES: Json = {"moves": [], "offers": [], "reasons": {}}


def payload(table: Table, seat: int | None, since: int = 0, **more: str) -> bytes:
    try:
        return encode(more | gather(table, seat, since))
    except Refusal:
        pass
    except Exception:
        table.stop()
    # The game's own code has failed and the table has stopped, so this runs none of it.
    return encode(more | gather(table, seat, since))


def update(table: Table, link: Link) -> bytes:
    """The payload for a socket, with the events that it hasn't had."""
    message = payload(table, link.seat, link.since, type="update")
    link.since = table.log.count
    return message


def gather(table: Table, seat: int | None, since: int) -> Json:
    if seat not in table.views:
        table.views[seat] = {key: value and fragment(value) for key, value in view_for(table, seat).items()}
    names = table.record.names
    gathered = {
        "step": table.step(seat),
        "over": table.over,
        **table.views[seat],
        **(NO_MOVES if table.race.holds(seat) else {}),
        "events": [{"n": n, **worded(event.view(seat), names, seat)} for n, event in table.log.since(since)],
        "table": latest_summary(table, seat),
    }
    if (race := table.race.payload(seat)) is not None:
        gathered["race"] = race
    if table.record.occasion == "lesson" and not table.record.halted:
        gathered["lesson"] = lesson_summary(table)
    if table.record.timer:
        gathered["timer"] = timer_summary(table)
    if table.seat_requests:
        gathered["requests"] = [
            {"id": each.id, "seat": each.seat, "deciders": deciders(table, each)} for each in waiting(table)
        ]
    return gathered


def lesson_summary(table: Table) -> Json:
    lesson, cue = lesson_of(table.record.game), table.cue
    step = cue and {"number": cue.number, "title": cue.step.title, "text": cue.step.text, "task": cue.step.task}
    return {"steps": len(lesson.steps), "step": step, "ending": lesson.ending}


def timer_summary(table: Table) -> Json:
    return {
        "seconds": table.record.timer,
        "paused_by": table.record.paused_by,
        "running": table.timer.running,
        "left_ms": {seat: math.ceil(left * 1000) for seat, left in table.timer.remaining().items()},
        "ran_out": [{"seat": seat, "after": after} for seat, after in table.timer.missed],
    }


def fragment(value: object) -> orjson.Fragment:
    return orjson.Fragment(trimmed(encode(value)))


def view_for(table: Table, seat: int | None) -> Json:
    if table.match is None:
        final_view = table.final_view and {**table.final_view, **table.verdict, "seat": seat, "to_act": []}
        return {"view": final_view, **NO_MOVES}
    state = table.match.state
    view = table.match.packed.seen_by(state, seat) | table.verdict
    if seat is None or table.over or table.record.taken(seat).resigned or not state.must_act(seat):
        return {"view": view | {"prompt": ""}, **NO_MOVES}
    names, cue = table.record.names, table.cue
    offers = offers_to(state, seat, names, cue)
    return {
        "view": view | {"prompt": "Your move." if cue else named(view["prompt"], names)},
        "moves": [offer["move"] for offer in offers],
        "offers": offers,
        "reasons": reasons_for(state, seat, offers, names, cue.reminder if cue else ""),
    }


def offers_to(state: State, seat: int, names: Sequence[str], cue: Cue | None = None) -> list[Json]:
    offers, narrator = [], state.game.narrator
    with sharing_worlds(state):
        for move, text in narrator.notations(state, seat).items():
            if cue and text not in cue.moves:
                continue
            offer = narrator.offer(state, seat, move)
            offers.append(
                {
                    "move": text,
                    "cards": offer.cards,
                    "spot": offer.spot,
                    "label": named(offer.label, names),
                    "outcome": named(offer.outcome, names),
                    "warning": named(offer.warning, names),
                }
            )
    return offers


def reasons_for(state: State, seat: int, offers: list[Json], names: Sequence[str], otherwise: str) -> dict[int, str]:
    """Why each card in sight has no move."""
    lit, why_idle = {offer["cards"][0] for offer in offers if offer["cards"]}, state.game.narrator.why_idle
    return {
        card: named(reason, names)
        for zone, cards in zip(state.game.zones, state.zones, strict=True)
        if cards and not zone.aside
        for card in (cards[-1:] if zone.pile else cards)
        if card not in lit and (reason := why_idle(state, seat, card) or otherwise)
    }


def named(text: str, names: Sequence[str]) -> str:
    """A game's words know seats only as p0, p1 and so on."""
    if not mentions_a_seat(text):
        return text
    return SEAT_WORD.sub(lambda word: names[int(word[1])] if int(word[1]) < len(names) else word[0], text)


@lru_cache(maxsize=2048)
def mentions_a_seat(text: str) -> bool:
    return bool(SEAT_WORD.search(text))


def worded(event: Json, names: Sequence[str], viewer: int | None) -> Json:
    """An event with its sentence. The viewer is "you"."""
    roles = () if viewer is None else tuple(role for role in ("seat", "to") if event[role] == viewer)
    return {**event, "text": narrate({**event, "template": addressed(event["template"], roles)}, names)}


@lru_cache(maxsize=2048)
def addressed(template: str, roles: tuple[str, ...]) -> str:
    for role in roles:
        template = template.replace(f"{{{role}}} was ", "you were ").replace(f"{{{role}}}", "you")
    return re.sub(r"(^|[.!?] )you\b", r"\1You", template)


def latest_summary(table: Table, viewer: int | None) -> orjson.Fragment:
    """Few moves change it, so it is kept until its basis changes, or someone comes or goes."""
    basis = (table.record, table.status, table.why_no_take_back(viewer))
    if viewer not in table.summaries or table.summaries[viewer][0] != basis:
        table.summaries[viewer] = basis, fragment(summary(table, viewer))
    return table.summaries[viewer][1]


def summary(table: Table, viewer: int | None) -> Json:
    record = table.record
    game = None if record.halted else table.game
    box, why_no_take_back = table.box, table.why_no_take_back(viewer)
    return {
        "id": record.id,
        "code": table.code,
        "game": record.game,
        "title": box.title,
        "rules": rules_address(box, record.card_set),
        "score_name": box.score_name,
        "options": record.options,
        "status": table.status,
        "why": record.why,
        "seat": viewer,
        "host": record.host,
        "cooperative": bool(game and game.cooperative),
        "brings_decks": bool(game and game.brings_decks and not game.sealed_packs),
        "sealed": bool(game and game.sealed_packs),
        "building": table.building,
        "occasion": record.occasion,
        "playtest": record.is_playtest,
        "project": record.project if record.occasion == "trial" and viewer is not None else "",
        "decks": list(game.ready_decks) if game else [],
        "seats": [seat_summary(table, number, viewer) for number in range(len(record.seats))],
        "spectators": table.presence.count(None),
        "can_take_back": not why_no_take_back,
        "why_no_take_back": why_no_take_back,
        "rematch": record.rematch,
        "rematch_by": record.rematch_by,
        "follows": record.follows,
        "faces": address_of(record.card_set),
    }


def seat_summary(table: Table, number: int, viewer: int | None) -> Json:
    if (seat := table.record.seats[number]) is None:
        flags = dict.fromkeys(["connected", "stand_in", "resigned", "awaited", "built"], False)
        return {"name": None, "bot": None, "deck": None, "resigned_after": None, **flags}
    return {
        "name": seat.name,
        "bot": seat.bot or None,
        "connected": bool(seat.bot) or table.presence.connected(number),
        "stand_in": bool(seat.stand_in),
        "resigned": seat.resigned,
        "resigned_after": seat.resigned_after,
        "awaited": seat.awaited,
        "built": table.building and seat.deck is not None,
        # A ready-made deck's name would tell a rival every card in it.
        "deck": deck_name(table, seat) if number == viewer or table.over else None,
    }


def deck_name(table: Table, seat: Seat) -> str | None:
    if seat.deck is None:
        is_random = not table.record.halted and table.game.brings_decks and not table.game.sealed_packs
        return RANDOM_DECK if is_random else None
    return seat.deck if isinstance(seat.deck, str) else seat.deck_name or "An unnamed deck"

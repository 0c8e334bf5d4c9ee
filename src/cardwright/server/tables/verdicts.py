"""Who has won once someone has resigned. A verdict is what a game's last view holds in place of the rules' own."""

from cardwright.records.changes import Json
from cardwright.server.storage.players import Outcome
from cardwright.server.tables.record import TableRecord


def on_resigning(record: TableRecord, cooperative: bool) -> Json:
    """The verdict if resigning has ended the game. With none, bots play the resigned seats out."""
    left = [number for number in range(len(record.seats)) if number not in record.resigned]
    if set(left) & set(record.people) and (cooperative or len(left) > 1):
        return {}
    # Among several bots, none has beaten the others.
    winners = left if len(left) == 1 and not cooperative else []
    return {"over": True, "ending": "resigned", "winners": winners, "to_act": [], "prompt": ""}


def winners_without(resigned: list[int], winners: list[int], scores: list[int]) -> list[int]:
    """If only resigned seats came first, the best of the rest win, unless their scores can't tell them apart."""
    if (standing := [seat for seat in winners if seat not in resigned]) or not winners:
        return standing
    rest = {seat: score for seat, score in enumerate(scores) if seat not in resigned}
    if len(set(rest.values())) < 2:
        return []
    lowest_wins = scores[winners[0]] < max(scores)
    best = min(rest.values()) if lowest_wins else max(rest.values())
    return [seat for seat, score in rest.items() if score == best]


def verdict_on(record: TableRecord, last_view: Json) -> Json:
    """The verdict on a finished game from which someone resigned."""
    winners = winners_without(record.resigned, last_view["winners"], last_view["scores"])
    return {"winners": winners, "resigned": record.resigned} | record.verdict


def outcomes(record: TableRecord, winners: list[int], cooperative: bool) -> dict[str, Outcome]:
    """How the game ended for each player who sat in it, by their id."""
    level = not cooperative and len(record.seats) > 1 and len(winners) in (0, len(record.seats))
    return {
        seat.player: "lost" if seat.resigned else "drew" if level else "won" if number in winners else "lost"
        for number, seat in enumerate(record.seats)
        if seat and seat.player
    }

"""What a balance run found, in plain words. A warning needs a difference that is both sure and large."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import combinations
from statistics import median

from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import Effect
from cardwright.lab.formatting import counted, listed, percent, percent_range, place, points, points_range
from cardwright.lab.loops import searched
from cardwright.lab.outcomes import percentile
from cardwright.lab.stats import Estimate, rate

# How far from even the whole interval of a card, a seat or a side must be to earn a warning, and that of a match-up.
UNFAIR = 0.05
LOPSIDED = 0.15
# The share of games left unfinished that earns one.
TOO_OFTEN_UNFINISHED = 0.001
# A card must come up in this many games before never being used says more than that it is seldom used.
FAIR_CHANCES = 300
# How far below even the whole interval of a card that nobody buys must be, for its price to take the blame.
DEAR = 0.02
# How many cards at each extreme get a warning of their own.
SINGLED_OUT = 3


class Level(Enum):
    WARNING = "warning"
    NOTE = "note"
    FINE = "fine"


@dataclass(frozen=True)
class Finding:
    level: Level
    title: str
    text: str
    # The number of a game that shows it, and the face of the card that it is about.
    example: int | None = None
    face: int | None = None


def findings(balance: Balance) -> list[Finding]:
    """Warnings first, then notes, then what was checked and is fine."""
    about_cards = (on_loops, on_cards, on_suspects, on_card_pairs, on_deck, on_out_of_reach)
    about_games = (on_sides, on_pairs, on_seats, on_levels, on_unused, on_endings, on_length, on_blanks)
    found = [finding for check in about_cards + about_games for finding in check(balance)]
    return sorted(found, key=lambda finding: list(Level).index(finding.level))


def is_unfair(estimate: Estimate, even: float, by: float = UNFAIR) -> bool:
    """The best of many estimates is lucky, so it is the interval that must be far out, and not its middle."""
    return estimate.beyond(even, by)


def is_suspect(estimate: Estimate, even: float) -> bool:
    """Surely uneven, and perhaps by enough to matter."""
    return estimate.beyond(even) and abs(estimate.value - even) >= UNFAIR and not is_unfair(estimate, even)


def on_loops(balance: Balance) -> Iterator[Finding]:
    if (faces := searched(balance.plan, balance.tally.games)) and not balance.loops:
        text = f"The search could not improve on how the bots play {listed([balance.name(it) for it in faces], 4)}."
        yield Finding(Level.FINE, "No better line of play was found", text)
    for line, gain in balance.loops:
        face = line.face
        yield Finding(
            Level.WARNING if is_unfair(gain, 0) else Level.NOTE,
            f"{balance.name(face)} has a loop or line that the bots miss",
            f"The line is: {line}. A player who has the card and does so wins "
            f"{100 * gain.value:.1f} points more often than the normal bot (interval {points_range(gain)}). "
            "The bots followed it in this run.",
            balance.tally.example(("loop", face), ("card", face, True)),
            face,
        )


def on_suspects(balance: Balance) -> Iterator[Finding]:
    if suspects := [effect for effect in balance.measured if is_suspect(effect.change, 0)]:
        names = listed([f"{balance.name(effect.face)} ({points(effect.change.value)})" for effect in suspects])
        advice = "More games" if balance.plan.focus else "A report on chosen cards (--focus)"
        text = f"{names}: surely not even, but perhaps by less than {100 * UNFAIR:g} points. {advice} would tell."
        yield Finding(Level.NOTE, f"{counted(len(suspects), 'card')} may be out of line", text)


def on_card_pairs(balance: Balance) -> Iterator[Finding]:
    if pairs := balance.card_pairs:
        names = [f"{' with '.join(map(balance.name, pair.faces))} ({points(pair.extra.value)})" for pair in pairs]
        text = f"Together they win more than their two effects add up to, by these points: {listed(names)}."
        yield Finding(Level.NOTE, f"{counted(len(pairs), 'strong pair')} of cards", text)


def on_deck(balance: Balance) -> Iterator[Finding]:
    if deck := balance.deck:
        rivals = "the ready-made decks" if balance.game.ready_decks else "random decks"
        yield Finding(
            Level.NOTE,
            f"The strongest deck found wins {percent(deck.share.value)} against {rivals}",
            f"That is in {counted(deck.games, 'fresh game')} (interval {percent_range(deck.share)}). "
            f"It holds {listed(deck.cards, len(deck.cards))}.",
        )


def on_out_of_reach(balance: Balance) -> Iterator[Finding]:
    if names := [balance.name(face) for face in balance.plan.out_of_reach]:
        text = f"The lab can't give {listed(names, 20)} to a player by lot."
        yield Finding(Level.NOTE, f"{counted(len(names), 'card')} had no effect to measure", text)


def on_cards(balance: Balance) -> Iterator[Finding]:
    measured = balance.measured
    if not measured:
        text = "There were too few games, or chance never changed who had a card. More games may help."
        yield Finding(Level.NOTE, "No card's effect could be measured", text)
        return
    unfair = [effect for effect in measured if is_unfair(effect.change, 0)]
    strong = [effect for effect in unfair if effect.change.value > 0]
    weak = [effect for effect in reversed(unfair) if effect.change.value < 0]
    for word, effects in (("strong", strong), ("weak", weak)):
        for effect in effects[:SINGLED_OUT]:
            title = f"{balance.name(effect.face)} is too {word}"
            yield Finding(Level.WARNING, title, card_text(balance, effect), card_example(balance, effect), effect.face)
        if rest := effects[SINGLED_OUT:]:
            names = listed([f"{balance.name(effect.face)} ({points(effect.change.value)})" for effect in rest])
            title = f"{counted(len(rest), 'more card')} {'is' if len(rest) == 1 else 'are'} too {word}"
            yield Finding(Level.WARNING, title, f"{names}.", card_example(balance, rest[0]), rest[0].face)
    reach = median(effect.change.reach for effect in measured)
    precision = f"A typical card's effect is known to within {100 * reach:.1f} points."
    if reach > UNFAIR:
        needed = float(f"{balance.tally.games * (reach / (UNFAIR / 2)) ** 2:.1g}")
        advice = f"About {needed:,.0f} games would bring that down to {100 * UNFAIR / 2:g}."
        yield Finding(Level.NOTE, "So few games can show only a glaring card", f"{precision} {advice}")
    elif not unfair and not any(is_suspect(effect.change, 0) for effect in measured):
        best, worst = measured[0], measured[-1]
        text = "None differs from the rest by more than chance would explain."
        if len(measured) == 1:
            text = f"The effect of {balance.name(best.face)} is {points(best.change.value)} points."
        elif any(effect.change.beyond(0) for effect in measured):
            text = (
                f"Their effects run from {points(worst.change.value)} points for {balance.name(worst.face)} to "
                f"{points(best.change.value)} for {balance.name(best.face)}."
            )
        yield Finding(
            Level.FINE, f"No {'focused ' * bool(balance.plan.focus)}card is far out of line", f"{text} {precision}"
        )


def card_text(balance: Balance, effect: Effect) -> str:
    experiment, change = balance.experiment, effect.change
    peer = f"an average {experiment.groups[effect.face]}" + (
        " of the same cost" if effect.face in experiment.prices else ""
    )
    return (
        f"In place of {peer}, it {'raises' if change.value > 0 else 'lowers'} a player's chance of winning by "
        f"{100 * abs(change.value):.1f} points (interval {points_range(change)})."
    )


def card_example(balance: Balance, effect: Effect) -> int | None:
    won = effect.change.value > 0
    return balance.tally.example(("card", effect.face, won), ("card", effect.face, not won))


def on_sides(balance: Balance) -> Iterator[Finding]:
    sides, kind, even = balance.sides, balance.experiment.side, balance.matchups.fair_share
    unfair = [side for side in sides if is_unfair(side.share, even)]
    strong = [side for side in unfair if side.share.value > even]
    weak = [side for side in reversed(unfair) if side.share.value < even]
    for word, ranked in (("often", strong), ("seldom", weak)):
        if ranked:
            worst, *rest = ranked
            others = listed([f"{side.name} ({percent(side.share.value)})" for side in rest])
            yield Finding(
                Level.WARNING,
                f"{len(ranked)} {kind}s win too {word}" if rest else f"The {kind} {worst.name} wins too {word}",
                f"{worst.name} won {percent(worst.share.value)} of {counted(worst.games, 'game')} "
                f"(interval {percent_range(worst.share)}), where the average {kind} won {percent(even)}."
                + (f" Then came {others}." if rest else ""),
                balance.tally.example(("side", worst.name, ranked is strong)),
            )
    if sides and not unfair:
        best, worst = sides[0], sides[-1]
        text = (
            f"Their wins run from {percent(worst.share.value)} for {worst.name} to {percent(best.share.value)} "
            f"for {best.name}."
        )
        if any(is_suspect(side.share, even) for side in sides):
            yield Finding(Level.NOTE, f"The {kind}s may be uneven", f"{text} More games would tell by how much.")
        else:
            yield all_clear([side.share for side in sides], f"No {kind} is far ahead or behind", f"the {kind}s", text)


def all_clear(estimates: list[Estimate], title: str, what: str, text: str) -> Finding:
    """Finding nothing is good news only if there were enough games to find something."""
    if max(estimate.reach for estimate in estimates) > UNFAIR:
        return Finding(Level.NOTE, f"Too few games to judge {what}", f"{text} That could be chance.")
    return Finding(Level.FINE, title, text)


def on_pairs(balance: Balance) -> Iterator[Finding]:
    pairs = balance.pairs
    lopsided = [pair for pair, it in pairs.items() if it.share.value > 0.5 and is_unfair(it.share, 0.5, LOPSIDED)]
    if lopsided:
        (one, other), *rest = sorted(lopsided, key=lambda pair: -pairs[pair].share.low)
        share = pairs[one, other].share
        others = f" Also one-sided: {listed([' against '.join(pair) for pair in rest], 4)}." if rest else ""
        yield Finding(
            Level.WARNING,
            f"{one} against {other} is one-sided",
            f"{one} won {percent(share.value)} of the games that one of them won (interval {percent_range(share)})."
            + others,
            balance.tally.example(("beat", one, other)),
        )


def on_seats(balance: Balance) -> Iterator[Finding]:
    places, even = balance.places, balance.ordinary.fair_share
    if not balance.competitive or not balance.ordinary.games:
        return
    best = max(range(len(places)), key=lambda at: places[at].value)
    worst = min(reversed(range(len(places))), key=lambda at: places[at].value)
    text = (
        f"The player who went {place(best)} won {percent(places[best].value)} of games (interval "
        f"{percent_range(places[best])}), and the one who went {place(worst)} won {percent(places[worst].value)}."
    )
    example = balance.tally.example(("place", best))
    if any(is_unfair(share, even) for share in places):
        yield Finding(Level.WARNING, f"Going {place(best)} is a big advantage", text, example)
    elif any(share.beyond(even) for share in places):
        yield Finding(Level.NOTE, f"Going {place(best)} is an advantage", text, example)
    else:
        yield all_clear(places, "The order of play is fair", "the order of play", text)


def on_levels(balance: Balance) -> Iterator[Finding]:
    ordinary, levels = balance.ordinary, balance.levels
    if balance.game.cooperative and ordinary.games:
        share = rate(ordinary.won, ordinary.games)
        text = f"That is with the options as they were set (interval {percent_range(share)})."
        yield Finding(Level.NOTE, f"The team won {percent(share.value)} of games", text)
    for easier, harder in combinations(levels, 2):
        if harder.share.low > easier.share.high:
            yield Finding(
                Level.WARNING,
                f"In co-op, {harder.name} is easier than {easier.name}",
                f"The team won {percent(harder.share.value)} of games, against {percent(easier.share.value)}.",
                balance.tally.example((harder.name, True)),
            )
            return
    if len(levels) > 1:
        first, last = levels[0], levels[-1]
        text = (
            f"The team won {percent(first.share.value)} of {counted(first.games, 'game')} at {first.name}, and "
            f"{percent(last.share.value)} of {last.games:,} at {last.name}."
        )
        if last.share.high < first.share.low:
            yield Finding(Level.FINE, "Co-op gets harder as it should", text)
        else:
            yield Finding(Level.NOTE, "Co-op's levels can't be told apart in these games", text)


def on_unused(balance: Balance) -> Iterator[Finding]:
    tally = balance.tally
    watched = f"the {counted(tally.watched, 'game')} watched for this"
    idle = sorted((face for face in balance.unused if tally.seen[face] >= FAIR_CHANCES), key=lambda f: -tally.seen[f])
    rare = [face for face in balance.unused if tally.seen[face] < FAIR_CHANCES]
    # What bots buy is their taste. Where the lab has handed a card out, it has a better measure of its price.
    not_dear = {it.face for it in balance.measured if it.change.high >= -DEAR} & balance.experiment.prices.keys()
    spurned = [face for face in idle if face not in not_dear]
    if unbought := [balance.name(face) for face in idle if face in not_dear]:
        text = (
            f"No bot bought {listed(unbought, 20)} in {watched}. That may be only their taste: players who were "
            "given one did about as well as its cost would suggest, as far as these games can tell."
        )
        yield Finding(Level.NOTE, f"The bots passed over {counted(len(unbought), 'card')}", text)
    if spurned:
        names = listed([balance.name(face) for face in spurned], 20)
        yield Finding(
            Level.WARNING,
            f"{names} was never used" if len(spurned) == 1 else f"{len(spurned)} cards were never used",
            f"{names} came up in at least {tally.seen[spurned[-1]]:,} of {watched}, and no bot found a use. "
            "A person might.",
            tally.example(("idle", spurned[0])),
            spurned[0],
        )
    if rare and tally.watched:
        text = f"{listed([balance.name(face) for face in rare], 12)} went unused, but came up in too few of {watched}."
        yield Finding(Level.NOTE, f"{counted(len(rare), 'card')} had little chance to be used", text)
    if balance.experiment.uses and balance.usable and not balance.unused:
        yield Finding(
            Level.FINE,
            f"Every {'focused ' * bool(balance.plan.focus)}card was used",
            f"Each was used at least once in {watched}.",
        )


def on_endings(balance: Balance) -> Iterator[Finding]:
    everything, ordinary = balance.everything, balance.ordinary
    if stuck := everything.unfinished:
        yield Finding(
            Level.WARNING if rate(stuck, everything.games).low >= TOO_OFTEN_UNFINISHED else Level.NOTE,
            f"{counted(stuck, 'game')} never finished",
            f"That is {percent(stuck / everything.games)} of those played. A game is stopped after "
            f"{counted(balance.game.max_turns, 'turn')}, or when cards set each other off without end.",
            balance.tally.example("unfinished"),
        )
    else:
        yield Finding(Level.FINE, "Every game finished", f"None reached {counted(balance.game.max_turns, 'turn')}.")
    if balance.competitive and ordinary.no_winner > ordinary.games / 100:
        title = f"Nobody won {percent(ordinary.no_winner / ordinary.games)} of games"
        yield Finding(Level.NOTE, title, "They ended by the rules, in a draw.", balance.tally.example(("place", None)))


def on_length(balance: Balance) -> Iterator[Finding]:
    lengths = balance.tally.lengths
    if len(lengths) == 1:
        yield Finding(
            Level.NOTE, f"Every game took {counted(max(lengths), 'turn')}", "That counts every player's turns."
        )
    elif lengths:
        short, middle, long = (percentile(lengths, share) for share in (0.1, 0.5, 0.9))
        spread = f"from {short:,} to {long:,}" if long > short else f"exactly {long:,}"
        yield Finding(
            Level.NOTE,
            f"A typical game takes {counted(middle, 'turn')}",
            f"That counts every player's turns. At least eight games in ten took {spread}, and the longest took "
            f"{max(lengths):,}.",
            balance.tally.example("longest") if max(lengths) > middle else None,
        )


def on_blanks(balance: Balance) -> Iterator[Finding]:
    if blanks := [face.name for face in balance.game.faces if getattr(face, "draft", False)]:
        text = f"The text of {listed(blanks, 20)} wasn't understood, so these figures leave it out."
        yield Finding(Level.NOTE, f"{counted(len(blanks), 'card')} played without text", text)

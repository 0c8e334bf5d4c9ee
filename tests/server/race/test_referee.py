import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.server.race.referee import (
    ALLOWANCE_MS,
    LONGEST_ROUND_TRIP_MS,
    ROUND_TRIPS_KEPT,
    Call,
    Entrant,
    Referee,
    RoundTrip,
)

LENGTH = 2500
OPENED = 70_000


class Window:
    """A referee whose clock the test moves. Times are from the window's opening."""

    def __init__(self, *entrants):
        self.now = 0
        self.referee = Referee(lambda: OPENED + self.now, dict(enumerate(entrants)), LENGTH)

    def claim(self, seat, reaction_ms, at):
        self.now = at
        return self.referee.claim(seat, reaction_ms)

    @property
    def order(self):
        return [mash.seat for mash in self.referee.mashes]

    @property
    def closes(self):
        return self.now + self.referee.remaining_ms()


def test_the_lowest_time_wins_whatever_the_order_of_arrival():
    window = Window(Entrant(10), Entrant(300))
    window.claim(0, 430, at=440)
    window.claim(1, 400, at=700)
    assert window.order == [1, 0]
    assert window.closes == 700


def test_after_a_claim_it_waits_only_as_long_as_the_slowest_undecided_link_needs():
    window = Window(Entrant(10), Entrant(300), Entrant(50))
    window.claim(0, 400, at=410)
    assert window.closes == 400 + 300 + ALLOWANCE_MS
    window.referee.excuse(1)
    assert window.closes == 400 + 50 + ALLOWANCE_MS
    window.referee.excuse(2)
    assert window.closes == 410


def test_a_very_slow_link_is_waited_for_and_made_up_for_only_to_the_cap():
    window = Window(Entrant(10), Entrant(5000))
    window.claim(0, 400, at=410)
    assert window.closes == 400 + LONGEST_ROUND_TRIP_MS + ALLOWANCE_MS
    window.claim(1, 300, at=2000)
    assert window.order == [0, 1]


@pytest.mark.parametrize("round_trip", [0, 40, 300])
def test_a_liar_gains_no_more_than_the_allowance(round_trip):
    window = Window(Entrant(round_trip))
    window.claim(0, 130, at=900 + round_trip)
    assert 900 - window.referee.mashes[0].reaction_ms == ALLOWANCE_MS <= 150


def test_without_a_reported_time_the_servers_own_stands():
    window = Window(Entrant(100))
    window.claim(0, None, at=700)
    assert window.referee.mashes[0].reaction_ms == 600


@pytest.mark.parametrize(("claimed", "at"), [(60, 260), (-5, 900), (400, 230), (None, 250)])
def test_a_mash_too_early_for_the_card_cannot_win_it_or_be_tried_again(claimed, at):
    window = Window(Entrant(200), Entrant())
    assert window.claim(0, claimed, at) is Call.TOO_EARLY
    assert window.claim(0, 700, at=900) is Call.TOO_EARLY
    assert window.order == []
    assert window.closes == LENGTH + ALLOWANCE_MS


def test_only_a_seats_first_mash_counts():
    window = Window(Entrant())
    window.claim(0, 500, at=500)
    window.claim(0, 400, at=510)
    assert [mash.reaction_ms for mash in window.referee.mashes] == [500]


def test_a_head_start_comes_off_the_time_and_is_waited_for():
    window = Window(Entrant(), Entrant(20, head_start_ms=800))
    window.claim(0, 500, at=500)
    assert window.closes == 500 + 800 + 20 + ALLOWANCE_MS
    window.claim(1, 1250, at=1270)
    assert window.order == [1, 0]


def test_everyone_gets_the_whole_window_on_their_own_screen():
    window = Window(Entrant(), Entrant(300))
    assert window.closes == LENGTH + 300 + ALLOWANCE_MS
    assert window.claim(0, LENGTH + 10, at=LENGTH + 10) is Call.TOO_LATE
    assert window.claim(1, LENGTH - 10, at=LENGTH + 290) is Call.COUNTED


def test_a_bots_mash_lands_in_its_own_time_and_can_be_beaten_until_then():
    window = Window(Entrant(), Entrant())
    window.referee.enter(1, 900)
    assert window.closes == 900 + ALLOWANCE_MS
    window.claim(0, 600, at=600)
    assert (window.order, window.closes) == ([0, 1], 600)

    alone = Window(Entrant())
    alone.referee.enter(0, 900)
    assert alone.closes == 900


def test_a_tie_goes_to_the_earlier_entrant_and_not_the_earlier_arrival():
    window = Window(Entrant(100), Entrant())
    window.claim(1, 400, at=400)
    window.claim(0, 400, at=500)
    assert window.order == [0, 1]


PLAYER = st.tuples(st.integers(150, 2400), st.integers(0, 400), st.integers(0, 139), st.integers(0, 1500))


@settings(derandomize=True, deadline=None)
@given(st.lists(PLAYER, min_size=2, max_size=8))
def test_among_honest_players_the_quickest_wins_on_any_links(players):
    window = Window(*[Entrant(trip, head_start) for _, trip, _, head_start in players])
    arrivals = [(reaction + trip + jitter, seat, reaction) for seat, (reaction, trip, jitter, _) in enumerate(players)]
    for at, seat, reaction in sorted(arrivals):
        if at < window.closes:
            window.claim(seat, reaction, at)
    times = [reaction - head_start for reaction, _, _, head_start in players]
    assert window.order[0] == times.index(min(times))


def test_a_round_trip_is_the_quickest_of_the_last_few():
    trip = RoundTrip()
    assert trip.ms == 0
    trip.samples.extend([20, *[300] * (ROUND_TRIPS_KEPT - 1)])
    assert trip.ms == 20
    trip.samples.append(310)
    assert trip.ms == 300


def test_a_mash_after_the_verdict_is_listed_but_never_first():
    window = Window(Entrant(), Entrant(), Entrant())
    window.claim(0, 400, at=400)
    window.referee.also_ran(1, 300)
    window.referee.also_ran(2, 450)
    assert window.order == [0, 2]

import pytest

from cardwright.server.tables import match
from tests.server.guests import party, serving


def test_moves_are_taken_back_one_by_one_and_no_step_comes_again(client, dare):
    ana, bo = party(client, dare)
    steps = [ana.look()["step"], ana.play("boast")["step"], ana.play("pass")["step"]]
    assert bo.ask("POST", "/take-back", step=bo.look()["step"]).status_code == 409
    for scores in ([1, 0], [0, 0]):
        assert ana.look()["table"]["can_take_back"]
        seen = ana.ask("POST", "/take-back", step=steps[-1]).json()
        assert ana.ask("POST", "/take-back", step=steps[-1]).status_code == 409
        assert (seen["view"]["scores"], seen["view"]["to_act"]) == (scores, [0, 1])
        steps.append(seen["step"])
    assert steps == sorted(set(steps))
    assert not seen["table"]["can_take_back"]
    assert ana.send(steps[0], "boast").json()["view"]["scores"] == [0, 0]
    assert bo.look()["events"][-1]["text"] == "Ana took back a move."
    ana.play("roll")
    ana.ask("POST", "/resign")
    assert [played["move"] for played in ana.ask("GET", "/record").json()["moves"]] == ["roll"]


@pytest.mark.parametrize(
    ("mover", "move", "why"), [(0, "draw", match.SHOWN), (0, "roll", match.SHOWN), (1, "boast", match.OVERTAKEN)]
)
def test_nothing_is_taken_back_past_a_reveal_a_roll_or_anothers_move(client, dare, mover, move, why):
    ana, _ = guests = party(client, dare)
    assert ana.look()["table"]["why_no_take_back"] == match.NO_MOVE_YET
    assert ana.play("boast")["table"]["why_no_take_back"] == ""
    guests[mover].play(move)
    seen = ana.look()
    assert (seen["table"]["can_take_back"], seen["table"]["why_no_take_back"]) == (False, why)
    answer = ana.ask("POST", "/take-back", step=seen["step"])
    assert (answer.status_code, answer.json()["detail"]) == (409, why)


def spend_all(guest):
    """Returns how many cards were spent."""
    spent = 0
    while move := next((move for move in guest.look()["moves"] if move.startswith("spend")), None):
        guest.play(move)
        spent += 1
    return spent


@pytest.mark.parametrize("verb", ["battle", "buy"])
def test_a_whole_battle_set_up_or_purchase_is_taken_back_at_once_and_stays_so(tmp_path, verb):
    with serving(tmp_path) as client:
        [ana] = party(client, "monster-fighters", 1, options={"mode": "coop"})
        while not (opening := next((move for move in ana.look()["moves"] if move.startswith(verb)), None)):
            ana.play()
        before = ana.play("token")
        ana.play(opening)
        assert spend_all(ana) > 1
        one_less = ana.ask("POST", "/take-back", step=ana.look()["step"]).json()
        assert spend_all(ana) == 1
        assert one_less["view"] != before["view"]
        heard = ana.look()["events"][-1]["n"]
        after = ana.ask("POST", "/take-back", step=ana.look()["step"], whole=True).json()
        assert (after["view"], after["moves"]) == (before["view"], before["moves"])
        assert [event["kind"] for event in ana.ask("GET", f"?since={heard}").json()["events"]] == ["take-back"]
        seen = ana.look()
    with serving(tmp_path) as client:
        ana = ana.at(client)
        assert ana.look() == seen
        ana.ask("POST", "/resign")
        assert ana.ask("GET", "/record").json()["moves"][-1]["move"] == "token"

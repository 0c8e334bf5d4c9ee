import cardwright


def test_a_seat_is_shown_the_cards_passed_to_it_until_it_first_plays():
    game = cardwright.load("hearts")
    state = next(state for state in map(game.start, range(20)) if state.view(0)["facts"]["passing"] == "left")
    passed = {seat: [] for seat in range(4)}
    while state.passing:
        seat = state.to_act[0]
        assert all("received" not in state.view(each)["facts"] for each in range(4))
        passed[seat].append(state.say(seat, move := state.legal(seat)[0]).removeprefix("pass "))
        state.apply(seat, move)
    assert "received" not in state.view(None)["facts"]
    for _ in range(4):
        seat = state.to_act[0]
        view = state.view(seat)
        marked = [
            card["name"] for card in view["zones"][f"p{seat}.hand"]["cards"] if card["id"] in view["facts"]["received"]
        ]
        assert sorted(marked) == sorted(passed[(seat - 1) % 4])
        state.apply(seat, state.legal(seat)[0])
        assert "received" not in state.view(seat)["facts"]

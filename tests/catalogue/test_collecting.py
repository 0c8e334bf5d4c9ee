import pytest

from cardwright.catalogue.bots import STANDARD_BOTS
from cardwright.catalogue.collecting import collectable, collector_for
from cardwright.engine.errors import CardwrightError


def begun(seed=1, extra_packs=0):
    collector = collector_for("sonic-boom", None, seed)
    collector.collection.unopened += extra_packs
    while collector.collection.unopened:
        collector.open_pack()
    return collector


def test_every_rival_has_a_legal_deck_of_their_own_that_holds_their_emblem():
    game, ladder = collectable("sonic-boom")
    decks = {tuple(game.read_deck(deck)) for deck in [*game.ready_decks, *(rival.deck for rival in ladder.rivals)]}
    assert len(decks) == len(ladder.rivals) + len(game.ready_decks)
    assert all(rival.emblem in rival.deck and rival.bot in STANDARD_BOTS for rival in ladder.rivals)


@pytest.mark.parametrize("seed", range(5))
def test_the_first_packs_give_a_deck_that_can_be_played(seed):
    collector = begun(seed)
    assert sum(collector.owned.values()) == 54
    assert collector.faults(collector.collection.deck) == []
    with pytest.raises(CardwrightError, match="no pack"):
        collector.open_pack()


def test_rivals_come_in_order_and_a_first_win_pays_more():
    collector = begun()
    first, second, third, *_ = (rival.name for rival in collector.ladder.rivals)
    with pytest.raises(CardwrightError, match=f"next rival is {first}"):
        collector.challenge(second)
    collector.win(first)
    assert collector.collection.unopened == 2
    collector.win(first)
    assert collector.collection.unopened == 3
    assert collector.challenge(second).name == second
    assert third not in [rival.name for rival in collector.open_rivals()]


def test_a_deck_with_a_card_that_is_not_owned_cannot_be_played():
    collector = begun()
    collector.collection.deck = collector.game.ready_decks["Wild Pack"]
    with pytest.raises(CardwrightError, match="isn't one of your cards"):
        collector.challenge(collector.ladder.rivals[0].name)


def test_trading_takes_spares_alone_until_too_few_are_left():
    collector = begun(extra_packs=4)
    collector.collection.cards["Dark Moon"] = 3
    collector.collection.deck = ["Dark Moon"] * 3
    before, spares, paid = collector.owned, collector.spares.total(), 0
    with pytest.raises(CardwrightError, match="spare cards, and you have"):
        for name in sorted(collector.missing, key=collector.price):
            collector.trade(name)
            paid += collector.price(name)
            assert collector.owned[name] == 1
    assert 0 < paid == spares - collector.spares.total()
    assert before.keys() < collector.owned.keys()
    assert collector.owned["Dark Moon"] == 3
    with pytest.raises(CardwrightError, match="only for a missing one"):
        collector.trade("Dark Moon")


def test_a_card_that_has_left_the_set_is_kept_but_not_counted():
    collector = begun()
    collector.collection.cards["Retired Dragon"] = 9
    collector.collection.unopened = 1
    collector.open_pack()
    assert collector.collection.cards["Retired Dragon"] == 9
    assert "Retired Dragon" not in [*collector.owned, *collector.spares, *collector.suggestion()]

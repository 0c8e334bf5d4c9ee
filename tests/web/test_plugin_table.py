from cardwright.catalogue.games import coded_names
from tests.web.helpers import assert_accessible, needs, play_to_end, start_table


def test_a_plug_in_is_played_to_its_end_in_the_generic_layout(phone, site):
    needs("crazy-eights" in coded_names(), "Run: pip install examples/crazy-eights")
    start_table(phone, site, "crazy-eights", players=2, bots=["eager"])
    assert_accessible(phone)
    assert play_to_end(phone) >= 3

import re

import pytest

from cardwright.catalogue.games import coded_names
from tests.web.helpers import assert_accessible, needs, play_to_end, start_table


def test_a_plug_in_is_played_to_its_end_in_the_generic_layout(phone, site):
    needs("crazy-eights" in coded_names(), "Run: pip install examples/crazy-eights")
    start_table(phone, site, "crazy-eights", players=2, bots=["eager"])
    assert_accessible(phone)
    assert play_to_end(phone) >= 3


LAYOUT = 'import { Layout } from "/static/table/layout.js"; export default class extends Layout { %s }'


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (LAYOUT % 'draw() { this.table.zone("hand"); }', "There is no zone called hand. Choose from .*p0.hand"),
        ("export class Mine {}", "layout.js has no default export"),
    ],
    ids=["as it draws", "as it loads"],
)
def test_a_layout_that_fails_says_why_on_the_felt(page, site, expected_errors, source, said):
    expected_errors.append(said[:20])
    page.route("**/games/hearts/layout.js", lambda route: route.fulfill(body=source, content_type="text/javascript"))
    start_table(page, site, "hearts", players=4, bots=["random"] * 3)
    assert re.search(said, page.locator("#felt [role=alert]").inner_text())

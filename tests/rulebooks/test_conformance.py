"""Every shipped rulebook keeps the engine's promises, at its most players, or with CARDWRIGHT_TABLES=all at any."""

import os

from cardwright.catalogue.games import shipped_rulebooks
from cardwright.testing import Conformance
from cardwright.testing.suite import label, tables

EVERY_TABLE = os.environ.get("CARDWRIGHT_TABLES") == "all"


class TestEveryRulebook(Conformance):
    # They share one engine, so many games with one seed each try more of it than many seeds would.
    examples = 1

    def pytest_generate_tests(self, metafunc):
        # By folder, since a plug-in may have taken a name.
        found = [list(tables([str(folder)])) for folder in shipped_rulebooks().values()]
        chosen = [table for each in found for table in (each if EVERY_TABLE else each[-1:])]
        metafunc.parametrize("table", chosen, ids=label)

"""Every shipped rulebook keeps the engine's promises, at its fewest and its most players."""

from cardwright.catalogue.games import shipped_rulebooks
from cardwright.testing import Conformance
from cardwright.testing.suite import label, tables


class TestEveryRulebook(Conformance):
    # They share one engine, so many games with one seed each try more of it than many seeds would.
    examples = 1

    def pytest_generate_tests(self, metafunc):
        # By folder, since a plug-in may have taken a name.
        found = [list(tables([str(folder)])) for folder in shipped_rulebooks().values()]
        chosen = [each[at] for each in found for at in sorted({0, len(each) - 1})]
        metafunc.parametrize("table", chosen, ids=label)

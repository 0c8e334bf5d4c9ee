from cardwright.testing import Conformance


class TestCrazyEights(Conformance):
    games = ("crazy-eights",)

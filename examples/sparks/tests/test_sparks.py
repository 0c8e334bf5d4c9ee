from cardwright.testing import Conformance


class TestSparks(Conformance):
    games = ("sparks",)

from cardwright.catalogue.games import built_in
from cardwright.testing import Conformance


class TestEveryGame(Conformance):
    games = tuple(built_in())

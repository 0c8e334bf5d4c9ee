"""Views of small games that have no layout of their own, each with other kinds of things on its table."""

from itertools import count

from tests.web.legibility import offer


class Sketch:
    def __init__(self, players, prompt):
        self.ids, self.seats, self.offers = count(), range(players), []
        ending = {"over": False, "unfinished": False, "ending": "", "winners": []}
        turn = {"seat": 0, "turn": 0, "turns": 1, "to_act": [0], "prompt": prompt}
        self.view = {"game": "sketch", "players": players, "scores": [0] * players, "zones": {}, "facts": {}}
        self.view |= ending | turn

    def zone(self, name, size, owner=None, *, pile=False, up=True):
        """Adds a zone, and gives the cards that it lists."""
        cards = [{"id": next(self.ids)} for _ in range(size if up or not pile else min(size, 1))]
        for depth, card in enumerate(cards):
            card |= {"face": card["id"] * 7 % 52, "name": f"Card {card['id']}"} if up else {}
            card |= {"depth": depth} if pile else {}
        zone = {"name": name, "owner": owner, "pile": pile, "count": size, "cards": cards}
        self.view["zones"][name if owner is None else f"p{owner}.{name}"] = zone
        return cards

    def hands(self, size):
        mine, *_ = (self.zone("hand", size, seat, up=seat == 0) for seat in self.seats)
        return [card["id"] for card in mine]

    def facts(self, seat=None, **facts):
        self.view["facts"] |= {name if seat is None else f"p{seat}.{name}": value for name, value in facts.items()}


def river(players):
    """Two piles and a number. The third seat is out."""
    game = Sketch(players, "Play a card.")
    game.zone("deck", 20, pile=True, up=False)
    game.zone("bank", 5, pile=True)
    game.offers = [offer("Play", card) for card in game.hands(3)] + [offer("Draw", spot="deck")]
    game.facts(river=17)
    for seat in game.seats:
        game.facts(seat, sandbags=0 if seat == 2 else 2, out=seat == 2)
    return game


def court(players):
    """A row before each seat, and a seat to choose."""
    game = Sketch(players, "Choose another player.")
    game.zone("deck", 6, pile=True, up=False)
    game.zone("cloakroom", 1, pile=True, up=False)
    game.hands(1)
    for seat in game.seats:
        game.zone("discard", 1 + seat % 3, seat)
    game.offers = [offer("Choose", spot=f"p{seat}") for seat in game.seats[1:]]
    return game


def market(players):
    """A deck-builder."""
    game = Sketch(players, "Play or buy a card.")
    game.zone("wagon", 30, pile=True, up=False)
    game.offers = [offer("Buy", card["id"]) for card in game.zone("market", 5)[:3]]
    game.offers += [offer("Play", card) for card in game.hands(5)] + [offer("End turn")]
    for seat in game.seats:
        game.zone("deck", 7, seat, pile=True, up=False)
        game.zone("stall", 3 if seat == 0 else 0, seat)
        game.zone("discard", 4, seat, pile=True)
        game.facts(seat, coins=3, ribbons=12)
    return game


def tricks(players):
    """Trumps, bids and a trick that waits for its last card."""
    game = Sketch(players, "Follow suit.")
    game.offers = [offer("Play", card) for card in game.hands(min(13, 52 // players))[::2]]
    for seat, card in enumerate(game.zone("trick", players - 1), 1):
        card["by"] = seat
    game.facts(trumps="hearts")
    for seat in game.seats:
        game.facts(seat, bid=seat)
    return game


def patience():
    """One player, who moves a card to a row."""
    game = Sketch(1, "Lay a card in a row.")
    game.zone("stock", 24, pile=True, up=False)
    game.zone("rising", 9)
    game.zone("falling", 2)[0]["damage"] = 2
    game.zone("reserve", 0, 0)
    game.offers = [offer("Lay", card, spot=row) for card in game.hands(7) for row in ("rising", "p0.reserve")]
    return game

"""Games made by lot from the sentences of three shipped ones, each with a plain Python version that knows no engine.

A step is a generator, which yields the seat that must decide and its moves, and is sent the move that was made.
"""

from collections import Counter
from random import Random

from cardwright.rulebooks.definition import Definition

NOUNS = {
    "supply": ["wagon", "trade row pile", "library", "ruins"],
    "shop": ["market", "display", "docks", "offer"],
    "area": ["stall", "field", "play area", "camp"],
    "aside": ["cloakroom", "vault", "moment", "crypt"],
    "level": ["river", "heat", "total", "fuse"],
    "cash": ["coin/coins", "energy/energy", "goose/geese", "action point/action points"],
    "life": ["sandbag/sandbags", "life/lives", "house/houses", "health/health"],
    "cost": ["cost", "price", "weight"],
    "fame": ["fame", "rank", "power", "victory"],
    "good": ["good", "ally", "attack", "pair"],
}


class Referee:
    """`drawn` has the cards that the engine drew, since only it knows what a shuffle did."""

    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.say = {role: dice.choice(nouns) for role, nouns in NOUNS.items()}
        self.players, self.own_decks = dice.randint(2, 4), dice.random() < 0.5
        self.flood, self.width, self.many = dice.randint(8, 20), dice.randint(2, 4), dice.random() < 0.5
        self.cards = {
            f"Card {letter}": (
                dice.randint(0, 4),
                dice.randint(-1, 5),
                dice.random() < 0.5,
                *dice.choice(self.effects()),
            )
            for letter in "BCFGJKLMNP"
        }
        self.zones, self.drawn, self.shuffled = {}, [], set()
        self.level, self.cash, self.life = 0, [0] * self.players, [3] * self.players
        self.out, self.safe, self.direction, self.winners = set(), set(), 1, None

    def counted(self, role, count):
        return f"{count} {self.say[role].split('/')[count != 1]}"

    def definition(self):
        say, (cash, life) = self.say, (self.say[it].split("/")[1] for it in ("cash", "life"))
        decks = (
            "Each player has a deck, a face-down pile." if self.own_decks else "The deck is a shared face-down pile."
        )
        starters = "Each player shuffles a copy of all starter cards into their deck."
        rules = f"""# Variant
## Pieces
- 2 to 4 players.
- {decks}
- The {say["supply"]} is a shared face-down pile.
- The {say["aside"]} is a shared face-down pile.
- The {say["shop"]} is a shared face-up row.
- Each player has a hand, which only they see.
- Each player has a {say["area"]}, a face-up row.
- Each player has a discard, a face-up pile.
- The {say["level"]} is a shared number that starts at 0.
- Each player has {cash}, a number that starts at 0.
- Each player has {life}, a number that starts at 3.
## Set-up
- {starters if self.own_decks else "Shuffle all starter cards into the deck."}
- Shuffle all other cards into the {say["supply"]}.
- Put the top card of the {say["supply"]} in the {say["aside"]}.
- Fill the {say["shop"]} to {self.width} cards from the {say["supply"]}.
- Each player draws 2 cards.
## A turn
1. Draw a card.
2. Take {"any number of actions" if self.many else "one action"}.
3. Put all cards in your {say["area"]} in your discard.
4. Draw a card.
## Actions
- **Play:** Put a card from your hand in your {say["area"]}. Raise the {say["level"]} by its {say["fame"]}, then do what it says.
- **Buy:** Choose a card in the {say["shop"]}. Pay {cash} equal to its {say["cost"]}, then put it in your discard.
  Fill the {say["shop"]} to {self.width} cards from the {say["supply"]}.
## At any time
- When the {say["level"]} is {self.flood} or more, lose {self.counted("life", 1)} and set the {say["level"]} to 0.
- When a player must draw from an empty deck, they shuffle their discard into their deck.
- A player who has 0 {life} is out.
## The end
- When one player is left, that player wins.
- When a turn ends with the {say["supply"]} empty, the game ends.
- Each player scores the total {say["fame"]} of their cards, plus their {cash}.
- The player with the highest score wins.
"""  # noqa: E501
        rows = [
            {"name": name, "type": "starter" if at < 6 else say["good"], "count": 2 + twice, "text": text}
            | {say["cost"]: cost, say["fame"]: fame}
            for at, (name, (cost, fame, twice, text, _)) in enumerate(self.cards.items())
        ]
        return Definition(rules, tuple(rows))

    def effects(self):
        say, n, counted = self.say, self.dice.randint(1, 3), self.counted
        level, cash, life = say["level"], say["cash"].split("/")[1], say["life"].split("/")[1]
        look = "Choose one: look at another player's hand; or look at the top 2 cards of the deck."
        guess = "Choose another player and name a card other than Card B. If it is in their hand, they are out."
        duel = "Choose another player. You each look at the other's hand. Whichever of you has"
        goods = f"Gain {counted('cash', n)} for each {say['good']} in your {say['area']}."
        return [
            (f"Gain {counted('cash', n)}.", lambda me: self.add(self.cash, me, n)),
            (f"Draw {n + 1} cards.", lambda me: self.draw(me, n + 1)),
            (f"Lower the {level} by {n}.", lambda me: self.set_level(self.level - n)),
            (f"Set the {level} to {n}.", lambda me: self.set_level(n)),
            (f"If the {level} is 5 or less, raise the {level} by {n}.",
             lambda me: self.set_level(self.level + n * (self.level <= 5))),
            (f"If you have {n} or fewer {life}, gain {counted('life', 1)}.",
             lambda me: self.add(self.life, me, self.life[me] <= n)),
            (f"If you have {n} or more {cash}, gain 2 {cash}.",
             lambda me: self.add(self.cash, me, 2 * (self.cash[me] >= n))),
            (goods, lambda me: self.add(self.cash, me, n * sum(it > "Card K" for it in self.zone("area", me)))),
            (f"Gain 2 {cash}. Each other player loses {counted('cash', n)}.", lambda me: self.tax(me, n)),
            ("Reverse the order of play.", lambda me: setattr(self, "direction", -self.direction)),
            ("Look at the next player's hand.", lambda me: None),
            ("Until your next turn, other players can't choose you.", self.safe_until_next_turn),
            ("You are out.", lambda me: self.out.add(me)),
            ("You may destroy a card in your hand or your discard.", self.destroy),
            ("Discard any number of cards, then draw that many.", self.rummage),
            ("Each other player discards a card.", self.rob),
            ("Each player passes a card from their hand to the next player.", self.juggle),
            (f"You may swap a card in your hand with the top card of the {say['aside']}.", self.swap_aside),
            ("Swap hands with another player.", self.swap_hands),
            (f"{duel} less {say['fame']} in their hand is out.", lambda me: self.duel(me, min)),
            (f"{duel} more {say['fame']} in their hand is out.", lambda me: self.duel(me, max)),
            (guess, self.guess),
            (look, self.look),
        ]  # fmt: skip

    # The table.

    def key(self, role, seat=None):
        name = self.say.get(role, role)
        return name if seat is None or (role == "deck" and not self.own_decks) else f"p{seat}.{name}"

    def zone(self, role, seat=None):
        return self.zones[self.key(role, seat)]

    def those_in(self, first):
        seats = [(first + ahead * self.direction) % self.players for ahead in range(self.players)]
        return [seat for seat in seats if seat not in self.out]

    def after(self, seat):
        return [*self.those_in(seat + self.direction), seat][0]

    def total(self, cards):
        return sum(self.cards[name][1] for name in cards)

    def add(self, numbers, seat, amount):
        numbers[seat] = max(0, numbers[seat] + amount)

    def set_level(self, level):
        self.level = max(0, level)

    def move(self, name, source, to):
        source.remove(name)
        to.append(name)

    def draw(self, seat, count):
        deck, key = self.zone("deck", seat), self.key("deck", seat)
        for _ in range(count):
            if not deck:
                deck += self.zone("discard", seat)
                self.zone("discard", seat).clear()
                self.shuffled.add(key)
            if deck:
                name = self.drawn.pop(0)
                assert name in (deck if key in self.shuffled else deck[-1:])
                deck.pop(deck.index(name) if key in self.shuffled else -1)
                self.zone("hand", seat).append(name)

    def agrees_with(self, zones):
        """Then it takes the order of the cards from them."""
        assert {key: Counter(it) for key, it in self.zones.items()} == {key: Counter(zones[key]) for key in self.zones}
        for key, cards in self.zones.items():
            cards[:] = zones[key]
        self.shuffled.clear()

    # What cards do.

    def pick(self, seat, cards, may=False):
        if cards:
            move = yield seat, {f"choose {name}" for name in cards} | ({"decline"} if may else set())
            return None if move == "decline" else move.removeprefix("choose ")
        return None

    def pick_player(self, me):
        seats = [seat for seat in self.those_in(me) if seat != me and seat not in self.safe]
        return int((yield me, {f"choose p{seat}" for seat in seats})[-1]) if len(seats) > 1 else [*seats, None][0]

    def safe_until_next_turn(self, me):
        self.safe.add(me)

    def tax(self, me, amount):
        for seat in self.those_in(me):
            self.add(self.cash, seat, 2 if seat == me else -amount)

    def destroy(self, me):
        cards = [f"{name} in {place}" for place in ("hand", "discard") for name in self.zone(place, me)]
        if chosen := (yield from self.pick(me, cards, may=True)):
            name, place = chosen.split(" in ")
            self.zone(place, me).remove(name)

    def rummage(self, me):
        hand, gone = self.zone("hand", me), []
        while name := (yield from self.pick(me, Counter(hand) - Counter(gone), may=True)):
            gone.append(name)
        for name in gone:
            self.move(name, hand, self.zone("discard", me))
        self.draw(me, len(gone))

    def rob(self, me):
        for seat in self.those_in(me)[1:]:
            if name := (yield from self.pick(seat, self.zone("hand", seat))):
                self.move(name, self.zone("hand", seat), self.zone("discard", seat))

    def juggle(self, me):
        chosen = {}
        for seat in self.those_in(me):
            chosen[seat] = yield from self.pick(seat, self.zone("hand", seat))
        for seat, name in chosen.items():
            if name:
                self.move(name, self.zone("hand", seat), self.zone("hand", self.after(seat)))

    def swap_aside(self, me):
        hand, aside = self.zone("hand", me), self.zone("aside")
        if name := (yield from self.pick(me, hand, may=True)):
            hand[hand.index(name)], aside[-1] = aside[-1], name

    def swap_hands(self, me):
        if (other := (yield from self.pick_player(me))) is not None:
            mine, theirs = self.zone("hand", me), self.zone("hand", other)
            mine[:], theirs[:] = theirs[:], mine[:]

    def duel(self, me, worst):
        if (other := (yield from self.pick_player(me))) is not None:
            totals = {self.total(self.zone("hand", seat)): seat for seat in (me, other)}
            self.out |= {totals[worst(totals)]} if len(totals) == 2 else set()

    def guess(self, me):
        if (other := (yield from self.pick_player(me))) is not None:
            move = yield me, {f"name {name}" for name in self.cards if name != "Card B"}
            self.out |= {other} if move.removeprefix("name ") in self.zone("hand", other) else set()

    def look(self, me):
        if (yield me, {"choose option 1", "choose option 2"}).endswith("1"):
            yield from self.pick_player(me)

    # The rules.

    def act(self, me):
        """False if no action was taken."""
        moves = {f"play {name}" for name in self.zone("hand", me)}
        moves |= {f"buy {name}" for name in self.zone("shop") if self.cards[name][0] <= self.cash[me]}
        move = (yield me, moves | ({"done"} if self.many else set())) if moves or self.many else "done"
        verb, _, name = move.partition(" ")
        if verb == "play":
            self.move(name, self.zone("hand", me), self.zone("area", me))
            self.set_level(self.level + self.cards[name][1])
            yield from self.cards[name][4](me) or ()
        elif verb == "buy":
            self.cash[me] -= self.cards[name][0]
            self.move(name, self.zone("shop"), self.zone("discard", me))
            if self.zone("supply"):
                self.zone("shop").append(self.zone("supply").pop())
        return verb != "done"

    def look_at_the_rules(self, me):
        if self.level >= self.flood:
            self.add(self.life, me, -1)
            self.level = 0
        self.out |= {seat for seat in range(self.players) if not self.life[seat]}
        if len(self.those_in(0)) <= 1:
            self.winners = self.those_in(0)

    def play(self, me):
        """From the first action, since the engine has laid the table."""
        while True:
            goes_on = True
            while goes_on and me not in self.out and self.winners is None:
                goes_on = (yield from self.act(me)) and self.many
                self.look_at_the_rules(me)
            if self.winners is not None:
                return
            if me not in self.out:
                self.zone("discard", me).extend(self.zone("area", me))
                self.zone("area", me).clear()
                self.draw(me, 1)
            if not self.zone("supply"):
                scores = {seat: self.score(seat) for seat in self.those_in(0)}
                self.winners = sorted(seat for seat, score in scores.items() if score == max(scores.values()))
                return
            me = self.after(me)
            self.safe.discard(me)
            self.draw(me, 1)

    def score(self, seat):
        owned = [name for key, cards in self.zones.items() if key.startswith(f"p{seat}.") for name in cards]
        return self.total(owned) + self.cash[seat]

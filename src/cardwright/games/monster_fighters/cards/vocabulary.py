"""The words on the cards of Monster Fighters."""

from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import triggers, verbs
from cardwright.games.monster_fighters.rules.triggers import Effect
from cardwright.language.vocabulary import Term, Vocabulary

OWN_CARDS = (t.ON_FIELD, t.IN_DISCARD, t.FIELD_OR_DISCARD)
DISCARDED = (t.IN_DISCARD,)
MONSTERS = (t.ON_TRACK,)
RESTORE = Effect(triggers.RESTORES, verbs.restore, "choose a card to shuffle back into your deck", DISCARDED)
TYPE_NOUNS = ("agent", "ranger", "vanguard", "mystic", "power", "mage", "gemstone", "specialist", "hero", "amethyst")

WORDS = Vocabulary(
    verbs={
        "draw {amount:cards}": Effect(triggers.DRAWS, verbs.draw),
        "discard {cards}": Effect(triggers.DISCARDS, verbs.discard, "choose a card to discard"),
        "destroy {cards}": Effect(
            triggers.DESTROYS, verbs.destroy, "choose a card to destroy", (*OWN_CARDS, t.FOR_SALE)
        ),
        "restore {cards}": RESTORE,
        "restore {your} deck": Effect(triggers.RESTORES_ALL, verbs.restore_deck),
        "return {cards} to {your} field": Effect(
            triggers.RETURNS, verbs.bring_back, "choose a card to return to your field", DISCARDED
        ),
        "put {cards} on top of {your} deck": Effect(
            triggers.STACKS, verbs.stack, "choose a card to put on top of your deck", OWN_CARDS
        ),
        "gain {cards}": Effect(triggers.GAINS, verbs.gain, "choose a card to gain for free", (t.FOR_SALE,)),
        "look at {cards}": Effect(triggers.LOOKS, verbs.look, "choose a monster to look at", MONSTERS, t.FACE_DOWN),
        "reveal {cards}": Effect(triggers.REVEALS, verbs.reveal, "choose a monster to reveal", MONSTERS, t.FACE_DOWN),
        "turn {cards} face down": Effect(
            triggers.HIDES, verbs.hide, "choose a monster to turn face down", MONSTERS, t.REVEALED
        ),
        "get {bonus} worth in battle this turn": Effect(triggers.RALLIES, verbs.rally),
        "pay {number} less this turn": Effect(triggers.HAGGLES, verbs.haggle),
        "take another action": Effect(triggers.HASTENS, verbs.hasten),
        "take an extra action": Effect(triggers.HASTENS, verbs.hasten),
        "place {amount:Amethysts} on the board": Effect(triggers.CURSES, verbs.place_amethyst),
        "shuffle {amount:Amethysts} into {your} deck": Effect(triggers.CURSES, verbs.shuffle_in_amethyst),
        "put {amount:Amethysts} in|into {your} discard": Effect(triggers.CURSES, verbs.take_amethyst),
    },
    nouns={
        "card": Term(),
        "quest": Term(t.QUEST, t.FOR_SALE),
        "monster": Term(t.MONSTER, t.ON_TRACK),
        **{noun: Term(1 << t.TYPES.index(noun)) for noun in TYPE_NOUNS},
    },
    adjectives={
        **{colour: Term(t.FIRST_COLOUR << number) for number, colour in enumerate(t.COLOURS)},
        "colourless|colorless": Term(t.COLOURLESS),
        "two-coloured|two-colored": Term(t.TWO_COLOURED),
        "plain": Term(t.PLAIN),
        "starter": Term(t.IS_STARTER),
        "basic": Term(t.IS_BASIC),
        "unique": Term(t.IS_UNIQUE),
        "face-down": Term(t.FACE_DOWN),
        "revealed|face-up": Term(t.REVEALED),
    },
    qualifiers={
        "on|in|from {your} field": Term(place=t.ON_FIELD),
        "in|from {your} discard [pile]": Term(place=t.IN_DISCARD),
        "on|in|from {your} field or discard": Term(place=t.FIELD_OR_DISCARD),
        "in {your} deck": Term(place=t.IN_DECK),
        "on|from the board": Term(place=t.FOR_SALE),
    },
    yours=Term(),
    stats={"cost": t.COST, "worth": t.WORTH},
    gauges={"level": verbs.level},
    ranks={"level": verbs.level},
    triggers={
        "at the start of your turn": t.TURN_STARTS,
        "at the end of your turn": t.TURN_ENDS,
        "when you buy {subject}": t.ON_BUY,
        "when you spend {subject}": t.ON_SPEND,
        "when you activate {subject}": t.ON_ACTIVATE,
        "when you destroy {subject}": t.ON_DESTROY,
        "when you restore your deck": t.ON_RESTORE,
        "when you win a battle": t.ON_WIN,
        "when you lose a battle": t.ON_LOSS,
        "victory:": t.VICTORY,
        "defeat:": t.DEFEAT,
    },
    modifiers={
        "{group} have {bonus} worth": t.ALWAYS_WORTH,
        "{group} have {bonus} worth in battle": t.BATTLE_WORTH,
        "{group} have {bonus} worth when buying": t.BUYING_WORTH,
        "{group} cost [you] {number} less": t.COSTS_LESS,
        "{group} cost [you] {number} more": t.COSTS_MORE,
        "you have {bonus} worth in battle": t.EDGE,
        "you have {bonus} worth against revealed monsters": t.EDGE_IF_REVEALED,
        "you have {bonus} worth against face-down monsters": t.EDGE_IF_FACE_DOWN,
        "{group} have no worth in this battle": t.NO_WORTH_HERE,
        "{group} have {bonus} worth in this battle": t.WORTH_HERE,
        "only your {number} best cards count in this battle": t.BEST_ONLY,
        "this [monster] has {bonus} power": t.OWN_POWER,
    },
    hidden_places=frozenset({t.IN_DECK}),
)

"""The words on the cards of Monster Fighters. Other ways to say them are in idioms.txt."""

from pathlib import Path

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_PLAY
from cardwright.effects.program import Amount, Modifier, Selector, Trigger
from cardwright.effects.verbs import choices, moving, numbers, seeing, turns
from cardwright.games.monster_fighters.cards.readings import finish
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.vocabulary import CardType, Spot, Vocabulary, term

THIS = Selector(p.THIS)
TRAITS = {name: 1 << number for number, name in enumerate(t.TYPES)}
COLOURS = {colour: t.FIRST_COLOUR << number for number, colour in enumerate(t.COLOURS)}
TYPE_NOUNS = [name for name in t.TYPES if name not in ("plain", "monster", "boss")]
OWN_CARDS = (IN_PLAY, IN_DISCARD, IN_DECK)
QUEST_DECKS = (t.IN_BASIC, t.IN_UNIQUE)
DECKS = (IN_DECK, *QUEST_DECKS, t.IN_MONSTERS)
HELD = t.ANY_TYPE & ~(t.MONSTER | t.BOSS | t.EVENT)


def timed(name: str, when: str, event: int) -> CardType:
    return CardType(traits=TRAITS[name], when=when, own_moments=(Trigger(event, p.OWN_SIDE, THIS),))


WORDS = Vocabulary(
    verbs=(
        *(verbs.restore, verbs.restore_deck, verbs.gain, verbs.hide),
        *(verbs.place_amethyst, verbs.shuffle_in_amethyst, verbs.take_amethyst),
    ),
    without=(numbers.set_number, numbers.swap_numbers, turns.lose_game),
    reach={
        moving.discard: (IN_PLAY, IN_DECK, t.FOR_SALE, *QUEST_DECKS),
        moving.destroy: (*OWN_CARDS, t.FOR_SALE, t.ON_TRACK, *QUEST_DECKS),
        moving.exchange: (*OWN_CARDS, t.FOR_SALE),
        choices.choose: (*OWN_CARDS, t.FOR_SALE, t.ON_TRACK, t.SPENT, *QUEST_DECKS),
        seeing.look: (t.ON_TRACK, *DECKS),
        seeing.reveal: (t.ON_TRACK, *DECKS),
        numbers.grant: (IN_PLAY, IN_DISCARD, t.ON_TRACK, t.SPENT),
        turns.run_text: (IN_PLAY, IN_DISCARD, t.FOR_SALE),
        verbs.gain: (t.FOR_SALE, *QUEST_DECKS, t.IN_POSSESSED),
        verbs.hide: (t.ON_TRACK,),
    },
    roles={"hand": IN_PLAY},
    places=(
        Spot(place=IN_PLAY, phrase="field", at="on", sources=(IN_DISCARD, IN_DECK, IN_PLAY, t.FOR_SALE), holds=HELD),
        Spot(place=IN_DISCARD, phrase="discard", sources=(IN_PLAY, IN_DECK, t.FOR_SALE), holds=HELD),
        Spot(place=IN_DECK, phrase="deck", hidden=True, pile=True, sources=(*OWN_CARDS, t.FOR_SALE), holds=HELD),
        Spot(place=t.FOR_SALE, phrase="board", at="on", owned=False, holds=HELD),
        Spot(place=t.ON_TRACK, phrase="track", at="on", owned=False, holds=t.MONSTER, unseen=t.FACE_DOWN),
        Spot(place=t.SPENT, phrase="payment", owned=False, holds=HELD),
        *(
            Spot(place=place, phrase=f"{name} deck", owned=False, hidden=True, pile=True, sources=(*sources, place))
            for place, name, sources in (
                (t.IN_BASIC, "basic", (t.FOR_SALE, IN_PLAY, IN_DISCARD)),
                (t.IN_UNIQUE, "unique", (t.FOR_SALE, IN_PLAY, IN_DISCARD)),
                (t.IN_MONSTERS, "monster", (t.ON_TRACK,)),
            )
        ),
        Spot(place=t.IN_DEFEATED, phrase="defeated pile", owned=False, holds=t.MONSTER),
        Spot(place=t.IN_POSSESSED, phrase="possessed area", owned=False, holds=HELD),
    ),
    nouns={
        "card": term(),
        "quest": term(t.QUEST, t.FOR_SALE),
        "monster": term(t.MONSTER, t.ON_TRACK),
        **{name.capitalize(): term(TRAITS[name]) for name in TYPE_NOUNS if name != "amethyst"},
        # Loose, so that "put an Amethyst in your discard" takes one from the supply.
        "~Amethyst": term(t.AMETHYST),
    },
    adjectives={
        **{colour: term(trait) for colour, trait in COLOURS.items()},
        "colourless|colorless": term(t.COLOURLESS),
        "(two-coloured | twocoloured)": term(t.TWO_COLOURED),
        "plain": term(t.PLAIN),
        "starter": term(t.IS_STARTER),
        "basic": term(t.IS_BASIC),
        "unique": term(t.IS_UNIQUE),
        "face down": term(t.FACE_DOWN),
        "(revealed | face up)": term(t.REVEALED),
    },
    types={
        **{name: CardType(traits=trait) for name, trait in TRAITS.items()},
        **{
            name: timed(name, "when you activate this", t.ACTIVATES)
            for name in ("agent", "mystic", "power", "mage", "gemstone")
        },
        "vanguard": timed("vanguard", "when you spend this", t.SPENDS),
        "ranger": CardType(traits=t.RANGER, when="when you draw this or you buy this"),
        "event": CardType(
            traits=t.EVENT, stays=False, when="when this is revealed", own_moments=(Trigger(t.TURNS_UP, subject=THIS),)
        ),
    },
    stats={"cost": t.COST, "worth": t.WORTH, "power": t.STRENGTH},
    numbers={"action": t.ACTIONS},
    gauges={
        "level": Amount(source=p.PLAYER_NUMBER, key=t.LEVEL),
        "unused token": Amount(source=p.PLAYER_NUMBER, key=t.TOKENS),
    },
    ranks=("level",),
    sorts={"colour": COLOURS, "type": {name: TRAITS[name] for name in ("plain", *TYPE_NOUNS) if name != "event"}},
    situations={
        "when buying": t.BUYING,
        "in battle": t.IN_BATTLE,
        "in this battle": t.IN_BATTLE | t.THIS_BATTLE,
        "against revealed monsters": t.IN_BATTLE | t.VS_REVEALED,
        "against face down monsters": t.IN_BATTLE | t.VS_FACE_DOWN,
        "against the boss": t.IN_BATTLE | t.VS_BOSS,
    },
    triggers={
        "{player} buy {subject}": Trigger(t.BUYS),
        "{player} spend {subject}": Trigger(t.SPENDS),
        "{player} spend {subject} on {other}": Trigger(t.SPENDS),
        "{player} activate {subject}": Trigger(t.ACTIVATES),
        "{player} destroy {subject}": Trigger(p.DESTROYED),
        "{player} discard {subject}": Trigger(p.DISCARDED),
        "{player} draw {subject}": Trigger(p.DRAWN),
        "{player} gain {subject}": Trigger(t.GAINS),
        "{player} restore {your} deck": Trigger(t.RESTORES),
        "{player} flip {your} token": Trigger(t.FLIPS_TOKEN),
        "{player} battle": Trigger(t.BATTLES),
        "{player} win a battle": Trigger(t.WINS),
        "{player} lose a battle": Trigger(t.LOSES),
        "{subject} is revealed": Trigger(t.TURNS_UP),
        "{player} reveal {subject}": Trigger(t.TURNS_UP),
        "victory:": Trigger(t.WINS, p.OWN_SIDE),
        "defeat:": Trigger(t.LOSES, p.OWN_SIDE),
    },
    subjects={
        t.SPENDS: HELD & ~t.UNSPENDABLE,
        t.ACTIVATES: t.AGENT | t.FREE_TO_USE | t.COSTS_AN_ACTION,
        t.TURNS_UP: t.MONSTER | t.EVENT,
        **dict.fromkeys((t.BUYS, t.GAINS, p.DRAWN, p.DISCARDED), HELD),
    },
    parties=frozenset({t.SPENDS, t.WINS, t.LOSES}),
    modifiers={
        "have no worth": Modifier(p.MULTIPLE, amount=Amount(0), key=t.WORTH),
        "have double worth": Modifier(p.MULTIPLE, amount=Amount(2), key=t.WORTH),
        "have triple worth": Modifier(p.MULTIPLE, amount=Amount(3), key=t.WORTH),
        "have {signed} worth toward {about}": Modifier(p.BONUS, key=t.WORTH, situation=t.BUYING),
        "have double worth toward {about}": Modifier(p.MULTIPLE, amount=Amount(2), key=t.WORTH, situation=t.BUYING),
        "count as every colour": Modifier(t.ANY_COLOUR),
        "can't be spent": Modifier(t.CANT_BE_SPENT),
        "can't be destroyed": Modifier(p.CANT_BE_DESTROYED),
    },
    player_modifiers={
        "have|get {signed} worth": Modifier(t.EDGE),
        "have|get {signed} worth toward {about}": Modifier(t.EDGE, situation=t.BUYING),
        "pay {count} less [for {about}]": Modifier(t.PRICE, amount=Amount(-1)),
        "pay {count} more [for {about}]": Modifier(t.PRICE),
        "count only {your} {count} best cards": Modifier(t.BEST_ONLY),
        "can't win": Modifier(t.CANT_WIN),
        "ignore conditions": Modifier(t.IGNORES, key=t.CONDITIONS),
        "ignore Defeat effects": Modifier(t.IGNORES, key=t.DEFEATS),
        "ignore Victory effects": Modifier(t.IGNORES, key=t.VICTORIES),
        "ignore the bonus for being revealed": Modifier(t.IGNORES, key=t.REVEALED_POWER),
        "ignore the bonus for levels": Modifier(t.IGNORES, key=t.LEVEL_POWER),
        "can't battle": Modifier(t.BARRED, key=t.BATTLE),
        "can't restore": Modifier(t.BARRED, key=t.RESTORE),
        "can't flip {your} token": Modifier(t.BARRED, key=t.TOKEN),
        "can't buy [{about}]": Modifier(t.CANT_BUY),
        "can't draw": Modifier(p.CANT_DRAW),
    },
    exclusive=(t.ANY_TYPE, t.FACE_DOWN | t.REVEALED, t.IS_STARTER | t.IS_BASIC | t.IS_UNIQUE),
    groups_last=True,
    idioms=Path(__file__).with_name("idioms.txt"),
    finish=finish,
)

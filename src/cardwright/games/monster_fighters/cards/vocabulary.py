"""The words on the cards of Monster Fighters. Other ways to say them are in idioms.txt."""

from pathlib import Path

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_PLAY
from cardwright.effects.program import Amount, Modifier, Trigger
from cardwright.effects.verbs import choices, moving, numbers, seeing, turns
from cardwright.games.monster_fighters.cards import faults, programs, scopes, sentences, shapes, usage
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.games.monster_fighters.rules.game import COLOURS, TYPES
from cardwright.language.shapes.nouns import THIS
from cardwright.language.vocabulary import CardType, Spot, Vocabulary, term, verbs_in

TRAITS = {name: 1 << number for number, name in enumerate(t.TYPES)}
TYPE_NOUNS = [name for name in t.TYPES if name not in ("plain", "monster", "boss")]
OWN_CARDS = (IN_PLAY, IN_DISCARD, IN_DECK)
SHARED_DECKS = (t.IN_BASIC, t.IN_UNIQUE, t.IN_MONSTERS)
MONSTERS = (t.ON_TRACK, t.IN_MONSTERS)
FOES = t.VS_REVEALED | t.VS_FACE_DOWN | t.VS_BOSS
BATTLE = t.IN_BATTLE | t.THIS_BATTLE | FOES
HARMS = {"affected": p.UNSET, "discarded": p.DISCARDED, "destroyed": p.DESTROYED, "taken": p.RETURNED}
TAKEN = (t.FOR_SALE, t.SPENT, t.IN_BASIC, t.IN_UNIQUE)
GAUGES = {
    "level": t.LEVEL,
    "unused token": t.TOKENS,
    "count of covered spots": t.COVERED_SPOTS,
    "count of empty spots": t.EMPTY_SPOTS,
    "count of purchases": t.PURCHASES,
    "count of battles": t.FIGHTS,
    "count of wins": t.FIGHTS_WON,
    "count of losses": t.FIGHTS_LOST,
    "count of activations": t.ACTIVATIONS,
    "margin": t.MARGIN,
}


def shared_deck(place: int, phrase: str, *sources: int) -> Spot:
    return Spot(place=place, phrase=phrase, owned=False, hidden=True, pile=True, sources=sources)


def timed(name: str, when: str, event: int) -> CardType:
    return CardType(traits=TRAITS[name], when=when, own_moments=(Trigger(event, p.OWN_SIDE, THIS),))


WORDS = Vocabulary(
    verbs=verbs_in(verbs),
    without=(numbers.set_number, numbers.swap_numbers, turns.lose_game),
    reach={
        moving.discard: (IN_PLAY, IN_DECK, t.FOR_SALE, t.ON_TRACK, *SHARED_DECKS),
        moving.destroy: (*OWN_CARDS, t.FOR_SALE, t.ON_TRACK, t.SPENT, *SHARED_DECKS),
        moving.exchange: (*OWN_CARDS, t.FOR_SALE),
        moving.create_copy: (IN_PLAY, IN_DISCARD, t.FOR_SALE, t.SPENT),
        choices.choose: (*OWN_CARDS, t.FOR_SALE, t.ON_TRACK, t.SPENT, t.IN_HERO_SPOT, *SHARED_DECKS),
        seeing.look: (t.ON_TRACK, IN_DECK, IN_DISCARD, *SHARED_DECKS),
        seeing.reveal: (t.ON_TRACK, IN_DECK, *SHARED_DECKS),
        numbers.grant: (IN_PLAY, IN_DISCARD, t.FOR_SALE, t.ON_TRACK, t.SPENT, t.IN_HERO_SPOT),
        numbers.add_counters: (IN_PLAY, t.ON_TRACK),
        turns.run_text: (IN_PLAY, IN_DISCARD, t.FOR_SALE, t.SPENT),
        verbs.restore: (IN_DISCARD, t.SPENT),
        verbs.gain: (t.FOR_SALE, t.IN_BASIC, t.IN_UNIQUE, t.IN_POSSESSED),
        verbs.free_action: (t.FOR_SALE, t.ON_TRACK),
        **dict.fromkeys((verbs.hide, verbs.swap_monsters), (t.ON_TRACK,)),
        **dict.fromkeys((verbs.defeat, verbs.tuck), MONSTERS),
    },
    roles={"hand": IN_PLAY},
    places=(
        Spot(place=IN_PLAY, phrase="field|play", at="on", sources=(IN_DISCARD, IN_DECK, IN_PLAY, *TAKEN), holds=t.HELD),
        Spot(place=IN_DISCARD, phrase="discard", sources=(IN_PLAY, IN_DECK, *TAKEN), holds=t.HELD),
        Spot(place=IN_DECK, phrase="deck", hidden=True, pile=True, sources=(*OWN_CARDS, t.SPENT), holds=t.HELD),
        Spot(place=t.FOR_SALE, phrase="board", at="on", owned=False, holds=t.HELD & ~t.AMETHYST),
        Spot(place=t.ON_TRACK, phrase="track", at="on", owned=False, holds=t.MONSTER, unseen=t.FACE_DOWN),
        Spot(place=t.SPENT, phrase="payment", owned=False, holds=t.HELD & ~t.UNSPENDABLE, is_a_record=True),
        shared_deck(t.IN_BASIC, "basic deck", t.FOR_SALE, IN_PLAY, IN_DISCARD, t.IN_BASIC),
        shared_deck(t.IN_UNIQUE, "unique deck", t.FOR_SALE, IN_PLAY, IN_DISCARD, t.IN_UNIQUE),
        shared_deck(t.IN_MONSTERS, "monster deck", t.ON_TRACK, t.IN_MONSTERS),
        shared_deck(t.ITS_DECK, "deck it came from", t.FOR_SALE, t.ON_TRACK, *SHARED_DECKS),
        Spot(place=t.IN_DEFEATED, phrase="defeated pile", owned=False, sources=MONSTERS, holds=t.MONSTER),
        Spot(place=t.IN_HERO_SPOT, phrase="hero spot", holds=t.HERO),
        Spot(place=t.IN_POSSESSED, phrase="possessed area", owned=False, holds=t.HELD),
    ),
    nouns={
        "card": term(),
        "quest": term(t.QUEST, t.FOR_SALE),
        "boss": term(t.BOSS),
        "monster": term(t.MONSTER, t.ON_TRACK),
        **{name.capitalize(): term(TRAITS[name]) for name in TYPE_NOUNS if name != "amethyst"},
        # Loose, so that "put an Amethyst in your discard" takes one from the supply.
        "~Amethyst": term(t.AMETHYST),
    },
    adjectives={
        **{colour: term(trait) for colour, trait in COLOURS.items()},
        "colourless|colorless": term(t.COLOURLESS),
        "(two-coloured | 2 coloured)": term(t.TWO_COLOURED),
        "plain": term(t.PLAIN),
        "starter": term(t.IS_STARTER),
        "basic": term(t.IS_BASIC),
        "unique": term(t.IS_UNIQUE),
        "face-down": term(t.FACE_DOWN),
        "(revealed | face up)": term(t.REVEALED),
        "spent": term(t.IS_SPENT, t.SPENT),
        "committed": term(t.COMMITTED, t.SPENT),
    },
    relations={f"that share a {what} [with {{anchor}}]": kind for kind, what in enumerate(t.LIKENESSES)},
    related_by_face=True,
    types={
        **{name: CardType(traits=trait) for name, trait in TRAITS.items()},
        **{
            name: timed(name, "when you activate this", t.ACTIVATES)
            for name in ("agent", "mystic", "power", "mage", "gemstone")
        },
        "vanguard": timed("vanguard", "when you spend this", t.SPENDS),
        "ranger": CardType(traits=t.RANGER, when="when you draw this or you buy this"),
        "event": CardType(
            traits=t.EVENT,
            stays=False,
            for_all=True,
            when="when this is revealed",
            own_moments=(Trigger(t.TURNS_UP, subject=THIS),),
        ),
    },
    stats={"cost": t.COST, "worth": t.WORTH, "power": t.STRENGTH},
    numbers={"actions": t.ACTIONS},
    gauges={phrase: Amount(source=p.PLAYER_NUMBER, key=key) for phrase, key in GAUGES.items()},
    ranks=("level",),
    sorts={"colour": COLOURS, "type": TYPES},
    lists={"chore": {word: key for key, word in verbs.CHORES.items()}},
    situations={
        "when buying": t.BUYING,
        "in battle": t.IN_BATTLE,
        "in this battle": t.IN_BATTLE | t.THIS_BATTLE,
        "against revealed monsters": t.IN_BATTLE | t.VS_REVEALED,
        "against face-down monsters": t.IN_BATTLE | t.VS_FACE_DOWN,
        "against the boss": t.IN_BATTLE | t.VS_BOSS,
    },
    triggers={
        "{player} buy {subject}": Trigger(t.BUYS),
        "{player} spend {subject}": Trigger(t.SPENDS),
        "{player} spend {subject} toward {other}": Trigger(t.SPENDS, situation=t.BUYING),
        "{player} activate {subject}": Trigger(t.ACTIVATES),
        "{player} destroy {subject}": Trigger(p.DESTROYED, situation=t.AS_DESTROYER),
        "~~{subject} is destroyed": Trigger(p.DESTROYED, p.OWN_SIDE, situation=t.AS_OWNER),
        "{player} discard {subject}": Trigger(p.DISCARDED),
        "{player} draw {subject} on {your} turn": Trigger(p.DRAWN, situation=t.ON_OWN_TURN),
        "{player} draw {subject}": Trigger(p.DRAWN),
        "{player} take the draw action": Trigger(p.DRAWN, situation=t.AS_THE_ACTION),
        "{player} come to draw": Trigger(p.DRAWN),
        "{player} take the battle action": Trigger(t.SPENDS, situation=t.AS_THE_ACTION),
        "{player} gain {subject} without buying it": Trigger(t.GAINS),
        "{player} restore {your} deck": Trigger(t.RESTORES),
        "{player} flip {your} token": Trigger(t.FLIPS_TOKEN),
        "victory:": Trigger(t.WINS, p.OWN_SIDE, situation=t.IN_BATTLE | t.THIS_BATTLE),
        "defeat:": Trigger(t.LOSES, p.OWN_SIDE, situation=t.IN_BATTLE | t.THIS_BATTLE),
        "{player} battle": Trigger(t.BATTLES),
        "{player} win a battle": Trigger(t.WINS),
        "{player} lose a battle": Trigger(t.LOSES),
        "{subject} is revealed": Trigger(t.TURNS_UP),
        "{player} reveal {subject}": Trigger(t.TURNS_UP),
    },
    subjects={
        t.SPENDS: t.HELD & ~t.UNSPENDABLE,
        t.ACTIVATES: t.ACTIVATED,
        t.TURNS_UP: t.MONSTER | t.EVENT,
        **dict.fromkeys((t.BUYS, t.GAINS, p.DRAWN, p.DISCARDED), t.HELD),
    },
    parties=frozenset({t.SPENDS, t.BATTLES, t.WINS, t.LOSES}),
    replaceable=frozenset({p.DRAWN, p.DISCARDED, p.DESTROYED}),
    opposites={t.WINS: t.LOSES},
    event_situations={
        **dict.fromkeys((t.BATTLES, t.WINS, t.LOSES), BATTLE),
        t.SPENDS: t.BUYING | t.IN_BATTLE | FOES | t.AS_THE_ACTION,
        p.DESTROYED: t.AS_DESTROYER | t.AS_OWNER,
        p.DRAWN: t.ON_OWN_TURN | t.AS_THE_ACTION,
    },
    kind_situations={
        **dict.fromkeys((p.BONUS, p.MULTIPLE, t.WORTH_IS, t.WORTH_AT_MOST, t.HALF_WORTH, t.EDGE), t.BUYING | BATTLE),
        **dict.fromkeys((t.FOE_POWER, t.IGNORES, t.BEST_ONLY, t.CANT_WIN), BATTLE),
        **dict.fromkeys((t.PRICE, t.CANT_BUY, t.ANY_COLOUR, t.COLOUR_BONUS), t.BUYING),
        t.CANT_BE_SPENT: t.BUYING | t.IN_BATTLE,
    },
    exclusive_situations=(t.BUYING | t.IN_BATTLE, FOES),
    modifiers={
        "have no worth": Modifier(p.MULTIPLE, amount=Amount(0), key=t.WORTH),
        "have double {stat}": Modifier(p.MULTIPLE, amount=Amount(2)),
        "have triple {stat}": Modifier(p.MULTIPLE, amount=Amount(3)),
        "have half worth": Modifier(t.HALF_WORTH, key=t.WORTH),
        "have {signed} worth toward {about}": Modifier(p.BONUS, key=t.WORTH, situation=t.BUYING),
        "have double worth toward {about}": Modifier(p.MULTIPLE, amount=Amount(2), key=t.WORTH, situation=t.BUYING),
        "have exactly {count} worth": Modifier(t.WORTH_IS, key=t.WORTH),
        "have as much worth as {amount}": Modifier(t.WORTH_IS, key=t.WORTH),
        "have at most {count} worth": Modifier(t.WORTH_AT_MOST, key=t.WORTH),
        "have {signed} to the colour bonus": Modifier(t.COLOUR_BONUS),
        "count as each colour": Modifier(t.ANY_COLOUR),
        "count as any 1 colour": Modifier(t.ANY_COLOUR, key=1),
        "can't be activated": Modifier(t.CANT_BE_ACTIVATED),
        "can't be battled": Modifier(t.CANT_BE_BATTLED),
        "take no action to activate": Modifier(t.TAKES_NO_ACTION),
        "can't be spent": Modifier(t.CANT_BE_SPENT),
        "must be spent in each battle": Modifier(t.MUST_BATTLE),
        "can be spent": Modifier(t.CANT_BE_SPENT, amount=Amount(-1)),
        "can't be destroyed": Modifier(p.CANT_BE_DESTROYED),
        "can't be chosen by another player": Modifier(p.CANT_BE_CHOSEN),
        **{
            f"can't be {done} by {source}": Modifier(p.UNAFFECTED, key=event)
            for done, event in HARMS.items()
            for source in ("another player", "{about}")
        },
        "have no text": Modifier(t.NO_TEXT),
    },
    player_modifiers={
        "have|get {signed} worth": Modifier(t.EDGE),
        "have|get {signed} worth toward {about}": Modifier(t.EDGE, situation=t.BUYING),
        "have worth equal to {amount}": Modifier(t.EDGE),
        "pay nothing [for {about}]": Modifier(t.PRICE, amount=Amount(-scopes.WHOLE_PRICE)),
        "pay {count} less [for {about}]": Modifier(t.PRICE, amount=Amount(-1)),
        "pay {count} less [for {about}], to a minimum of 1": Modifier(t.PRICE, amount=Amount(-1), key=1),
        "pay half [for {about}]": Modifier(t.PRICE, amount=Amount(0), key=t.HALF_PRICE),
        "pay {count} more [for {about}]": Modifier(t.PRICE),
        "face {signed} power": Modifier(t.FOE_POWER),
        "count only {your} {count} best cards": Modifier(t.BEST_ONLY),
        "count all but {your} {count} best cards": Modifier(t.BEST_ONLY, amount=Amount(-1)),
        "can't win": Modifier(t.CANT_WIN),
        "ignore conditions": Modifier(t.IGNORES, key=t.CONDITIONS),
        "ignore Defeat effects": Modifier(t.IGNORES, key=t.DEFEATS),
        "ignore Victory effects": Modifier(t.IGNORES, key=t.VICTORIES),
        "ignore the bonus for being revealed": Modifier(t.IGNORES, key=t.REVEALED_POWER),
        "ignore the bonus for levels": Modifier(t.IGNORES, key=t.LEVEL_POWER),
        "ignore power": Modifier(t.IGNORES, key=t.ALL_POWER),
        "count {signed} level": Modifier(t.LEVELS),
        "can't be affected by another player": Modifier(p.UNAFFECTED),
        "can't be affected by {about}": Modifier(p.UNAFFECTED),
        "skip {your} end-of-turn draw": Modifier(t.BARRED, key=t.END_TURN),
        "skip {your} next action": Modifier(t.BARRED, key=t.THE_ACTION),
        **{f"must take the {word} action": Modifier(t.OBLIGED, key=key) for key, word in verbs.CHORES.items()},
        "can't battle": Modifier(t.BARRED, key=t.BATTLE),
        "can't restore": Modifier(t.BARRED, key=t.RESTORE),
        "can't flip {your} token": Modifier(t.BARRED, key=t.TOKEN),
        "can't buy [{about}]": Modifier(t.CANT_BUY),
        "can't draw": Modifier(p.CANT_DRAW),
    },
    exclusive=(t.ANY_TYPE, t.FACE_DOWN | t.REVEALED, t.IS_STARTER | t.IS_BASIC | t.IS_UNIQUE),
    groups_last=True,
    token="worth colour name",
    idioms=Path(__file__).with_name("idioms.txt"),
    released=Path(__file__).with_name("released.txt"),
    excuses_released=True,
    shapes=(*scopes.SHAPES.listed, *shapes.SHAPES.listed, *usage.SHAPES.listed),
    refine=shapes.refine,
    says=shapes.says,
    lacks={
        "hp health life heal damage": "Monster Fighters has no health.",
        "creature minion tap untap mana": "Monster Fighters has no creatures, tapping or mana.",
        "money dollar": "Monster Fighters has no money. Cards are paid for with worth.",
    },
    prepare=sentences.prepare,
    finish=programs.finish,
    faults=faults.faults,
)

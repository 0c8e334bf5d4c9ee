"""What Monster Fighters texts do in play, boiled down to a digest, in a way that release 612749b can record.

The texts are drawn from that release's grammar. To record with it installed:

    python tests/golden/fighters_texts.py 500 > tests/golden/612749b-fighters.tsv
"""

import hashlib
import json
import re
import sys
from random import Random

from cardwright import CardwrightError
from cardwright.games.monster_fighters.box import BOX
from cardwright.records.scenario import flatten, with_rows

try:
    from cardwright.catalogue.positions import Given
except ImportError:
    from cardwright.games.position import Given

TIMED = ["event", "agent", "ranger", "vanguard", "mystic", "power", "mage", "gemstone"]
# Each name's choices. One that is written twice is twice as likely.
GRAMMAR = {
    "effect": "<clauses>.|<clauses>.|<clauses>. <next>|If <condition>, <clauses>.|Roll a die. On <bounds>, <clause>."
    "|If <condition>, <clause>. Otherwise, <clause>.",
    "next": "<clauses>.|If you do, <clause>.|<verb_it>.|If it is a <kind>, <clause>.|If <condition>, <clause>.",
    "ability": "<trigger>, <clauses>.|<trigger>, <clauses>. <next>|<trigger>, if <condition>, <clause>."
    "|<trigger>, <verb_it>.",
    "passive": "<standing>|<standing>|<ability>|<ability>|<standing> Level <n>: <ability>"
    "|<ability> Level <n>: <standing>",
    "timed": "<effect>|<effect>|<effect>|<ability>|<effect> <ability>|<effect> This has <bonus> worth."
    "|Level <n>: <effect>",
    "monster": "<rule>.|<rule> for each <kind>.|While <condition>, <rule>.|<rule>. Victory: <effect>|Defeat: <effect>",
    "standing": "<modifier>.|<modifier>.|<modifier> for each <kind>.|While <condition>, <modifier>."
    "|<modifier> while <condition>.",
    "modifier": "<group> have <bonus> worth|<group> have <bonus> worth in battle"
    "|<group> have <bonus> worth when buying|<group> cost you <n> less|<group> cost <n> more"
    "|you have <bonus> worth in battle|you have <bonus> worth against revealed monsters"
    "|you have <bonus> worth against face-down monsters",
    "rule": "<group> have no worth in this battle|<group> have <bonus> worth in this battle"
    "|only your <n> best cards count in this battle|this monster has <bonus> power",
    "trigger": "At the start of your turn|At the end of your turn|When you buy <subject>|When you spend <subject>"
    "|When you activate <subject>|When you destroy <subject>|When you restore your deck|When you win a battle"
    "|When you lose a battle",
    "clauses": "<clause>|<clause>|<clause>|<clause> and <clause>|<clause>, then <clause>",
    "clause": "<verb>|<verb>|<verb>|you may <verb>|<player> <theirs>|<player> may <theirs>|draw a card for each <kind>",
    "player": "each player|each other player|the next player",
    "theirs": "draw a card|discard <some>|destroy <some>|restore their deck|restore a card|gain <some>"
    "|take another action",
    "verb": "draw <n> cards|draw cards equal to <quantity>|discard <cards>|destroy <cards>|restore <cards>"
    "|restore your deck|return <cards> to your field|put <cards> on top of your deck|gain <cards>|look at <monsters>"
    "|reveal <monsters>|turn <monsters> face down|get <bonus> worth in battle this turn|pay <n> less this turn"
    "|take another action|place an Amethyst on the board|shuffle <n> Amethysts into your deck"
    "|put an Amethyst in your discard",
    "verb_it": "discard it|destroy it|restore it|return it to your field|put it on top of your deck|gain it|reveal it"
    "|draw cards equal to its worth|destroy that card",
    "monsters": "a monster|a monster|<n> monsters|all monsters|a face-down monster|a revealed monster|a random monster"
    "|<cards>",
    "cards": "this|a <kind>|a <kind>|<n> <kind>|another <kind>|up to <n> <kind>|a random <kind>|all <kind>"
    "|1 of your <kind>",
    "some": "a card|<n> cards|a <adjective> card|all <noun>",
    "subject": "this|a card|a card|a <kind>|another <kind>|1 of your <kind>",
    "group": "this|<kind>|your <kind>|all <kind>",
    "kind": "<noun>|<noun>|card|<adjective> card|other <noun>|<adjective> <noun>|<noun> <place>|card <place>"
    "|<noun> <limit>",
    "noun": "card|card|card|card|quest|monster|Agent|Ranger|Vanguard|Mystic|Power|Mage|Gemstone|Specialist|Hero"
    "|Amethyst",
    "adjective": "red|red|blue|colourless|two-coloured|plain|starter|basic|unique|face-down|revealed",
    "place": "on your field|in your discard|in your discard|on your field or discard|in your deck|on the board",
    "limit": "with <bounds> worth|that costs <bounds>",
    "condition": "you have <few> <kind>|there is <few> <kind>|you have <bounds> level",
    "quantity": "your level|the number of <kind>|this card's worth",
    "few": "a|a|no|another|<n> or more|<n> or less",
    "bounds": "<n> or more|<n> or less|<n>",
    "bonus": "+1|+2|+3|-1",
    "n": "1|2|2|3",
}
STARTS = {
    **dict.fromkeys(TIMED, "timed"),
    **dict.fromkeys(("hero", "specialist", "plain"), "passive"),
    "monster": "monster",
}
ROWS = """\
name,type,pile,colour,cost,worth,power,text
Dot,plain,starter,,0,1,,
Dual,plain,unique,red/blue,3,6,,
Scout,ranger,basic,blue,2,2,,
Spy,agent,basic,red,1,1,,
Lance,vanguard,basic,red,2,3,,Restore a card.
Seer,mystic,basic,blue,3,1,,
Spark,power,unique,,1,1,,
Wizard,mage,basic,red,2,2,,
Aide,specialist,basic,blue,2,1,,
Squire,hero,basic,,2,0,,
Ruby,gemstone,gemstone,red,1,2,,
Imp,monster,monster,,,,1,
Troll,monster,monster,,,,9,
Boss,boss,coop,,,,99,
Curse,amethyst,coop,,,,,
"""
OTHERS = ["Dot", "Dual", "Scout", "Spy", "Lance", "Seer", "Spark", "Wizard", "Aide", "Squire", "Ruby"]
LIKING = {"end": 0.5, "fight": 0.4, "token": 0.2, "done": 4, "battle": 2}
MOVES = 50


def written(name, dice):
    return re.sub(r"<(\w+)>", lambda slot: written(slot[1], dice), dice.choice(GRAMMAR[name].split("|")))


def game_with(kind, text, **revision):
    """Raises CardwrightError if the text is refused."""
    pile = "monster" if kind == "monster" else "basic"
    faces = with_rows(BOX, [], f'{ROWS}It,{kind},{pile},red,2,3,{4 if kind == "monster" else ""},"{text}"')
    return BOX.build(faces, 2, {"monsters_to_win": 9}, **revision)


def story(game, kind, seed):
    """Each decision's moves and all that happens, in a position that is full of the card."""
    mine = [] if kind in ("event", "monster") else ["It"]
    foes = ["It", "Imp"] if kind == "monster" else ["Troll", "Imp"]
    seat = {"field": mine + OTHERS, "discard": OTHERS[::2] + mine, "deck": mine + OTHERS[::-1] + mine}
    given = {
        "p0": {**seat, "tucked": ["Imp"] * (seed % 3)},
        "p1": seat,
        "board": [*mine, "Scout", "Dual", "Wizard", ""],
        "gemstones": ["Ruby"] * 3,
        "basic": ["It", "Spy", "It", "Lance"] if kind == "event" else OTHERS,
        "monsters": foes * 3,
        "track": [*foes, {"card": foes[0], "revealed": True}],
    }
    state, dice = game.new_state(seed), Random(seed)
    BOX.positions.arrange(state, 0, Given(game, flatten(given)))
    state.events = []
    for _ in range(MOVES):
        if state.over:
            return
        seat = state.to_act[0]
        moves = {state.say(seat, move): move for move in state.legal(seat)}
        made = dice.choices(list(moves), [6 if it.endswith(" It") else LIKING.get(it.split()[0], 1) for it in moves])[0]
        state.apply(seat, moves[made])
        yield [
            list(moves.items()),
            made,
            [{**it.view(0), "template": ""} for it in state.events if not it.irreversible],
        ]
        state.events.clear()


def digest(game, kind):
    told = [list(story(game, kind, seed)) for seed in (1, 2)]
    return hashlib.sha256(json.dumps(told, sort_keys=True).encode()).hexdigest()[:10]


def record(count, seed=0):
    dice = Random(seed)
    while count:
        kind = dice.choice(list(STARTS))
        text = re.sub(r"(^|[.:] )([a-z])", lambda it: it[1] + it[2].upper(), written(STARTS[kind], dice))
        try:
            print(kind, text, digest(game_with(kind, text), kind), sep="\t")
        except CardwrightError:
            continue
        count -= 1


if __name__ == "__main__":
    record(*map(int, sys.argv[1:]))

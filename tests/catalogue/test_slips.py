"""Each slip of a plug-in's author, made in Sparks, is told in a line that names what to mend."""

from dataclasses import replace
from importlib.metadata import EntryPoint

import pytest

from cardwright import CardwrightError, load
from cardwright import plugin as cw
from cardwright.catalogue.games import coded_names, open_box, plugged_in, starter_set
from cardwright.lab.plan import Kind, Part, Plan
from cardwright.sheets.sheet import read_text
from cardwright.testing import Conformance, checks
from tests.web.helpers import needs


@pytest.fixture
def box():
    needs("sparks" in coded_names(), "Run: pip install examples/sparks")
    return open_box("sparks")


def with_words(box, **changes):
    return replace(box, sheet=replace(box.sheet, vocabulary=replace(box.sheet.vocabulary, **changes)))


def built(box, *rows):
    return box.build(read_text("\n".join(["name,type,text", *rows]), box.sheet).playable())


def arranged(box, game, given):
    state = game.new_state(0)
    box.positions.arrange(state, 0, cw.Given(game, given))
    state.events = []
    return state


def play(state, move):
    state.apply(0, state.parse(0, move))


def with_game(box, **attributes):
    def game(setup):
        made = box.game(setup)
        for name, value in attributes.items():
            setattr(made, name, value(made) if callable(value) else value)
        return made

    return replace(box, game=game)


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("players", 2, "a range, .* not 2"),
        ("players", range(2, 2), "a range"),
        ("cards", "cards.csv", "a sheet's Path, .* not 'cards.csv'"),
        ("options", (), "a tuple of options that includes max_turns"),
        ("options", cw.max_turns(9), "a tuple"),
        ("variants", {"max_turns": 3}, "a tuple"),
        ("positions", cw.Positions, "an instance of Positions, not the class Positions"),
        ("narrator", cw.Narrator, "an instance"),
        ("style", print, "a Style"),
        ("tactics", None, "a class"),
    ],
)
def test_a_field_of_the_wrong_kind_is_named(box, field, value, said):
    with pytest.raises(CardwrightError, match=f"Box.{field} must be {said}"):
        replace(box, **{field: value})


def test_lists_still_do_for_a_range_and_a_tuple(box):
    assert replace(box, players=[2], options=list(box.options)).build(starter_set("sparks")).players == 2


def test_a_sheet_that_was_not_packaged_is_missed_with_the_line_that_names_it(box, tmp_path, monkeypatch):
    source = "import dataclasses, sparks.box as it\nBOX = dataclasses.replace(it.BOX, cards=it.Path('absent.csv'))"
    (tmp_path / "unpackaged.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(plugged_in("cardwright.games"), "bare", EntryPoint("bare", "unpackaged:BOX", ""))
    with pytest.raises(CardwrightError, match=r"loaded\. Box.cards is absent.csv.*package-data.*unpackaged.py, line 2"):
        load("bare")


@pytest.mark.parametrize("name", ["numbers", "stats"])
def test_two_lists_in_different_orders_are_refused(box, name):
    box = with_words(box, **{name: {"pearl": 0, "air|breath": 1}})
    with pytest.raises(CardwrightError, match=rf'"pearl" the number 0, but Sparks\.{name} has it as item 1'):
        with_game(box, **{name: ["air", "pearls"]}).build([])
    assert getattr(with_game(box, **{name: ["treasure", "air"]}).build([]), name)[0] == "treasure"


def test_places_in_the_wrong_order_are_refused(box):
    with pytest.raises(CardwrightError, match=r'"discard" the number 2, but Sparks\.places has it as item 3'):
        with_game(box, places=lambda game: [game.places[at] for at in (0, 1, 3, 2)]).build([])


@pytest.mark.parametrize(
    "text", ["Discard a card: gain 1 life.", '"At the end of your turn, choose a player. That player draws a card."']
)
def test_a_game_must_number_its_answers(box, text):
    class Forgetful(box.game):
        def number_answers(self):
            pass

    with pytest.raises(CardwrightError, match=r"Forgetful.__init__ must .* call number_answers"):
        built(replace(box, game=Forgetful), f"Imp,ally,{text}")
    with pytest.raises(CardwrightError, match="must set move_count, and then"):
        built(with_game(box, move_count=6), f"Imp,ally,{text}")


def test_a_narrator_needs_the_words(box):
    with pytest.raises(CardwrightError, match=r"ScriptedNarrator\.words must be the vocabulary"):
        replace(box, narrator=cw.ScriptedNarrator()).build([])


def test_a_deal_must_run_on_to_a_decision(box, monkeypatch):
    game = load("sparks")
    monkeypatch.setattr(type(game.new_state(0)), "deal", lambda state, decks: None)
    with pytest.raises(CardwrightError, match=r"Duel.deal left nobody to act. End it with settle\(\)"):
        game.start(0)


@pytest.mark.parametrize(
    ("dealt", "said"),
    [
        (lambda state: state, r"Experiment.allot must return a Deal\(state, held\), not a Duel object"),
        (lambda state: cw.Deal(state, state.zones[2:4]), r"state.face\[card\], not card"),
        (lambda state: cw.Deal(state, [0, 1]), "each seat's faces"),
    ],
)
def test_the_lab_and_the_suite_refuse_a_wrong_deal(box, monkeypatch, dealt, said):
    game = load("sparks")
    monkeypatch.setattr(box.experiment, "allot", lambda self, seed, lots, events: dealt(game.start(seed)))
    with pytest.raises(CardwrightError, match=said):
        Plan(game).divide([Part(Kind.CARDS, game, 1)], 0)
    with pytest.raises(CardwrightError, match=said):
        Conformance().test_the_lab_can_allot_cards(("sparks", 2, {}), game)


def test_the_suite_draws_every_face(box):
    def front(canvas, face):
        canvas.write(3 if face.name == "Stoker" else "3", canvas.card, 20)

    with pytest.raises(AssertionError, match=r"Box\.style can't draw Stoker: TypeError"):
        checks.faces_can_be_drawn(replace(box, style=replace(box.style, front=front)), load("sparks"))


def test_the_suite_wants_a_tuple_of_games():
    class TestMine(Conformance):
        games = "sparks"

    with pytest.raises(pytest.Collector.CollectError, match=r"TestMine\.games must be a tuple"):
        TestMine().pytest_generate_tests(None)


def rest(state, call):
    pass


@pytest.mark.parametrize(
    ("details", "said"),
    [
        ({"sources": (cw.IN_HAND,)}, r"has sources=\(1,\). Give a tuple of strings"),
        ({"sources": "hand"}, "has sources='hand'. Give a tuple"),
        ({"sources": ("hands",)}, 'names the place "hands". Choose play, hand'),
        ({"leaves": "bin"}, 'names the place "bin"'),
    ],
)
def test_a_verbs_places_are_checked(box, details, said):
    with pytest.raises(CardwrightError, match=f"The verb rest {said}"):
        with_words(box, verbs=[cw.verb("rest {cards}", about="", **details)(rest)])


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"triggers": {"{player} dive": cw.FIRST_OWN_EVENT}}, r"triggers\['{player} dive'\] must be a Trigger"),
        ({"nouns": {"ally": 1}}, r"nouns\['ally'\] must be a term"),
        ({"verbs": [rest]}, r"verbs\[0\] must be a function under @verb"),
        ({"places": [cw.Spot(place=0, phrase="play", sources=("hand",))]}, r"sources such as \(IN_HAND,\)"),
    ],
)
def test_a_vocabularys_values_are_checked(box, changes, said):
    with pytest.raises(CardwrightError, match=said):
        with_words(box, **changes)


def test_an_unknown_slot_is_not_blamed_on_a_card(box):
    with pytest.raises(CardwrightError, match=r'^The vocabulary\'s phrase "rob {opponent}" has {opponent}, which'):
        built(with_words(box, verbs=[cw.verb("rob {opponent}", about="")(rest)]), "Mug,spell,Rob your opponent.")


def test_a_verb_that_returns_nothing_is_named_with_its_card(box):
    game = built(with_words(box, verbs=[cw.verb("doze", about="")(rest)]), "Nap,spell,Doze.")
    with pytest.raises(CardwrightError, match="The verb rest returned nothing for Nap"):
        play(arranged(box, game, {"p0.hand": ["Nap"]}), "play Nap")


# What the manual says can be turned on.


def test_help_explains_each_argument_of_verb():
    assert all(f"\n    {name} " in cw.verb.__doc__ for name in ("about", *cw.verb.__kwdefaults__))


def test_bans_tokens_and_a_trigger_of_ones_own(box):
    class Game(box.game):
        def token_face(self, act):
            return cw.Face({"name": act.label, "type": "ally"})

    box = with_words(
        replace(box, game=Game),
        triggers={**cw.TRIGGERS, "{player} dive": cw.Trigger(cw.FIRST_OWN_EVENT)},
        player_modifiers={**cw.PLAYER_MODIFIERS, **cw.BANS},
        token="name",
        shapes=[("token", "imp [token]", lambda words: "imp token")],
    )
    game = built(
        box,
        "Censor,ally,Your opponent can't play spells.",
        'Diver,ally,"When you dive, create 2 imp tokens."',
        "Zap,spell,Draw a card.",
        'Rite,spell,"To play this, discard 5 cards. Gain 9 life."',
    )
    state = game.new_state(0)
    zap, diver, rite = (state.create(face, cw.IN_HAND, 0) for face in (2, 1, 3))
    assert [cw.is_banned(state, 0, card) for card in (zap, diver, rite)] == [False, False, True]
    state.create(0, cw.IN_PLAY, 1)
    assert [cw.is_banned(state, 0, card) for card in (zap, diver, rite)] == [True, False, True]
    state.put(diver, cw.IN_PLAY, 0)
    state.announce(cw.FIRST_OWN_EVENT, 0)
    state.settle()
    assert sorted(map(state.name_of, state.cards_in(cw.IN_PLAY, 0))) == ["Censor", "Diver", "imp token", "imp token"]


def test_the_log_has_one_of_a_number_in_the_singular(box):
    state = with_game(box, numbers=["pearls"]).build([]).new_state(0)
    state.events = []
    for amount in (1, 2):
        state.gain(0, 0, amount, cw.NO_CARD)
    assert [event.text(0) for event in state.events] == ["p0 gained 1 pearl.", "p0 gained 2 pearls."]


@cw.verb("meditate", about="Draw a card.")
def meditate(state, call):
    state.tell("meditate", "{seat} meditated.", call.seat)
    return state.draw(call.seat, 1)


def test_a_built_in_game_takes_a_verb_as_a_box_of_another_name():
    box = open_box("sonic-boom")
    box = with_words(replace(box, name="calm-boom"), verbs=[*box.sheet.vocabulary.verbs, meditate])
    narrator = type("Narrator", (type(box.narrator),), {"words": box.sheet.vocabulary})()
    calm = read_text("name,type,text\nCalm,sorcery,Meditate.", replace(box.sheet, check_set=lambda _: ())).playable()
    game = replace(box, narrator=narrator).build([*starter_set("sonic-boom"), *calm])
    state = arranged(box, game, {"p0.hand": ["Calm"], "p0.deck": ["Minotaur"]})
    play(state, "play Calm")
    assert "p0 meditated." in [event.text(0) for event in state.events]

import json
from base64 import b64decode
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import cardwright
from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import Effect
from cardwright.lab.examples import replay
from cardwright.lab.findings import Level, findings
from cardwright.lab.plan import Kind, Part, experiment
from cardwright.lab.report import report_html, run_report
from cardwright.lab.runner import run
from cardwright.lab.stats import Estimate
from cardwright.lab.tally import Census
from cardwright.records.saved import read_saved
from cardwright.records.verify import verify
from tests.lab.helpers import balance
from tests.lab.high_card import BOX, DIE, cards

NAMES = ["</svg><script>alert(1)</script>", '"><img src=x onerror=alert(1)>', "__proto__", "{{ 7 * 7 }} & {card}"]


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str | None]]] = []
        self.texts: list[tuple[str, str]] = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append((self.lasttag, data.strip()))


def warnings(figures: Balance) -> dict[str, int | None]:
    return {it.title: it.example for it in findings(figures) if it.level is Level.WARNING}


def test_each_warning_leads_to_a_game_that_shows_it():
    figures = balance(BOX.build(cards([DIE] + [0] * 19), options={"head_start": 300, "stall_below": 330}), 1500)
    examples = warnings(figures)
    assert None not in examples.values()
    strong, early = examples["Card 0 is too strong"], examples["Going first is a big advantage"]
    endless = examples[f"{figures.everything.unfinished} games never finished"]
    shown = figures.plan.play(strong).deal
    assert 0 in shown.held[shown.state.winners[0]]
    assert figures.plan.play(early).deal.state.winners == (figures.plan.play(early).first,)
    assert figures.plan.play(endless).deal.state.unfinished
    assert [line.text.split(" drew ")[1] for line in replay(figures.plan, strong, 0).lines if line.marked] == [
        "Card 0."
    ]


def test_a_fair_game_has_no_warnings_and_a_short_run_is_not_called_fair():
    game = BOX.build(cards([0] * 5))
    long, short = ({it.title: it.level for it in findings(balance(game, games))} for games in (2500, 60))
    assert Level.WARNING not in {*long.values(), *short.values()}
    assert long["No card is far out of line"] is long["The order of play is fair"] is Level.FINE
    assert [title for title, level in short.items() if level is Level.FINE] == ["Every game finished"]


def test_a_card_that_comes_up_and_is_never_used_is_named():
    plan = experiment(BOX.build(cards([0] * 4)), ["random"])
    plan.experiment.uses, plan.experiment.usable = frozenset({"play"}), [2]
    assert warnings(Balance(plan, run(Census(plan), 300))) == {"Card 2 was never used": 0}
    assert warnings(Balance(plan, run(Census(plan), 40))) == {}
    plan.experiment.uses = frozenset({"draw"})
    assert warnings(Balance(plan, run(Census(plan), 300))) == {}


@pytest.mark.parametrize(("effect", "title"), [(-0.25, "Card 2 was never used"), (0.0, "The bots passed over 1 card")])
def test_a_card_that_nobody_buys_gets_a_warning_if_it_is_surely_worth_less_than_its_price(effect, title):
    plan = experiment(BOX.build(cards([0] * 4)), ["random"])
    plan.experiment.uses, plan.experiment.usable, plan.experiment.prices = frozenset({"buy"}), [2], {2: 0}
    figures = Balance(plan, run(Census(plan), 300))
    figures.measured = [Effect(2, 100, Estimate(effect, effect - 0.22, effect + 0.22))]
    assert title in [it.title for it in findings(figures)]
    assert list(warnings(figures)) == ([title] if effect else [])


def test_a_harder_level_that_is_easier_gets_a_warning():
    plan = experiment(BOX.build(cards([0] * 4), options={"together": True}), ["random"])
    games = [BOX.build(cards([0] * 4), options={"together": True, "head_start": start}) for start in (0, 900)]
    plan.divide([Part(Kind.SWEEP, game, 1, level=f"level {at}") for at, game in enumerate(games)], 0)
    figures = Balance(plan, run(Census(plan), 200))
    assert plan.play(warnings(figures)["In co-op, level 1 is easier than level 0"]).deal.state.winners
    assert "Co-op wins" in report_html(figures, 200)


def test_a_strong_deck_and_its_one_sided_match_up_get_warnings(monkeypatch):
    plan = experiment(BOX.build(cards([0] * 4)), ["random"])
    plan.experiment.side = "deck"

    def match(seed, lots, events):
        deal = plan.experiment.allot(seed, lots, events)
        twin = deal.state.clone()
        twin.apply(twin.turn, 0)
        return deal._replace(held=(), sides=["Lions", "Lambs"] if twin.winners == (0,) else ["Lambs", "Lions"])

    monkeypatch.setattr(plan.experiment, "match", match)
    plan.divide([replace(plan.parts[0], kind=Kind.MATCHUPS, ordinary=False)], 0)
    figures = Balance(plan, Census(plan).count(range(40))[0])
    assert warnings(figures) == {
        "The deck Lions wins too often": 0,
        "The deck Lambs wins too seldom": 0,
        "Lions against Lambs is one-sided": 0,
    }


def test_names_stay_text_and_the_report_fetches_nothing():
    hostile = Page(report_html(balance(BOX.build(cards([DIE] + [0] * 7, NAMES)), 300), 300))
    for name in NAMES:
        assert ("th", name) in hostile.texts
        assert any(tag == "text" and text and name.startswith(text.rstrip("…")) for tag, text in hostile.texts)
    assert not {"script", "iframe", "object"} & {tag for tag, _ in hostile.tags}
    for _, attributes in hostile.tags:
        assert not any(name.startswith("on") for name in attributes)
        assert all(attributes.get(name, "#").startswith(("#", "data:")) for name in ("src", "href"))
    links = [attributes["href"] for _, attributes in hostile.tags if "download" in attributes]
    assert json.loads(b64decode(links[0].split(",")[1]))["cards"][0]["name"] == NAMES[0]


def test_the_saved_games_in_a_report_play_again_move_for_move(tmp_path):
    for name in ("mosh-pit", "sonic-boom", "monster-fighters"):
        plan = experiment(cardwright.load(name, options={"max_turns": 4}), ["random"])
        for part in plan.parts[:3]:
            plan.divide([part], 0)
            saved = replay(plan, 1).saved
            assert bool(saved) != plan.play(1).deal.rigged
            if saved:
                (tmp_path / "game.json").write_text(saved)
                assert verify(read_saved(tmp_path / "game.json")) == ""


def test_the_workshops_report_shows_progress_and_stops_when_told():
    seen = [0]
    game = cardwright.load("hearts")
    html = run_report(game, 10**6, workers=1, progress=seen.append, cancelled=lambda: seen[-1] > 0)
    assert "normal bots" in html
    assert "stopped before all 1,000,000" in html

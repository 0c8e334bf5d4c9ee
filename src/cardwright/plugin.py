"""All that a game in another package needs. See docs/plugins.md."""

from cardwright.bots.tactics import Tactics
from cardwright.catalogue.box import PLUGIN_VERSION, Box
from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.catalogue.own_verbs import verb
from cardwright.catalogue.positions import Given, Positions, listing
from cardwright.effects.abilities import add_uses, run_text, use
from cardwright.effects.bans import BANS, is_banned
from cardwright.effects.game import (
    ACCEPT,
    DECLINE,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IN_PLAY,
    EffectGame,
    Place,
    decide,
    do,
    fire,
)
from cardwright.effects.judge import Judge
from cardwright.effects.program import (
    DESTROYED,
    DISCARDED,
    DRAWN,
    FIRST_OWN_EVENT,
    NUMBER_FALLS,
    NUMBER_RISES,
    PLAYED,
    TURN_ENDS,
    TURN_STARTS,
    Trigger,
)
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call, Frame
from cardwright.effects.verb import Question
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.narrator import Narrator, Offer
from cardwright.engine.options import Option, max_turns
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, Zone, only
from cardwright.faces.canvas import Area, Canvas
from cardwright.faces.playing_cards import PLAYING_CARDS
from cardwright.faces.style import Style, write_rules
from cardwright.language.phrases import MODIFIERS, PLAYER_MODIFIERS, TRIGGERS
from cardwright.language.prompts import ScriptedNarrator
from cardwright.language.vocabulary import CardType, Spot, Vocabulary, term
from cardwright.sheets.columns import Column, SheetFormat

__all__ = [
    "ACCEPT",
    "BANS",
    "DECLINE",
    "DESTROYED",
    "DISCARDED",
    "DRAWN",
    "EVERYONE",
    "FIRST_OWN_EVENT",
    "IN_DECK",
    "IN_DISCARD",
    "IN_HAND",
    "IN_PLAY",
    "MODIFIERS",
    "NO_CARD",
    "NUMBER_FALLS",
    "NUMBER_RISES",
    "PLAYED",
    "PLAYER_MODIFIERS",
    "PLAYING_CARDS",
    "PLUGIN_VERSION",
    "TRIGGERS",
    "TURN_ENDS",
    "TURN_STARTS",
    "Area",
    "Box",
    "Call",
    "Canvas",
    "Card",
    "CardType",
    "Column",
    "Deal",
    "EffectGame",
    "EffectState",
    "Experiment",
    "Face",
    "Frame",
    "Game",
    "Given",
    "Judge",
    "Narrator",
    "Offer",
    "Option",
    "Place",
    "Positions",
    "Question",
    "Rng",
    "ScriptedNarrator",
    "Setup",
    "SheetFormat",
    "Spot",
    "State",
    "Style",
    "Tactics",
    "Trigger",
    "Vocabulary",
    "Zone",
    "add_uses",
    "decide",
    "do",
    "fire",
    "is_banned",
    "listing",
    "max_turns",
    "only",
    "run_text",
    "term",
    "use",
    "verb",
    "write_rules",
]

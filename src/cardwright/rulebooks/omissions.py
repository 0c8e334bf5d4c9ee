"""What a page whose every sentence is understood may still have left out."""

from __future__ import annotations

from cardwright.effects.program import UNSET
from cardwright.rulebooks.draft import Body, Draft, acts_in, brings_out_cards, reads
from cardwright.rulebooks.faults import Fault, nearest
from cardwright.rulebooks.page import END, HEADINGS, ROUND, SET_UP, TURN
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.table import CUT_GAME
from cardwright.rulebooks.play.verbs import turns


def check_whole(draft: Draft, everything: tuple[Body, ...]) -> None:
    acts, sections = acts_in(everything), draft.page.sections
    if TURN not in sections and ROUND not in sections:
        draft.faults.append(
            Fault(0, "It needs the steps of a turn or a round, in a list under a heading.", "## A turn")
        )
    if not brings_out_cards(everything):
        line = sections[SET_UP].line if SET_UP in sections else 0
        draft.faults.append(Fault(line, "No step brings the cards out.", "Shuffle all cards into the deck."))
    for at, section in enumerate(draft.phases):
        if not any(act.verb in (turns.do_phase, turns.next_turn) and act.key == at for act in acts):
            reason = f'No step says "Do the {section.name}", so this list would never be used.'
            guess = nearest(section.name, map(str.lower, HEADINGS), 0.6).capitalize()
            draft.faults.append(Fault(section.line, reason, guess and f"## {guess}"))
    usual_turns = any(act.verb is turns.next_turn and act.key == UNSET for act in acts)
    if TURN in sections and ROUND in sections and not usual_turns:
        draft.faults.append(
            Fault(sections[ROUND].line, "No step of the round gives anyone a turn.", "Players take turns.")
        )
    finale = acts_in(tuple(draft.rules.texts[it.to].script.program for it in draft.rules.flow[draft.rules.finale : -1]))
    just_ends = any(act.verb is turns.cut_short and act.key == CUT_GAME for act in acts)
    if just_ends and not any(act.verb in (turns.win, turns.lose) for act in finale):
        line = sections[END].line if END in sections else 0
        draft.faults.append(
            Fault(line, "The game ends, but nothing says who wins.", "The player with the highest score wins.")
        )
    if reads(everything, r.SCORE) and not draft.rules.scoring and draft.rules.base_score == UNSET:
        draft.faults.append(Fault(0, "It speaks of a score, but nothing says what that is.", "Each player scores …"))

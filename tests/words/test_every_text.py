"""All that comes up in random matches can be said in every language."""

import random

import pytest

from game.match.coach.explain import explain
from game.match.coach.hints import Step, hint
from game.match.coach.working import Attempt
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.events import Reshuffled, WentOut
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Called, Paired
from game.words.catalogue import words_for
from game.words.narrator import caption, full_line, narrate
from game.words.vri.hints import plain_hint
from game.words.vri.mistakes import plain_explanation
from tests.words.speakers import SPOKEN, VOICE, said

ELFER_TABLES = [
    {},
    {"start": "chosen", "after_draw": "continue"},
    {"layout": "outside-in"},
    {"layout": "junior"},
]
VRI_TABLES = [{}, {"pairs": "all", "eight_suits": True, "hourglass": 30}, {"pairs": "none", "play_on": True}]
OUT_OF_TURN = (CALL, CATCH, TIMEOUT)
MOST_MOVES = 250

each_language = pytest.mark.parametrize("language", SPOKEN.values(), ids=SPOKEN)


def random_round(game, options):
    """The session before each move, and the move."""
    chance = random.Random(str(options))
    session = Session.resume(Record(game, tuple(map(Seat, VOICE.names[:3])), options, deal_number=7))
    while session.turn is not None and session.move_number < MOST_MOVES:
        moves = [*session.view(session.turn).legal, *OUT_OF_TURN]
        yield session, chance.choice([move for move in moves if not session.refusal(move)])


@each_language
@pytest.mark.parametrize(
    ("game", "options"),
    [*(("elfer", each) for each in ELFER_TABLES), *(("vri", each) for each in VRI_TABLES)],
)
def test_cards_moves_prompts_refusals_and_events(game, options, language):
    for session, move in random_round(game, options):
        words, view = words_for(session.rules, language), session.view(session.turn)
        said(words.prompt(view), language)
        for offer in {*view.legal, move}:
            said(words.move(view, offer), language)
        pairs = (f"{view.hand[0]},{card}" for card in view.hand[:3])
        for wrong in (*view.hand, *pairs, *OUT_OF_TURN, DRAW, "end", "pass", "?", session.rules.cards[0]):
            if reason := session.refusal(wrong):
                text = words.refusal(view, reason, VOICE)
                assert said(text, language) != language.gettext("That cannot be played now.")
        for event in session.play(move):
            said(full_line(words, VOICE, [event]), language)
            if not isinstance(event, Called | Paired | Reshuffled | WentOut):
                said(caption(words, VOICE, [event]), language)
    assert session.move_number > 20
    for card in session.rules.cards:
        said(words.card(card), language)
    assert all("{" not in line for line in narrate(session.record, language))


@each_language
@pytest.mark.parametrize("options", VRI_TABLES)
def test_hints_and_explanations(options, language):
    explained = 0
    for session, move in random_round("vri", options):
        view = session.view(session.turn)
        if session.move_number % 4 == 0:
            for step in Step:
                said(plain_hint(language, view, hint(view, step)), language)
            pair = view.hand[:2]
            attempts = [] if is_eight(pair[0]) else [Attempt(pair[:1])]
            if len(pair) == 2 and session.rules.signs:
                attempts += [Attempt(pair), *(Attempt(pair, sign, pair[0]) for sign in session.rules.signs)]
            for attempt in attempts:
                if ",".join(attempt.cards) not in view.legal:
                    explained += bool(said(plain_explanation(language, explain(view, attempt)), language))
        session.play(move)
    assert explained

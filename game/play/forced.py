"""The moves that are made for a person, who has no choice or has asked for them."""

from game.match.seats import Sitting
from game.play.catalogue import GAMES
from game.play.live_match import LiveMatch
from game.rules.game import DRAW, Move, View


def forced_move(match: LiveMatch) -> Move | None:
    session = match.session
    view = session.view(session.turn)
    game = GAMES[view.rules.name]
    if view.seat not in session.people:
        return None
    if match.drawing_out:
        return DRAW if DRAW in view.legal else game.free_pass
    # Where drawing is free, a move that made itself would tell a pupil that they have nothing to lay.
    if game.free_pass or len(view.legal) != 1:
        return None
    (move,) = view.legal
    if move == DRAW:
        wanted = _plays_itself(match, view)
    elif move in view.hand:
        wanted = _lays_itself(match, view)
    else:
        wanted = _ends_itself(match, view)
    return move if wanted else None


def _plays_itself(match: LiveMatch, view: View) -> bool:
    """Among several people, only a turn that its first draw has shown to be stuck."""
    allowed = match.home.settings.auto_play and match.mode.plays_forced_turns
    return allowed and (view.draws > 0 or not match.has_company)


def _lays_itself(match: LiveMatch, view: View) -> bool:
    if view.draws:
        return _plays_itself(match, view) or any(screen.curtained is not None for screen in match.screens)
    wins = len(view.hand) == 1
    return _plays_itself(match, view) and not wins


def _ends_itself(match: LiveMatch, view: View) -> bool:
    wish = match.home.settings.auto_end
    secret = match.has_company and match.session.sitting is not Sitting.OPEN
    # With secret hands it would tell the table that nothing is held back, unless they know that already.
    begun = bool(view.history) and view.history[-1][0] == view.seat
    known = begun and GAMES[view.rules.name].is_openly_forced(view)
    return wish == "always" or (wish == "solo" and (known or not secret))

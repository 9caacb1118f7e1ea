"""What a screen may do now. The runner both offers and grants by these rules."""

from game.match.seats import Help
from game.play.catalogue import GAMES
from game.play.live_match import LiveMatch
from game.play.messages import Offers
from game.play.screen import Screen
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT


def offers(match: LiveMatch, screen: Screen) -> Offers:
    session = match.session
    return Offers(
        undo=may_undo(match, screen),
        hints=_gets_hints(match, screen.near),
        callers=_callers(match, screen),
        catchers=catchers(match, screen),
        draws=match.mode.allows_drawing,
        draw_out=may_draw_out(match),
        takeovers=takeovers(match, screen),
        wanted=match.mode.wanted(session),
    )


def _gets_hints(match: LiveMatch, seat: int | None) -> bool:
    return seat is not None and match.mode.gives_hints and match.session.seats[seat].help is not Help.NONE


def may_ask_hint(match: LiveMatch, screen: Screen, seat: int) -> bool:
    return seat == screen.near == match.session.turn and _gets_hints(match, seat)


def may_call(match: LiveMatch, seat: int) -> bool:
    view = match.session.view(None)
    return match.running and (seat == view.exposed or (seat == view.turn and match.may_call_ahead))


def _catchable(match: LiveMatch) -> int | None:
    """Whom one may try to catch. It does not depend on the call, which people must notice for themselves."""
    view = match.session.view(None)
    if not match.running or match.mode.makes_calls or not GAMES[view.rules.name].calls_from:
        return None
    # The chance lasts from the play that left one card until the next move.
    seat, move = next((made for made in reversed(view.history) if made[1] != CALL), (0, DRAW))
    laid = move not in (DRAW, CATCH, TIMEOUT, GAMES[view.rules.name].free_pass)
    return seat if laid and view.counts[seat] == 1 else None


def _callers(match: LiveMatch, screen: Screen) -> tuple[int, ...]:
    ahead = match.session.turn if match.running and match.may_call_ahead else None
    return tuple(seat for seat in (_catchable(match), ahead) if seat is not None and seat in screen.people)


def catchers(match: LiveMatch, screen: Screen) -> tuple[int, ...]:
    quarry = _catchable(match)
    return () if quarry is None else tuple(seat for seat in screen.people if seat != quarry)


def may_draw_out(match: LiveMatch) -> bool:
    mode = match.mode
    return GAMES[match.session.rules.name].free_pass is not None and mode.allows_drawing and not mode.directs


def is_slip(match: LiveMatch) -> bool:
    """Whether the last decision can be undone with nothing learnt from it."""
    return match.session.is_slip(match.decisions[-1])


def may_undo(match: LiveMatch, screen: Screen) -> bool:
    if not match.decisions or not match.running:
        return False
    decider, _move = match.session.view(None).history[match.decisions[-1]]
    practising = match.mode.informal and not match.has_company and match.home.settings.take_back
    return decider in screen.people and (practising or is_slip(match))


def gone_out(match: LiveMatch, screen: Screen) -> list[int]:
    """The screen's people who have no cards left, the last to go out last."""
    view = match.session.view(None)
    last_moves = {seat: number for number, (seat, _move) in enumerate(view.history)}
    return sorted((seat for seat in screen.people if not view.counts[seat]), key=last_moves.__getitem__)


def takeovers(match: LiveMatch, screen: Screen) -> tuple[int, ...]:
    """When play goes on for places, whoever is out may play a computer's cards to the end of the round."""
    seats, counts = match.session.seats, match.session.view(None).counts
    if all(counts) or not match.running or not match.mode.informal:
        return ()
    # Each borrowed seat has used up one going out.
    if len(gone_out(match, screen)) <= sum(bool(seats[seat].lent_by) for seat in screen.people):
        return ()
    return tuple(index for index, seat in enumerate(seats) if not seat.is_human and counts[index])

"""Lists what one screen may know. Nothing is ever left out of a fuller picture."""

from collections.abc import Sequence

from game.match.levels.level import PLAYER
from game.match.session import Session
from game.play import rights
from game.play.forced import forced_move
from game.play.live_match import LiveMatch
from game.play.messages import AnyUpdate, Change, Glass, RoundEnd, Terms, Update
from game.play.screen import Screen
from game.rules.events import Event


def update_for(match: LiveMatch, screen: Screen, change: Change, events: Sequence[Event] = ()) -> AnyUpdate:
    session, record = match.session, match.session.record
    terms = Terms(
        record.seats,
        record.sitting,
        record.classroom,
        record.assisted,
        saved=match.match_id is not None,
        informal=match.mode.informal,
        by_lot=record.rounds[-1].deal.first is not None,
        stake=match.stake,
    )
    return Update(
        position=match.position,
        change=change,
        events=tuple(session.events if change is Change.JUMP else events),
        view=screen.view,
        hands=screen.hands(),
        new=screen.new_cards(),
        terms=terms,
        seating=screen.seating(),
        offers=rights.offers(match, screen),
        called_ahead=match.called_ahead in screen.people,
        forced=(screen.holds(session.turn) or screen.curtained is not None) and _is_forced(match),
        glass=Glass(match.glass.left, match.glass_runs) if match.glass.seconds else None,
        round_end=_round_end(session) if session.round_over else None,
        # A goal may count what only the player knows, such as the cards held back.
        level=match.mode.standing() if screen.near == PLAYER else None,
        place=match.mode.place(session),
        remark=match.talk.remark if change is Change.MOVE else None,
        miss=next((miss for seat, miss in match.misses.items() if screen.holds(seat)), None),
    )


def _is_forced(match: LiveMatch) -> bool:
    return (match.mode.cue(match.session) if match.mode.directs else forced_move(match)) is not None


def _round_end(session: Session) -> RoundEnd:
    hands = tuple(session.view(seat).hand for seat in range(len(session.seats)))
    return RoundEnd(hands, None if session.winners is None else session.record.deal_number)

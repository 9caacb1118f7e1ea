"""Grants or refuses what a screen asks for."""

from dataclasses import replace

from game.ai.catalogue import BOTS
from game.match.seats import HUMAN
from game.play import requests as ask
from game.play import rights
from game.play.live_match import LiveMatch
from game.play.messages import Refused
from game.play.screen import Screen
from game.play.tutor import Tutor
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT, Move, Reason

_NOT_YOUR_SEAT = Refused(Reason("not-your-seat"))
_NOT_YOUR_TURN = Refused(Reason("not-your-turn"))
_NOT_NOW = Refused(Reason("not-now"))


def answer(match: LiveMatch, tutor: Tutor, screen: Screen, action: ask.Action) -> Refused | None:
    """What is refused changes nothing."""
    match action:
        case ask.DrawOut(seat) if rights.may_draw_out(match):
            return _draw_out(match, tutor, screen, seat)
        case ask.StopDrawing() if match.drawing_out and match.session.turn in screen.people:
            match.drawing_out = False
        case ask.Hurry() if (
            match.session.turn in screen.people or match.session.turn not in match.session.people
        ):
            match.hurried = True
        case ask.Play(seat) | ask.Call(seat) | ask.AskHint(seat) | ask.Look(seat) if (
            seat not in screen.people
        ):
            return _NOT_YOUR_SEAT
        case ask.Catch(catcher):
            return _catch(match, screen, catcher)
        case ask.Reseat() | ask.Sit() if screen.seat is not None:
            return _NOT_YOUR_SEAT
        case ask.Play(seat) | ask.AskHint(seat) | ask.Look(seat) if seat != match.session.turn:
            return _NOT_NOW if match.session.round_over else _NOT_YOUR_TURN
        case ask.Play(moves=moves) if moves and match.running:
            return _play(match, tutor, screen, action)
        case ask.Call(seat) if rights.may_call(match, seat):
            _call(match, seat)
        case ask.AskHint(seat) if rights.may_ask_hint(match, screen, seat):
            tutor.hint(screen)
        case ask.Look(seat) if screen.shared:
            _look(match, screen, seat)
        case ask.LookAway():
            screen.look_away()
        case ask.StopGlass(stopped):
            screen.stops_glass = stopped
        case ask.TakeOver(borrowed) if borrowed in rights.takeovers(match, screen):
            _take_over(match, screen, borrowed)
        case ask.Undo() if rights.may_undo(match, screen):
            match.undo(assisted=not rights.is_slip(match))
        case ask.NextRound() if _awaits_deal(match) and (screen.people or screen.seat is None):
            match.deal()
        case ask.ReadOn() if screen.people and match.mode.read_on(match.session):
            pass
        case ask.Reseat(seat, occupant) if match.mode.informal and _can_sit(match, action):
            match.reseat(seat, occupant)
        case ask.Sit(sitting) if match.mode.informal:
            match.sit(sitting)
        case _:
            return _NOT_NOW
    return None


def _play(match: LiveMatch, tutor: Tutor, screen: Screen, play: ask.Play) -> Refused | None:
    session, moves = match.session, play.moves
    view, wanted = session.view(play.seat), match.mode.wanted(session)
    # A refusal of what follows a draw would tell which card lies on top of the stock.
    if moves[0] in (CALL, CATCH, TIMEOUT) or (len(moves) > 1 and not set(moves) <= set(view.hand)):
        return _NOT_NOW
    if moves[0] == DRAW and not match.mode.allows_drawing:
        return Refused(Reason("no-drawing"), DRAW)
    blind = not screen.shows(play.seat)
    # Whether a card is held or fits would show in the answer.
    if blind and not _needs_no_hand(moves):
        return _NOT_NOW
    reason = session.refusal_of_run(moves)
    if reason and blind:
        return Refused(Reason(reason.code), moves[0])
    if not reason and wanted is not None and moves[0] not in wanted:
        return Refused(Reason("not-wanted"), moves[0])
    if refused := tutor.judge(play, reason):
        return refused
    match.decisions.append(session.move_number)
    for move in moves:
        match.play(move)
    return None


def _draw_out(match: LiveMatch, tutor: Tutor, screen: Screen, seat: int) -> Refused | None:
    # Set beforehand, so that the first draw already tells the screen that the rest will follow.
    was_drawing_out, match.drawing_out = match.drawing_out, True
    refused = answer(match, tutor, screen, ask.Play(seat, (DRAW,)))
    if refused:
        match.drawing_out = was_drawing_out
    return refused


def _needs_no_hand(moves: tuple[Move, ...]) -> bool:
    """Moves are written in small letters, and cards in capitals."""
    return len(moves) == 1 and moves[0].isalpha() and moves[0].islower()


def _call(match: LiveMatch, seat: int) -> None:
    if seat == match.session.view(None).exposed:
        match.play(CALL)
    else:
        match.called_ahead = None if match.called_ahead == seat else seat


def _catch(match: LiveMatch, screen: Screen, seat: int | None) -> Refused | None:
    if seat not in (None, *screen.people):
        return _NOT_YOUR_SEAT
    catchers = rights.catchers(match, screen)
    if not catchers or seat not in (None, *catchers):
        return _NOT_NOW
    if match.session.view(None).exposed is None:
        return Refused(Reason("missed-catch"))
    match.play(CATCH, catchers[0] if len(catchers) == 1 else seat)
    return None


def _look(match: LiveMatch, screen: Screen, seat: int) -> None:
    if screen.secret:
        # A hidden hand comes to light, so what others did before can no longer be undone.
        history = match.session.view(None).history
        match.decisions = [number for number in match.decisions if history[number][0] == seat]
    screen.look(seat)


def _take_over(match: LiveMatch, screen: Screen, index: int) -> None:
    seats = match.session.seats
    help = seats[rights.gone_out(match, screen)[-1]].help
    screen.borrowed.add(index)
    match.reseat(index, replace(seats[index], control=HUMAN, help=help, lent_by=seats[index].control))


def _awaits_deal(match: LiveMatch) -> bool:
    return match.session.round_over and match.session.winners is None and not match.mode.decided


def _can_sit(match: LiveMatch, reseat: ask.Reseat) -> bool:
    known = {reseat.occupant.control, reseat.occupant.lent_by or HUMAN} <= {HUMAN, *BOTS}
    return known and reseat.seat in range(len(match.session.seats))

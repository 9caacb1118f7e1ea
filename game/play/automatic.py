"""The moves that nobody has to ask for: the computer's, and a person's when there is no choice."""

from functools import partial

from game.ai.catalogue import INSTANT_BOT, choose, player_for
from game.ai.shouts import notices, remembers_call
from game.ai.worker import Job, Worker
from game.match.seats import Sitting
from game.play.catalogue import GAMES
from game.play.live_match import LiveMatch
from game.rules.dice import Dice
from game.rules.game import CALL, CATCH, DRAW, Move

#: The same whether or not there was a choice, so that the time tells nothing.
_PAUSE = 0.7
#: Between the moves of one turn.
_FOLLOW_UP = 0.45
#: People get this long to call or to catch, at any game speed.
_SHOUT_WINDOW = 3.0
#: The share of the pause that the search may use.
_THINKING_SHARE = 0.85
#: How long past its pause the worker is waited for, once it has begun.
_GRACE = 3.0
#: Past this, play goes on without waiting for the last save.
_SLOW_DISK = 5.0
_SEEDS = 2**32


def forced_move(match: LiveMatch) -> Move | None:
    """The only move of the person in turn, if it is one that is made for them."""
    session = match.session
    view = session.view(session.turn)
    if view.seat not in session.people or len(view.legal) != 1 or view.legal[0] == DRAW:
        return None
    if view.legal[0] in view.hand:
        # A card that was drawn behind the curtain and has to be laid.
        curtained = any(screen.curtained is not None for screen in match.screens)
        return view.legal[0] if view.draws and curtained else None
    # With secret hands it tells the table that nothing is held back, so there it has to be asked for.
    wish, secret = match.home.settings.auto_end, match.has_company and session.sitting is not Sitting.OPEN
    wanted = wish == "always" or (wish == "solo" and not secret)
    return view.legal[0] if wanted and GAMES[view.rules.name].ends_turns else None


class Automatic:
    def __init__(self, match: LiveMatch, worker: Worker, seed: int) -> None:
        self._match = match
        self._session = match.session
        self._worker = worker
        self._seed = seed
        self._position = -1
        self._waited = 0.0
        #: How much of that the worker spent on the jobs of other tables.
        self._queued = 0.0
        self._job: Job[Move] | None = None
        self._view = match.session.view(None)

    def advance(self, dt: float) -> bool:
        """Returns whether it is waiting to do something."""
        match = self._match
        if match.position != self._position:
            self._begin()
        if not match.running:
            return False
        self._waited += dt
        if self._job and self._worker.is_busy_elsewhere(self._job):
            self._queued += dt
        if match.mode.directs:
            return self._follow_cue()
        if match.match_id and match.home.matches.is_behind(match.match_id) and self._waited < _SLOW_DISK:
            return True  # So that a kill never loses more than the last move.
        exposed, by_person = self._view.exposed, self._view.turn in self._session.people
        if exposed is not None and self._waited < self._shout_window():
            return True
        if exposed is not None and self._someone_notices(exposed):
            match.play(CATCH)
            return True
        move = forced_move(match) if by_person else self._computer_move()
        if move and self._waited >= self._pause():
            self._play(move)
        return move is not None or not by_person

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job, self._position = None, -1

    def _begin(self) -> None:
        self.stop()
        match, turn = self._match, self._session.turn
        self._position, self._waited, self._queued, self._view = (
            match.position,
            0,
            0,
            self._session.view(turn),
        )
        if turn is not None and turn not in self._session.people and match.running and not match.mode.directs:
            seat, ceiling = self._session.seats[turn], self._pause() * _THINKING_SHARE
            bot = player_for(self._session.rules.name, seat.control, seat.portrait)
            self._job = self._worker.submit(partial(choose, bot, self._view, self._chance("move"), ceiling))

    def _follow_cue(self) -> bool:
        cue = self._match.mode.cue(self._session)
        if cue is None:
            self._waited = 0
        elif self._waited >= self._paced(cue.seconds):
            for move in cue.moves:
                self._match.play(move)
        return cue is not None

    def _chance(self, *purpose: int | str) -> int:
        return Dice(self._seed, self._session.round_number, self._session.move_number, *purpose).below(_SEEDS)

    def _paced(self, seconds: float) -> float:
        return seconds * 100 / self._match.home.settings.speed

    def _pause(self) -> float:
        history = self._view.history
        return self._paced(_FOLLOW_UP if history and history[-1][0] == self._view.turn else _PAUSE)

    def _shout_window(self) -> float:
        return _SHOUT_WINDOW if self._session.people else self._pause()

    def _someone_notices(self, exposed: int) -> bool:
        return any(
            index != exposed and not seat.is_human and notices(seat.control, self._chance("catch", index))
            for index, seat in enumerate(self._session.seats)
        )

    def _computer_move(self) -> Move | None:
        job = self._job
        if scripted := self._match.mode.scripted(self._view):
            return scripted
        if job and job.result in self._view.legal:
            return job.result
        if job and not job.done and self._waited - self._queued < self._pause() + _GRACE:
            return None
        return choose(INSTANT_BOT, self._view, self._chance("move"))

    def _play(self, move: Move) -> None:
        seat = self._view.turn
        self._match.play(move)
        if seat is not None and seat == self._session.view(None).exposed:
            bot = self._session.seats[seat]
            if not bot.is_human and remembers_call(bot.control, self._chance("call")):
                self._match.play(CALL)

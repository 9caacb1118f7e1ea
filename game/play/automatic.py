"""The moves that nobody has to ask for: the computer's, and a person's when there is no choice."""

from functools import partial

from game.ai.catalogue import INSTANT_BOT, choose, player_for
from game.ai.shouts import notices, remembers_call
from game.ai.worker import Job, Worker
from game.play import rights
from game.play.catalogue import GAMES, STEADY, Tempo
from game.play.forced import forced_move
from game.play.live_match import LiveMatch
from game.rules.dice import Dice
from game.rules.game import CALL, CATCH, DRAW, Move

#: For a move of the computer's that is openly forced. Showing the last one has taken time already.
_BRISK = 0.03
#: For a move that is made for a person: to see what is to come, and then each card that is drawn.
_SELF_PLAY = Tempo(0.25, 0.15)
_DRAWN_CARD = Tempo(0.3, 0.3)
#: To look at the last card of a drawing out, and to stop the pass.
_LAST_LOOK = Tempo(1.2, 1.2)
#: The least, for as long as a slip can be undone.
_MENDING = Tempo(0.5, 0.25)
#: It grows weaker with less time to search.
_SEARCHER = "master"
#: People get this long to call or to catch, at any game speed.
_SHOUT_WINDOW = 3.0
#: The share of the pause that the search may use.
_THINKING_SHARE = 0.85
#: How long past its pause the worker is waited for, once it has begun.
_GRACE = 3.0
#: Past this, play goes on without waiting for the last save.
_SLOW_DISK = 5.0
_SEEDS = 2**32


class Automatic:
    def __init__(self, match: LiveMatch, worker: Worker, seed: int) -> None:
        self._match = match
        self._session = match.session
        self._worker = worker
        self._seed = seed
        self._is_level = match.session.record.level is not None
        self._position = -1
        self._waited = 0.0
        #: How much of that the worker spent on the jobs of other tables.
        self._queued = 0.0
        self._job: Job[Move] | None = None
        self._openly_forced = self._has_stood_in = False
        #: A slip can still be undone, which takes time. And seeing the computer hesitate would be a peek.
        self._mendable = False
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
        if exposed is not None and (catcher := self._first_to_notice(exposed)) is not None:
            match.play(CATCH, catcher)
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
        self._mendable = bool(match.decisions) and rights.is_slip(match)
        by_computer = turn is not None and turn not in self._session.people and match.running
        self._openly_forced = by_computer and GAMES[self._view.rules.name].is_openly_forced(self._view)
        if turn is not None and by_computer and not match.mode.directs and not self._openly_forced:
            bot, ceiling = self._player(turn), self._pause() * _THINKING_SHARE
            self._job = self._worker.submit(partial(choose, bot, self._view, self._chance("move"), ceiling))

    def _player(self, index: int) -> str:
        """A level's opponents and a person's stand-in are plain bots, whatever faces they wear."""
        seat = self._session.seats[index]
        if self._is_level or seat.handed_over:
            return seat.control
        return player_for(self._session.rules.name, seat.control, seat.portrait)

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
        match, view = self._match, self._view
        by_person = view.turn in self._session.people
        brisk = self._openly_forced and not self._mendable
        if match.hurried and (by_person or brisk):
            return 0
        if brisk:
            return self._paced(_BRISK)
        searches = view.turn is not None and self._player(view.turn) == _SEARCHER
        tempo = STEADY if searches else GAMES[view.rules.name].tempo
        if by_person and not match.drawing_out:
            tempo = _DRAWN_CARD if view.draws and view.legal[0] in view.hand else _SELF_PLAY
        elif by_person and DRAW not in view.legal:
            tempo = _LAST_LOOK
        tempos = (tempo, _MENDING) if self._mendable else (tempo,)
        follows = view.history and view.history[-1][0] == view.turn
        return self._paced(max(each.follow_up if follows else each.first for each in tempos))

    def _shout_window(self) -> float:
        return _SHOUT_WINDOW if self._session.people else self._pause()

    def _first_to_notice(self, exposed: int) -> int | None:
        alert = [
            index
            for index, seat in enumerate(self._session.seats)
            if index != exposed and not seat.is_human
            if notices(self._player(index), self._chance("catch", index))
        ]
        return alert[self._chance("catcher") % len(alert)] if alert else None

    def _computer_move(self) -> Move | None:
        job = self._job
        if scripted := self._match.mode.scripted(self._view):
            return scripted
        if self._openly_forced:
            return self._view.legal[0]
        if job and job.result in self._view.legal:
            return job.result
        if job and not job.done and self._waited - self._queued < self._pause() + _GRACE:
            return None
        self._own_up()
        return choose(INSTANT_BOT, self._view, self._chance("move"))

    def _own_up(self) -> None:
        """To the stand-in, once in a match."""
        turn = self._view.turn
        if turn is not None and self._session.seats[turn].control != INSTANT_BOT and not self._has_stood_in:
            self._has_stood_in = self._worker.has_let_down = True

    def _play(self, move: Move) -> None:
        seat = self._view.turn
        self._match.play(move)
        if seat is not None and seat == self._session.view(None).exposed:
            by_computer = not self._session.seats[seat].is_human
            if by_computer and remembers_call(self._player(seat), self._chance("call")):
                self._match.play(CALL)

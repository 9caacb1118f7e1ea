"""The moves that nobody has to click: the computer's, and a person's when there is no choice."""

from functools import partial

from game.ai.catalogue import INSTANT_BOT, choose
from game.ai.shouts import notices, remembers_call
from game.ai.worker import Job
from game.rules.dice import Dice
from game.rules.game import CALL, CATCH, DRAW, Move, View
from game.ui.table.host import Host

#: The same whether or not there was a choice, so that the time tells nothing.
_PAUSE = 0.7
#: Between the moves of one turn.
_FOLLOW_UP = 0.45
#: People get this long to call or to catch, at any game speed.
_SHOUT_WINDOW = 3.0
#: The share of the pause that the search may use.
_THINKING_SHARE = 0.85
#: How long past its pause the worker is waited for.
_GRACE = 3.0
#: Past this, play goes on without waiting for the last save.
_SLOW_DISK = 5.0
_SEEDS = 2**32


class Automatic:
    def __init__(self, host: Host, seed: int) -> None:
        self._host = host
        self._seed = seed
        self._position = -1
        self._waited = 0.0
        self._job: Job[Move] | None = None
        self._view = host.session.view(None)

    def update(self, dt: float) -> bool:
        """Returns whether it is waiting to do something."""
        host = self._host
        if host.position != self._position:
            self._begin()
        turn = host.session.turn
        if turn is None or host.occasion.holds(host):
            return False
        if not host.director.busy:
            self._waited += dt
        if host.app.home.matches.behind and self._waited < _SLOW_DISK:
            return True  # So that a kill never loses more than the last move.
        exposed = self._view.exposed
        if exposed is not None and self._waited < self._shout_window():
            return True
        if exposed is not None and self._someone_notices(exposed):
            host.play(CATCH)
            return True
        move = self._forced_move() if turn in host.people else self._computer_move()
        if move and self._waited >= self._pause():
            self._play(turn, move)
        return move is not None or turn not in host.people

    @property
    def acts_for_person(self) -> bool:
        """Whether the person in turn is about to have their only move made for them."""
        return self._host.person_in_turn is not None and self._forced_move() is not None

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job, self._position = None, -1

    def _begin(self) -> None:
        self.stop()
        host = self._host
        turn = host.session.turn
        self._position, self._waited, self._view = host.position, 0, host.session.view(turn)
        if turn is not None and turn not in host.people:
            bot, ceiling = host.session.seats[turn].control, self._pause() * _THINKING_SHARE
            self._job = host.app.worker.submit(
                partial(choose, bot, self._view, self._chance("move"), ceiling)
            )

    def _chance(self, *purpose: int | str) -> int:
        session = self._host.session
        return Dice(self._seed, session.round_number, session.move_number, *purpose).below(_SEEDS)

    def _pause(self) -> float:
        history = self._view.history
        follows_up = bool(history) and history[-1][0] == self._view.turn
        return (_FOLLOW_UP if follows_up else _PAUSE) * 100 / self._host.app.settings.speed

    def _shout_window(self) -> float:
        return _SHOUT_WINDOW if self._host.people else self._pause()

    def _someone_notices(self, exposed: int) -> bool:
        return any(
            index != exposed and not seat.is_human and notices(seat.control, self._chance("catch", index))
            for index, seat in enumerate(self._host.session.seats)
        )

    def _computer_move(self) -> Move | None:
        job = self._job
        if scripted := self._host.occasion.scripted(self._host):
            return scripted
        if job and job.result in self._view.legal:
            return job.result
        if job and not job.done and self._waited < self._pause() + _GRACE:
            return None
        return choose(INSTANT_BOT, self._view, self._chance("move"))

    def _forced_move(self) -> Move | None:
        host, view = self._host, self._view
        if len(view.legal) != 1 or view.legal[0] == DRAW:
            return None
        if view.legal[0] in view.hand:
            # A card that was drawn behind the curtain and has to be laid.
            return view.legal[0] if view.draws and host.privacy.curtained is not None else None
        return view.legal[0] if self._ends_turns(view) else None

    def _ends_turns(self, view: View) -> bool:
        """With secret hands it tells the table that nothing is held back, so there it has to be asked for."""
        wish = self._host.app.settings.auto_end
        wanted = wish == "always" or (wish == "solo" and not self._host.privacy.secret)
        return wanted and self._host.stage.presenter.ends_turn_unasked(view)

    def _play(self, seat: int, move: Move) -> None:
        host = self._host
        host.play(move)
        bot = host.session.seats[seat]
        exposed = host.session.view(None).exposed == seat
        if exposed and not bot.is_human and remembers_call(bot.control, self._chance("call")):
            host.play(CALL)

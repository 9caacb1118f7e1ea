"""The buttons for "one card left": calling it, ahead or in time, and catching someone who did not."""

from functools import partial

from game.rules.game import CALL, CATCH
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.buttons import slot
from game.ui.table.host import Host

#: With more cards than this, not even a pair leaves one.
_MOST_CARDS = 3


class Shouts:
    def __init__(self, host: Host) -> None:
        self._host = host
        #: The round, and the seat that has called ahead of its play.
        self._ahead: tuple[int, int] | None = None

    def _turn(self) -> tuple[int, int] | None:
        seat = self._host.person_in_turn
        return None if seat is None else (self._host.session.round_number, seat)

    def update(self) -> None:
        """A call that was made ahead is recorded right after the play, and lapses with the turn."""
        if self._ahead and self._host.view.counts[self._ahead[1]] > _MOST_CARDS:
            self._ahead = None
        if self._ahead and self._ahead != self._turn():
            seat, self._ahead = self._ahead[1], None
            if self._host.session.view(None).exposed == seat:
                self._host.play(CALL)

    def _call(self) -> None:
        if self._host.view.exposed in self._host.people:
            self._host.play(CALL)
        else:
            self._ahead = None if self._ahead else self._turn()

    def compose(self, form: Form) -> None:
        host, right = self._host, self._host.stage.layout.right
        view, seat = host.view, host.person_in_turn
        urgent = view.exposed in host.people
        early = seat is not None and 1 < view.counts[seat] <= _MOST_CARDS
        form.button(
            "call",
            slot(right, 1),
            _("One left!"),
            self._call,
            kind=Kind.PRIMARY if urgent or self._ahead else Kind.PLAIN,
            icon="check" if self._ahead else "",
            enabled=urgent or early,
            shortcut=Action.CALL,
        )
        if view.exposed is not None and set(host.people) - {view.exposed}:
            catch = partial(host.play, CATCH)
            form.button("catch", slot(right, 2), _("Catch!"), catch, kind=Kind.DANGER, shortcut=Action.CATCH)

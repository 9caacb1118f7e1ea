"""The buttons for "one card left": calling it, ahead or in time, and catching someone who did not."""

from functools import partial

from game.play.requests import Call, Catch
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.buttons import slot
from game.ui.table.client import TableClient


def compose(form: Form, client: TableClient) -> None:
    update, exposed, right = client.latest, client.view.exposed, client.stage.layout.right
    urgent = exposed in client.people
    caller = exposed if urgent else client.person_in_turn
    form.button(
        "call",
        slot(right, 1),
        _("One left!"),
        lambda: caller is not None and client.send(Call(caller)),
        kind=Kind.PRIMARY if urgent or update.called_ahead else Kind.PLAIN,
        icon="check" if update.called_ahead else "",
        enabled=update.offers.call,
        shortcut=Action.CALL,
    )
    if update.offers.catch:
        catch = partial(client.send, Catch(next(seat for seat in client.people if seat != exposed)))
        form.button("catch", slot(right, 2), _("Catch!"), catch, kind=Kind.DANGER, shortcut=Action.CATCH)

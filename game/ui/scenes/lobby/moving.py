"""The host's choice of who holds a seat's cards."""

from functools import partial

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XL
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import roomy_dialog
from game.ui.navigator import Navigator
from game.ui.phones.gathering import Elsewhere, Gathering, Holder
from game.ui.scene import Scene
from game.ui.scenes.lobby.places import SIGNS, Place, draw_place, places_of
from game.web.guest import Guest

_WIDTH, _PICTURE = 720, 240
_MOST_PHONES = 3


class MovingScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, gathering: Gathering, index: int) -> None:
        super().__init__()
        self._navigator, self._gathering, self._index = navigator, gathering, index

    def _choices(self) -> dict[Holder, str]:
        spare = (place.holder for place in places_of(self._gathering) if place.seat is None)
        phones = [guest for guest in spare if isinstance(guest, Guest) and guest.person][-_MOST_PHONES:]
        return {
            **{
                guest: _("The phone of {name}").format(name=guest.person.name)
                for guest in phones
                if guest.person
            },
            Elsewhere.PHONE: _("A phone that joins"),
            Elsewhere.LAPTOP: _("The laptop"),
            Elsewhere.COMPUTER: _("The computer"),
        }

    def compose(self, canvas: Canvas, form: Form) -> None:
        gathering, index, choices = self._gathering, self._index, self._choices()
        place = Place(index, gathering.seats[index], gathering.holder(index))
        height = (len(choices) + 1) * (TARGET + GAP)
        picture, room = roomy_dialog(canvas, _("Who holds these cards?"), _WIDTH, height).cut_left(
            _PICTURE, GAP_XL
        )
        draw_place(canvas, baize(canvas, picture, gathering.game).inset(GAP).middle(h=_PICTURE), place, 0)
        *rows, cancel = room.rows(len(choices) + 1)
        for number, ((holder, words), row) in enumerate(zip(choices.items(), rows, strict=True)):
            chosen = holder is place.holder
            form.button(
                f"phone.{number}" if isinstance(holder, Guest) else holder,
                row,
                words,
                partial(self._choose, holder),
                kind=Kind.PRIMARY if chosen else Kind.PLAIN,
                icon="phone" if isinstance(holder, Guest) else SIGNS[holder],
                elide=isinstance(holder, Guest),
                says=aloud(words, chosen=chosen),
            )
        form.button("cancel", cancel, _("Cancel"), self._navigator.pop, shortcut=Action.BACK, default=True)

    def _choose(self, holder: Holder) -> None:
        self._navigator.pop()
        if holder is not self._gathering.holder(self._index):
            self._gathering.give(self._index, holder)

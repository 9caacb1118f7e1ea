"""The code to scan, and who has come."""

import math
from collections.abc import Callable
from functools import partial

from game.match.seats import LONGEST_NAME
from game.rules.errors import BadInput
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint_sentence, letters_missing_from
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, page_corner, write
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.phones.gathering import Gathering
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.lobby.invitation import Invitation
from game.ui.scenes.lobby.moving import MovingScene
from game.ui.scenes.lobby.places import Place, draw_place, places_of
from game.ui.scenes.lobby.remedies import draw_remedies
from game.web.guest import Guest

#: With nobody in after so long, the remedies show by themselves.
_PATIENCE_SECONDS = 40
#: A newcomer's face hops for so long, and so high as a share of its size.
_HOP_SECONDS, _HOP = 0.6, 0.12
_INVITATION_SHARE = 0.325
_ONWARD_WIDTH = 240
_MOST_PLACES, _MOST_IN_ONE_ROW = 8, 4
_LARGEST_PLACE = (300, 320)


class LobbyScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        audio: Audio,
        preferences: Preferences,
        banner: Banner,
        gathering: Gathering,
    ) -> None:
        super().__init__()
        self._navigator, self._audio, self._preferences, self._banner = navigator, audio, preferences, banner
        self.gathering, self._party = gathering, gathering.party
        self._invitation = Invitation(self._party, banner, self._toggle_remedies)
        self._shows_remedies = False
        #: None once a phone has got in, or the remedies have been seen.
        self._patience: float | None = None if self._party.room.guests else _PATIENCE_SECONDS
        self._dozed = 0.0
        self._leafed = 0
        self._guests = set(self._party.room.guests)
        #: By guest who has a name, what is left of their hop.
        self._hops = {guest: 0.0 for guest in self._guests if guest.person}

    @property
    def hosts_phones(self) -> bool:
        return True

    @property
    def situation(self) -> object:
        return (
            id(self),
            self._shows_remedies,
            self._leafed,
            tuple(place.holder for place in places_of(self.gathering)),
        )

    def update(self, dt: float) -> bool:
        guests = self._party.room.guests
        if set(guests) - self._guests:
            self._patience, self._shows_remedies = None, False
        self._guests = set(guests)
        named = [guest for guest in guests if guest.person]
        if newcomers := [guest.person.name for guest in guests if guest.person and guest not in self._hops]:
            self._audio.play("star")
            if missing := letters_missing_from(*newcomers):
                self._banner.say(missing)
        self._hops = {guest: max(0, self._hops.get(guest, _HOP_SECONDS) - dt) for guest in named}
        if self._patience is not None:
            self._patience -= dt + self._dozed
            if self._patience <= 0:
                self._toggle_remedies()
        self._dozed = 0
        hopping = any(self._hops.values())
        if self.gathering.complete and not hopping:
            self._go()
        return hopping

    def doze(self, seconds: float) -> bool:
        self._dozed = seconds
        return self._patience is not None and seconds >= self._patience

    def on_leave(self) -> None:
        self.gathering.leave()

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Phones as hands"), self._navigator.pop)
        corner, onward = page_corner(canvas, _ONWARD_WIDTH), self.gathering.onward
        form.button(
            "onward",
            corner,
            onward,
            self._go,
            kind=Kind.PRIMARY,
            icon="play",
            enabled=self.gathering.may_go,
            default=True,
        )
        invitation, table = room.cut_left(room.w * _INVITATION_SHARE, GAP_L)
        self._invitation.compose(
            canvas, form, invitation, _("Scan with the phone's camera"), self._shows_remedies
        )
        if self._shows_remedies:
            draw_remedies(canvas, table)
        else:
            self._table(canvas, form, baize(canvas, table, self.gathering.game).inset(GAP_S, GAP))

    def _table(self, canvas: Canvas, form: Form, room: Box) -> None:
        places, add = places_of(self.gathering), self.gathering.addition()
        if len(places) > _MOST_PLACES:
            pager, room = room.cut_bottom(TARGET, GAP_S)
            places = self._leaf(form, pager, places)
        count = min(len(places) + bool(add), _MOST_PLACES)
        across = count if count <= _MOST_IN_ONE_ROW else math.ceil(count / 2)
        rows = room.rows(1 if count <= _MOST_IN_ONE_ROW else 2, GAP_M)
        tiles = [tile.middle(*_LARGEST_PLACE) for row in rows for tile in row.columns(across, GAP_S)]
        for number, (place, tile) in enumerate(zip(places, tiles, strict=False)):
            buttons, picture = tile.cut_bottom(TARGET, GAP_S)
            draw_place(canvas, picture, place, self._hop(place))
            self._place_buttons(form, number, place, buttons)
        if add and len(places) < count:
            box = tiles[len(places)].inset(GAP, 0).middle(h=1.5 * TARGET)
            form.button("add", box, _("Add a computer"), add, icon="plus")
        if not count:
            write(canvas, _("Waiting for a phone"), room, Style(Type.LARGE, "chalk", "title"))

    def _leaf(self, form: Form, row: Box, places: list[Place]) -> list[Place]:
        """A class is shown a few at a time: the newest, unless the host has leafed back."""

        def leaf() -> None:
            self._leafed += 1

        words = _("{count} have joined. Show others").format(count=len(places))
        form.button("leaf", row.middle(2 * _ONWARD_WIDTH), words, leaf, icon="person")
        end = len(places) - self._leafed % math.ceil(len(places) / _MOST_PLACES) * _MOST_PLACES
        return places[max(0, end - _MOST_PLACES) :][:_MOST_PLACES]

    def _hop(self, place: Place) -> float:
        if not isinstance(place.holder, Guest) or self._preferences.current.reduced_motion:
            return 0
        return abs(math.sin(self._hops.get(place.holder, 0) / _HOP_SECONDS * math.tau)) * _HOP

    def _place_buttons(self, form: Form, number: int, place: Place, row: Box) -> None:
        holder, gathering = place.holder, self.gathering
        offers: list[tuple[str, str, str, Callable[[], object]]] = []
        if place.seat is not None:
            offers.append(("move", "swap", _("Who holds these cards?"), partial(self._move, place.seat)))
        if isinstance(holder, Guest):
            # A pupil's name is changed on the page of the class, where it is kept.
            if holder.person and self._party.room.register is None:
                offers.append(("rename", "pencil", _("Rename"), partial(self._ask_name, holder)))
            offers.append(("remove", "cross", _("Remove"), partial(gathering.show_out, holder)))
        elif place.seat is not None and (remove := gathering.removal(place.seat)):
            offers.append(("remove", "cross", _("Remove"), remove))
        who = place.person.name if place.person else ""
        boxes = row.middle(len(offers) * (TARGET + GAP_S) - GAP_S).columns(len(offers), GAP_S)
        for (name, icon, words, press), box in zip(offers, boxes, strict=True):
            box = Box.around(box.centre, TARGET, TARGET)
            form.button(f"{name}.{number}", box, "", press, icon=icon, says=aloud(words, who, place.state))

    def _toggle_remedies(self) -> None:
        self._patience, self._shows_remedies = None, not self._shows_remedies

    def _move(self, index: int) -> None:
        self._navigator.push(MovingScene(self._navigator, self.gathering, index))

    def _ask_name(self, guest: Guest) -> None:
        def rename(name: str) -> None:
            # They may have left while the host was typing.
            if guest.person and guest in self._party.room.guests:
                self._try(partial(self._party.room.rename, guest, name))

        self._navigator.ask_text(_("Name"), guest.person.name if guest.person else "", LONGEST_NAME, rename)

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except BadInput as error:
            self._banner.say(complaint_sentence(error))

    def _go(self) -> None:
        self._navigator.pop()
        self.gathering.go()

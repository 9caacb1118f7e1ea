"""Every trophy and prize has its place. The one that is pointed at is described in the frame."""

from functools import partial

from game.match.trophies import TROPHIES, Deed, Trophy
from game.match.unlocks import UNLOCKS, Part, Unlock
from game.storage.home import Home
from game.storage.players.cabinet import cabinet_of, mark_seen
from game.storage.players.collection import choose, collection_of
from game.ui.audio import Audio
from game.ui.cast import name_of, portrait_of
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Pointer, Touch
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud, day
from game.ui.menus.plaques import show_trophy
from game.ui.menus.sheets import bare_page, grown, page_corner, write
from game.ui.menus.sunburst import sunburst
from game.ui.menus.trophy_words import demand, design_name, trophy_name
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.cabinet import furniture
from game.ui.table.sprites import ASPECT

#: What stands for each game's own back and table.
_CLASSIC = "vri"
_CLASSICS = {part: Unlock("", part, Deed.MATCHES, 0) for part in Part}
_BADGE, _OWNER = 26, 340
_PICTURE_SHARE = 0.48
_NAME_HEIGHT, _STATE_HEIGHT = 62, 34


class CabinetScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, audio: Audio) -> None:
        super().__init__()
        self._navigator, self._home, self._audio = navigator, home, audio
        self._player = home.settings.profile
        self.cabinet = cabinet = cabinet_of(home, self._player)
        self.collection = collection_of(home, self._player)
        self._new = [trophy for trophy in TROPHIES if trophy.id in cabinet.won.keys() - cabinet.seen]
        mark_seen(home, self._player)
        self._first = self._new[0] if self._new else max(TROPHIES, key=self._nearness)
        self.shown: Trophy | Unlock = self._first
        #: Until then it only rests where the last screen left it, and must not hide what is new.
        self._pointer_has_moved = False

    def before_pointer(self, pointer: Pointer) -> bool:
        self._pointer_has_moved |= pointer.touch is Touch.MOVE
        return False

    def _nearness(self, trophy: Trophy) -> float:
        return -1 if self._has(trophy) else self.cabinet.reached(trophy.deed) / trophy.needed

    def on_return(self) -> None:
        self.collection = collection_of(self._home, self._player)

    def _has(self, thing: Trophy | Unlock) -> bool:
        if isinstance(thing, Trophy):
            return thing.id in self.cabinet.won
        return thing.design in ("", *self.collection.earned)

    def _in_use(self, prize: Unlock) -> bool:
        return prize.design == self.collection.chosen(prize.part)

    def _press(self, thing: Trophy | Unlock) -> None:
        self.shown = thing
        if isinstance(thing, Unlock) and self._has(thing):
            choose(self._home, self._player, thing.part, thing.design)
            self.on_return()
            self._audio.play("flip")

    def _state(self, thing: Trophy | Unlock) -> str:
        if not self._has(thing):
            reached = min(self.cabinet.reached(thing.deed), thing.needed)
            progress = _("{won} of {played}").format(won=reached, played=thing.needed)
            return progress if thing.needed > 1 else _("Not won yet")
        if isinstance(thing, Trophy):
            return _("Won on {date}").format(date=day(self.cabinet.won[thing.id]))
        return _("In use") if self._in_use(thing) else _("Press to use it")

    def compose(self, canvas: Canvas, form: Form) -> None:
        bare_page(canvas, form, _("Cabinet"), self._navigator.pop)
        self._draw_owner(canvas, page_corner(canvas, _OWNER))
        places = furniture.lay_out(canvas.box)
        furniture.draw(canvas, places)
        across = len(TROPHIES) // len(places.shelves)
        stands = (box for shelf in places.shelves for box in shelf.inset(GAP, 0).columns(across, 0))
        for trophy, box in zip(TROPHIES, stands, strict=True):
            self._trophy(canvas, form, box, trophy)
        for part, drawer in zip(Part, places.drawers, strict=True):
            prizes = [_CLASSICS[part], *(prize for prize in UNLOCKS if prize.part is part)]
            for prize, box in zip(prizes, drawer.inset(GAP_S).columns(len(prizes), 0), strict=True):
                self._prize(canvas, form, box, prize)
        canvas.read_as(
            places.frame, *(aloud(_title(each), self._state(each)) for each in TROPHIES if self._has(each))
        )
        self._draw_frame(canvas, places.frame.inset(GAP_L), self.shown)

    def _draw_owner(self, canvas: Canvas, box: Box) -> None:
        profile = self._home.profiles.get(self._player)
        face, words = box.cut_right(box.h, GAP)
        canvas.portrait(portrait_of(profile), face.centre, face.h, "happy")
        name, count = words.rows(2, 0)
        canvas.text(name_of(profile), name, Style(Type.BODY, "chalk", "title", 1, elide=True))
        won = _("{count} of {all} trophies").format(
            count=self.cabinet.reached(Deed.TROPHIES), all=len(TROPHIES)
        )
        canvas.read_as(box, aloud(name_of(profile), won), news=True)
        canvas.text(won, count, Style(Type.SMALL, "chalk", "bold", 1))

    def _spot(self, form: Form, name: str, box: Box, thing: Trophy | Unlock) -> None:
        new = _("New") if thing in self._new else ""
        says = aloud(_title(thing), new, demand(thing) if thing.needed else "", self._state(thing))
        press = partial(self._press, thing)
        form.spot(Control(name, box, press, default=thing == self._first, clickable=True, label=says))
        if form.is_lit(name) and (form.shows_focus or self._pointer_has_moved):
            self.shown = thing

    def _trophy(self, canvas: Canvas, form: Form, box: Box, trophy: Trophy) -> None:
        self._spot(form, f"trophy.{trophy.id}", box, trophy)
        height = min(box.h - GAP_S, box.w * 1.15)
        if trophy in self._new:
            sunburst(canvas, (box.centre[0], box.bottom - height / 2), height, "brass_light", depth=0.3)
        show_trophy(canvas, trophy, box.at(0.5, 1), height, self._has(trophy))
        if not self._has(trophy) and (share := self._nearness(trophy)):
            _draw_bar(canvas, Box(box.x, box.bottom + 3, box.w, GAP_S).middle(box.w * 0.6), share, "gold")

    def _prize(self, canvas: Canvas, form: Form, box: Box, prize: Unlock) -> None:
        self._spot(form, f"{prize.part.name.lower()}.{prize.design or 'classic'}", box, prize)
        room = box.inset(GAP_XS + 1)
        picture = room.middle(room.h / ASPECT, room.w * ASPECT)
        if prize.part is Part.BACK:
            exhibits.show(canvas, exhibits.Back(prize.design or _CLASSIC), picture.centre, picture.w)
        else:
            furniture.swatch(canvas, picture, prize.design or _CLASSIC, GAP_S, edge="paper")
        if not self._has(prize):
            canvas.plate(picture, "night", GAP_S, 0.45)
            _draw_badge(canvas, picture.at(0.5, 0.5), "lock", "ink", "paper")
        elif self._in_use(prize):
            _draw_badge(canvas, picture.at(0.5, 0.85), "check", "gold", "ink")

    def _draw_frame(self, canvas: Canvas, room: Box, thing: Trophy | Unlock) -> None:
        picture, room = room.cut_top(room.h * _PICTURE_SHARE, GAP)
        self._draw_picture(canvas, picture, thing)
        name, room = room.cut_top(grown(canvas, _NAME_HEIGHT))
        state, deed = room.cut_bottom(grown(canvas, _STATE_HEIGHT), GAP_S)
        write(canvas, _title(thing), name, Style(Type.HEADING, "red", "title"))
        write(canvas, demand(thing) if thing.needed else _("Each game's own"), deed, Style(Type.BODY), down=0)
        canvas.plate(state, "gold" if self._has(thing) else "paper_shade")
        if not self._has(thing) and (reached := self.cabinet.reached(thing.deed)):
            _draw_bar(canvas, state, reached / thing.needed, "lime_field", track=0)
        write(canvas, self._state(thing), state.inset(GAP, 0), Style(Type.SMALL, "ink", "bold"))

    def _draw_picture(self, canvas: Canvas, box: Box, thing: Trophy | Unlock) -> None:
        if isinstance(thing, Trophy):
            canvas.plate(box, "teal_ray", GAP_S)
            if self._has(thing):
                sunburst(canvas, box.centre, min(box.w, box.h), "teal_field", depth=0.3)
            show_trophy(canvas, thing, box.at(0.5, 0.96), min(box.h * 0.92, box.w), self._has(thing))
            return
        worn = {part: self.collection.chosen(part) for part in Part} | {thing.part: thing.design}
        baize(canvas, box, worn[Part.TABLE] or _CLASSIC)
        width = min(box.w * 0.4, box.h * 0.5) * (1 if thing.part is Part.BACK else 0.55)
        exhibits.fan(canvas, [exhibits.Back(worn[Part.BACK] or _CLASSIC)] * 3, box.centre, width)


def _title(thing: Trophy | Unlock) -> str:
    if isinstance(thing, Trophy):
        return trophy_name(thing)
    template = _("Card back: {design}") if thing.part is Part.BACK else _("Table: {design}")
    return template.format(design=design_name(thing.design))


def _draw_bar(canvas: Canvas, bar: Box, share: float, colour: str, track: float = 0.7) -> None:
    if track:
        canvas.plate(bar, "night", alpha=track)
    canvas.plate(bar._replace(w=max(bar.h, bar.w * min(1, share))), colour)


def _draw_badge(canvas: Canvas, at: tuple[float, float], icon: str, plate: str, ink: str) -> None:
    badge = Box.around(at, _BADGE, _BADGE)
    canvas.plate(badge.inset(-2), ink)
    canvas.plate(badge, plate)
    canvas.icon(icon, at, _BADGE - 8, ink)

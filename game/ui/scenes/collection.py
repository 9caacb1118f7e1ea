"""The player's card backs and tables: those earned, those still to earn, and the ones in use."""

from functools import partial

import pygame

from game.match.unlocks import UNLOCKS, Feat, Part, Unlock
from game.storage.home import Home
from game.storage.players.collection import choose, collection_of, reached
from game.ui.audio import Audio
from game.ui.cast import name_of, portrait_of
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.menus.sheets import HEADING, full_page, grown, write
from game.ui.navigator import Navigator
from game.ui.rewards import demand, design_name
from game.ui.scene import Scene
from game.ui.table.painter import Painter
from game.ui.table.sprites import ASPECT, Pose, Sprite

#: What stands for each game's own back and table.
_CLASSIC = "vri"
_PREVIEW_SHARE = 0.276
_BACKS_SHARE = 0.54
_FAN = 5
_FAN_CARD = 128
_FAN_DEGREES = 13
_FAN_RADIUS = 170
_SHELF_TITLE = 32
_WORDS, _NAME_HEIGHT = 76, 28
_PLAYER_HEIGHT, _FIGURES_HEIGHT, _FIGURE_WIDTH = 64, 96, 80
_BADGE = 38


def _no_face(canvas: Canvas, card: str, size: tuple[int, int], compact: bool) -> pygame.Surface:
    raise AssertionError("the fan lies face down")


def _item_words(part: Part, design: str, locked: Unlock | None, in_use: bool) -> str:
    template = {Part.BACK: _("Card back: {design}"), Part.TABLE: _("Table: {design}")}[part]
    state = (
        _("Locked: {demand}").format(demand=demand(locked))
        if locked
        else _("In use")
        if in_use
        else _("Choose")
    )
    return f"{template.format(design=design_name(design))}. {state}"


class CollectionScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, audio: Audio) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._audio = audio
        self._player = home.settings.profile
        self._reached = {feat: reached(home, self._player, feat) for feat in Feat}
        self._fan = [Sprite() for _ in range(_FAN)]
        self._dress()

    def _dress(self) -> None:
        self.collection = collection_of(self._home, self._player)
        self._painter = Painter(_no_face, self.collection.chosen(Part.BACK) or _CLASSIC)

    def on_return(self) -> None:
        self._dress()

    def _choose(self, part: Part, unlock: Unlock | None) -> None:
        if unlock and unlock.design not in self.collection.earned:
            self._audio.play("refuse")
            return
        choose(self._home, self._player, part, unlock.design if unlock else "")
        self._dress()
        self._audio.play("flip")
        for index, sprite in enumerate(self._fan):
            sprite.wobble(_FAN // 2 - index)

    def update(self, dt: float) -> bool:
        for sprite in self._fan:
            if self._home.settings.reduced_motion:
                sprite.snap()
            else:
                sprite.update(dt)
        return any(sprite.moving for sprite in self._fan) or self._painter.refining

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Collection"), self._navigator.pop)
        preview, room = room.cut_right(room.w * _PREVIEW_SHARE, GAP_XL)
        shelves = room.cut_top(room.h * _BACKS_SHARE, GAP)
        for part, title, shelf in zip(Part, (_("Card backs"), _("Tables")), shelves, strict=True):
            head, row = shelf.cut_top(_SHELF_TITLE, GAP_S)
            write(canvas, title, head, HEADING)
            items = [None, *(unlock for unlock in UNLOCKS if unlock.part is part)]
            for unlock, box in zip(items, row.columns(len(items)), strict=True):
                self._item(canvas, form, box, part, unlock)
        self._draw_preview(canvas, preview)

    def _item(self, canvas: Canvas, form: Form, box: Box, part: Part, unlock: Unlock | None) -> None:
        design = unlock.design if unlock else ""
        name, in_use = f"{part.name.lower()}.{design or 'classic'}", design == self.collection.chosen(part)
        press = partial(self._choose, part, unlock)
        locked = unlock if design not in self.collection.earned else None
        says = _item_words(part, design, locked, in_use)
        form.spot(Control(name, box, press, default=in_use and part is Part.BACK, clickable=True, label=says))
        canvas.plate(box, "gold" if in_use else "paper_shade", 16, alpha=1 if form.is_lit(name) else 0.6)
        words, picture = box.inset(GAP).cut_bottom(grown(canvas, _WORDS), GAP_XS)
        if part is Part.BACK:
            picture = picture.middle(picture.h / ASPECT, picture.w * ASPECT)
            exhibits.show(canvas, exhibits.Back(design or _CLASSIC), picture.centre, picture.w)
        else:
            baize(canvas, picture, design or _CLASSIC)
        label, note = words.cut_top(grown(canvas, _NAME_HEIGHT))
        write(canvas, design_name(design), label, Style(Type.BODY, "ink", "title"))
        if locked:
            canvas.plate(picture, "paper_shade", 10, alpha=0.3)
            self._draw_badge(canvas, picture, "lock", "ink", "paper")
            self._draw_goal(canvas, note, locked)
        elif in_use:
            self._draw_badge(
                canvas, picture.moved(picture.w / 2 - 14, 14 - picture.h / 2), "check", "gold", "ink"
            )
            write(canvas, _("In use"), note, Style(Type.SMALL, "ink", "bold"))
        else:
            write(canvas, _("Choose"), note, Style(Type.SMALL, "ink_soft", "bold"))

    def _draw_badge(self, canvas: Canvas, over: Box, icon: str, plate: str, ink: str) -> None:
        badge = Box.around(over.centre, _BADGE, _BADGE)
        canvas.plate(badge.inset(-2), ink)
        canvas.plate(badge, plate)
        canvas.icon(icon, badge.centre, _BADGE - 12, ink)

    def _draw_goal(self, canvas: Canvas, box: Box, unlock: Unlock) -> None:
        bar, line = box.cut_bottom(7, GAP_XS)
        write(canvas, demand(unlock), line, Style(Type.FINE, "ink", "bold"))
        canvas.plate(bar, "ink", alpha=0.2)
        if share := self._reached[unlock.feat] / unlock.needed:
            canvas.plate(bar._replace(w=max(bar.h, bar.w * min(1, share))), "green")

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        baize(canvas, box, self.collection.chosen(Part.TABLE) or _CLASSIC)
        head, room = box.inset(GAP_L).cut_top(_PLAYER_HEIGHT)
        figures, room = room.cut_bottom(grown(canvas, _FIGURES_HEIGHT))
        profile = self._home.profiles.get(self._player)
        portrait, name = portrait_of(profile), name_of(profile)
        face, label = head.cut_left(head.h, GAP)
        canvas.portrait(portrait, face.centre, face.h, "happy")
        write(canvas, name, label, Style(Type.LARGE, "chalk", "title", 0, elide=True))
        for index, sprite in enumerate(self._fan):
            angle = (index - _FAN // 2) * _FAN_DEGREES / 1.5
            x, y = pygame.Vector2(0, -_FAN_RADIUS).rotate(angle) + room.centre
            sprite.aim(Pose(x, y + _FAN_RADIUS, _FAN_CARD, angle, face_up=False))
        self._painter.prepare(canvas, self._fan)
        self._painter.draw(canvas, raised=False)
        titles = {Feat.WINS: _("Matches won"), Feat.STARS: _("Stars"), Feat.RUSH: _("Best in Rush")}
        for (feat, title), row in zip(titles.items(), figures.rows(len(titles), 0), strict=True):
            count, label = row.cut_right(_FIGURE_WIDTH)
            write(canvas, title, label, Style(Type.BODY, "chalk", "bold", 0))
            write(canvas, str(self._reached[feat]), count, Style(Type.BODY, "chalk", "title", 1))

"""The tabs for the look, the sound and the way of playing."""

from functools import cache, partial
from typing import TYPE_CHECKING

import pygame

from game.match.catalogue import TITLES
from game.storage.settings import Settings
from game.ui.art.pack import load_pack, pack_names
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import LANGUAGES, _
from game.ui.menus import phrases
from game.ui.menus.choices import choice
from game.ui.menus.emblems import emblem
from game.ui.menus.exhibits import Back, ElferFace
from game.ui.menus.sheets import HEADING, NOTE, write
from game.ui.table.painter import card_pixels, matted

if TYPE_CHECKING:
    from game.ui.app import App

_LABEL_WIDTH = 330
_SWITCH_WIDTH = 400
_PACK_HEIGHT = 166
_PACK_CARD = 64
_VOLUME_CARDS = 10
_VOLUME_STEP = 100 // _VOLUME_CARDS
_VOLUME_CARD = 72
_VOLUME_HEIGHT = 124
_SPEEDS = (50, 75, 100, 150, 200, 300)


def _labelled(canvas: Canvas, row: Box, title: str, note: str = "") -> Box:
    """Returns the room for the setting's controls."""
    label, room = row.cut_left(_LABEL_WIDTH, 2 * GAP)
    if note:
        label, under = label.middle(h=TARGET + 2 * GAP).cut_top(32)
        write(canvas, note, under, NOTE, down=0)
    write(canvas, title, label, HEADING)
    return room


def _switch(app: "App", form: Form, room: Box, setting: str) -> None:
    def change(on: bool) -> None:
        app.change_settings(**{setting: on})

    row = room.cut_left(_SWITCH_WIDTH)[0].middle(h=TARGET)
    choice(form, setting, row, {False: _("Off"), True: _("On")}, getattr(app.settings, setting), change)


@cache
def _packs() -> list[str]:
    """The usual one first. Listing them reads the disk."""
    return sorted(pack_names(), key=lambda name: name != Settings().pack)


def compose_look(app: "App", canvas: Canvas, form: Form, room: Box) -> None:
    packs, room = room.cut_top(_PACK_HEIGHT, 2 * GAP)
    language, screen, motion = room.rows(3, GAP / 2)
    names = _packs()
    for name, box in zip(names, _labelled(canvas, packs, _("Cards")).columns(len(names)), strict=True):
        _pack(app, canvas, form, box, name)
    choice(
        form,
        "language",
        _labelled(canvas, language, _("Language")).middle(h=TARGET),
        {"": _("Automatic")} | LANGUAGES,
        app.settings.language,
        lambda code: app.change_settings(language=code),
    )
    _switch(app, form, _labelled(canvas, screen, _("Full screen")), "fullscreen")
    _switch(app, form, _labelled(canvas, motion, _("Less motion")), "reduced_motion")


def _pack(app: "App", canvas: Canvas, form: Form, box: Box, name: str) -> None:
    chosen = name == canvas.pack.name
    kind = Kind.PRIMARY if chosen else Kind.PLAIN
    face = form.button(f"pack.{name}", box, "", partial(app.change_settings, pack=name), kind=kind)
    label, cards = face.inset(GAP).cut_bottom(30)
    for game, place in zip(TITLES, cards.middle(5 * _PACK_CARD).columns(len(TITLES)), strict=True):
        emblem(canvas, game, place.centre, _PACK_CARD, load_pack(name))
    title = {"retro": _("Card box"), "large-print": _("Large print")}.get(name, name)
    taken = write(canvas, title, label, Style(21, font="bold"))
    if chosen:
        canvas.icon("check", (taken.x - 2 * GAP, label.centre[1]), 26)


def compose_sound(app: "App", canvas: Canvas, form: Form, room: Box) -> None:
    effects, room = room.cut_top(GAP)[1].cut_top(_VOLUME_HEIGHT, 3 * GAP)
    music, mute = room.cut_top(_VOLUME_HEIGHT, 2 * GAP)
    _volume(app, canvas, form, effects, _("Effects"), "effects_volume", "R")
    _volume(app, canvas, form, music, _("Music"), "music_volume", "B")
    _switch(app, form, _labelled(canvas, mute, _("Mute everything")), "muted")


def _volume(app: "App", canvas: Canvas, form: Form, row: Box, title: str, setting: str, colour: str) -> None:
    """A row of cards that lie face up as far as the volume goes."""
    volume = getattr(app.settings, setting)

    def set_to(level: int) -> None:
        app.change_settings(**{setting: level * _VOLUME_STEP})
        if setting == "effects_volume":
            app.audio.play("note", level - _VOLUME_CARDS // 2)

    level = round(volume / _VOLUME_STEP)
    label, cards = row.cut_left(_LABEL_WIDTH, 2 * GAP)
    stepper, label = label.inset(0, GAP).cut_bottom(TARGET)
    write(canvas, title, label, HEADING)
    stepper = stepper.cut_right(5 * GAP)[1]
    form.stepper(
        setting,
        stepper,
        phrases.percent(volume),
        lambda by: set_to(level + by),
        level > 0,
        level < _VOLUME_CARDS,
    )
    size = card_pixels(canvas, _VOLUME_CARD)
    for number, box in enumerate(cards.columns(_VOLUME_CARDS, 0), 1):
        name, card = f"{setting}.{number}", f"{colour}{number}" if number <= level else ""
        form.spot(Control(name, box, partial(set_to, number), focusable=False, clickable=True))
        art = canvas.cached(("volume", card, size), partial(_volume_card, canvas, card, size))
        lift = GAP / 2 * (bool(card) + form.is_lit(name))
        canvas.put(
            art, box.moved(0, GAP / 2 - lift).centre, alpha=1 if card and not app.settings.muted else 0.4
        )


def _volume_card(canvas: Canvas, card: str, size: tuple[int, int]) -> pygame.Surface:
    return matted((ElferFace(card) if card else Back("elfer")).render(canvas.pack, size, True))


def compose_play(app: "App", canvas: Canvas, form: Form, room: Box) -> None:
    settings = app.settings
    speed, take_back, auto_end = room.rows(3)
    note = _("How fast cards move and the computer plays.")
    choice(
        form,
        "speed",
        _labelled(canvas, speed, _("Speed"), note).middle(h=TARGET),
        {speed: phrases.percent(speed) for speed in _SPEEDS},
        settings.speed,
        lambda speed: app.change_settings(speed=speed),
    )
    note = _("Undo any move against the computer. The match counts as assisted.")
    _switch(app, form, _labelled(canvas, take_back, _("Take-back practice"), note), "take_back")
    note = _("When nothing more fits. Others then know that you hold nothing back.")
    choice(
        form,
        "auto_end",
        _labelled(canvas, auto_end, _("End turns for me"), note).middle(h=TARGET),
        {"never": _("Never"), "solo": _("When playing alone"), "always": _("Always")},
        settings.auto_end,
        lambda when: app.change_settings(auto_end=when),
    )

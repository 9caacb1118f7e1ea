"""The tabs for the look, the sound and the way of playing."""

from functools import cache, partial

import pygame

from game.match.catalogue import TITLES
from game.storage.settings import Settings
from game.ui.art.pack import load_pack, pack_names
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.baize import baize
from game.ui.menus.choices import choice
from game.ui.menus.elfer.faces import ElferFace
from game.ui.menus.emblems import emblem
from game.ui.menus.exhibits import Back
from game.ui.menus.sheets import BODY, HEADING, grown, well, write
from game.ui.menus.still_life import Arrow, Piece, Player, Row, draw_still_life
from game.ui.preferences import Preferences
from game.ui.table.matting import matted
from game.ui.table.painter import card_pixels
from game.ui.table.sprites import ASPECT
from game.words.language import LANGUAGES

_LABEL_WIDTH = 290
_PICTURE_WIDTH = 270
_PLATE_PADDING = GAP
_SIGN = 48
_PACK_LABEL = 36
_VOLUME_CARDS = 10
_VOLUME_STEP = 100 // _VOLUME_CARDS
_SPEEDS = (50, 75, 100, 150, 200, 300)


def _signed(canvas: Canvas, row: Box, icon: str, title: str) -> Box:
    """A setting's plate with its sign and name. Returns the room for its controls."""
    well(canvas, row)
    label, room = row.inset(_PLATE_PADDING, 0).cut_left(_LABEL_WIDTH - _PLATE_PADDING, GAP_L)
    sign, name = label.cut_left(_SIGN, GAP_M)
    canvas.plate(sign.middle(h=_SIGN), "teal_field")
    canvas.icon(icon, sign.centre, _SIGN * 0.6, "paper")
    canvas.read_as(name)  # The controls say it.
    write(canvas, title, name, HEADING)
    return room.middle(h=grown(canvas, TARGET)).moved(0, -2)


def _illustrated(canvas: Canvas, row: Box, pieces: list[Piece], title: str, note: str) -> Box:
    """A setting's plate with its picture, name and meaning. Returns the room for its controls."""
    well(canvas, row)
    picture, room = row.cut_left(_PICTURE_WIDTH, GAP_S)
    draw_still_life(canvas, baize(canvas, picture, "elfer").inset(GAP), [Row(pieces)])
    controls, words = room.inset(GAP_M, GAP).moved(0, -GAP / 3).cut_bottom(grown(canvas, TARGET), GAP_S)
    name, meaning = words.rows(2, 0)
    write(canvas, title, name, HEADING)
    write(canvas, note, meaning, BODY)
    return controls


def _switch(preferences: Preferences, form: Form, row: Box, setting: str, title: str) -> None:
    def change(on: bool) -> None:
        preferences.change(**{setting: on})

    labels = {False: _("Off"), True: _("On")}
    choice(form, setting, row, labels, getattr(preferences.current, setting), change, title)


def _signed_switch(
    preferences: Preferences, canvas: Canvas, form: Form, row: Box, icon: str, title: str, setting: str
) -> None:
    _switch(preferences, form, _signed(canvas, row, icon, title), setting, title)


def _plate_height(canvas: Canvas) -> float:
    return grown(canvas, TARGET + 2 * _PLATE_PADDING)


@cache
def _packs() -> list[str]:
    """The usual one first. Listing them reads the disk."""
    return sorted(pack_names(), key=lambda name: name != Settings().pack)


def compose_look(preferences: Preferences, canvas: Canvas, form: Form, room: Box) -> None:
    switches, room = room.cut_bottom(_plate_height(canvas), GAP)
    language, packs = room.cut_bottom(_plate_height(canvas), GAP_M)
    for name, box in zip(_packs(), packs.columns(len(_packs())), strict=True):
        _pack(preferences, canvas, form, box, name)
    choice(
        form,
        "language",
        _signed(canvas, language, "book", _("Language")),
        {"": _("Automatic")} | LANGUAGES,
        preferences.current.language,
        lambda code: preferences.change(language=code),
        _("Language"),
    )
    screen, motion = switches.columns(2)
    _signed_switch(preferences, canvas, form, screen, "screen", _("Full screen"), "fullscreen")
    _signed_switch(preferences, canvas, form, motion, "pause", _("Less motion"), "reduced_motion")


def _pack(preferences: Preferences, canvas: Canvas, form: Form, box: Box, name: str) -> None:
    chosen = name == canvas.pack.name
    kind = Kind.PRIMARY if chosen else Kind.PLAIN
    title = {"retro": _("Card box"), "large-print": _("Large print")}.get(name, name)
    says = phrases.aloud(_("Look"), title, chosen=chosen)
    face = form.button(f"pack.{name}", box, "", partial(preferences.change, pack=name), kind=kind, says=says)
    label, cards = face.inset(GAP).cut_bottom(grown(canvas, _PACK_LABEL), GAP_S)
    for game, place in zip(TITLES, cards.columns(len(TITLES), GAP_S), strict=True):
        cloth = baize(canvas, place, game)
        emblem(canvas, game, cloth.centre, int(min(cloth.w / 2.3, cloth.h / 1.85)), load_pack(name))
    taken = write(canvas, title, label, Style(Type.HEADING, font="title"))
    if chosen:
        canvas.icon("check", (taken.x - GAP_L, label.centre[1]), 26)


def compose_sound(preferences: Preferences, audio: Audio, canvas: Canvas, form: Form, room: Box) -> None:
    mute, room = room.cut_bottom(_plate_height(canvas), GAP)
    effects, music = room.rows(2)
    _volume(preferences, audio, canvas, form, effects, _("Effects"), "effects_volume", "R")
    _volume(preferences, audio, canvas, form, music, _("Music"), "music_volume", "B")
    _signed_switch(preferences, canvas, form, mute, "mute", _("Mute everything"), "muted")


def _volume(
    preferences: Preferences,
    audio: Audio,
    canvas: Canvas,
    form: Form,
    row: Box,
    title: str,
    setting: str,
    colour: str,
) -> None:
    """A row of cards that lie face up as far as the volume goes."""
    volume = getattr(preferences.current, setting)

    def set_to(level: int) -> None:
        preferences.change(**{setting: level * _VOLUME_STEP})
        if setting == "effects_volume":
            audio.play("note", level - _VOLUME_CARDS // 2)

    level, says = round(volume / _VOLUME_STEP), _("{sound} volume").format(sound=title)
    well(canvas, row)
    label, cards = row.cut_left(_LABEL_WIDTH, GAP_L)
    cards = baize(canvas, cards, "elfer").inset(GAP)
    label, stepper = label.inset(GAP, 0).moved(GAP, 0).middle(h=2 * TARGET).rows(2, 0)
    canvas.read_as(label)
    write(canvas, title, label, HEADING._replace(size=Type.LARGE, align=0.5))
    form.stepper(
        setting,
        stepper,
        phrases.percent(volume),
        lambda by: set_to(level + by),
        level > 0,
        level < _VOLUME_CARDS,
        says,
    )
    width = min(cards.w / _VOLUME_CARDS - GAP_S, (cards.h - GAP) / ASPECT)
    # The row climbs as far as there is room, like the wedge on a volume knob.
    size, climb = card_pixels(canvas, width), (cards.h - GAP - width * ASPECT) * 0.8
    for number, box in enumerate(cards.columns(_VOLUME_CARDS, 0), 1):
        name, card = f"{setting}.{number}", f"{colour}{number}" if number <= level else ""
        told = phrases.aloud(says, phrases.percent(number * _VOLUME_STEP), chosen=number == level)
        form.spot(Control(name, box, partial(set_to, number), focusable=False, clickable=True, label=told))
        art = canvas.cached(("volume", card, size), partial(_volume_card, canvas, card, size))
        lift = GAP_S * (bool(card) + form.is_lit(name)) + climb * ((number - 0.5) / _VOLUME_CARDS - 0.5)
        canvas.put(
            art, box.moved(0, GAP_S - lift).centre, alpha=1 if card and not preferences.current.muted else 0.4
        )


def _volume_card(canvas: Canvas, card: str, size: tuple[int, int]) -> pygame.Surface:
    return matted((ElferFace(card) if card else Back("elfer")).render(canvas.pack, size, True))


def compose_play(preferences: Preferences, canvas: Canvas, form: Form, room: Box) -> None:
    settings = preferences.current
    switches, room = room.cut_bottom(_plate_height(canvas), GAP)
    speed, room = room.cut_top(_plate_height(canvas), GAP)
    take_back, auto_end = room.rows(2)
    choice(
        form,
        "speed",
        _signed(canvas, speed, "last", _("Speed")),
        {speed: phrases.percent(speed) for speed in _SPEEDS},
        settings.speed,
        lambda speed: preferences.change(speed=speed),
        _("Speed"),
    )
    note = _("Undo any move against the computer. The match counts as assisted.")
    regret: list[Piece] = [ElferFace("R12"), Arrow(), Player("nils", "worried")]
    title = _("Take-back practice")
    _switch(preferences, form, _illustrated(canvas, take_back, regret, title, note), "take_back", title)
    note = _("When nothing more fits. Others then know that you hold nothing back.")
    choice(
        form,
        "auto_end",
        _illustrated(
            canvas, auto_end, [Player("liesl"), Arrow(), Player("otto", "happy")], _("End turns for me"), note
        ),
        {"never": _("Never"), "solo": _("When playing alone"), "always": _("Always")},
        settings.auto_end,
        lambda when: preferences.change(auto_end=when),
        _("End turns for me"),
    )
    auto_play, talk = switches.columns(2)
    _signed_switch(preferences, canvas, form, auto_play, "play", _("Play forced turns"), "auto_play")
    _signed_switch(preferences, canvas, form, talk, "computer", _("Rivals talk"), "table_talk")

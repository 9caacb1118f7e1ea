"""The first win over a rival: the crown changes heads, and the rival has a word to say."""

import math

from game.match.casting import CHAMPION
from game.match.rating import ladder
from game.match.talk.occasions import Occasion, Remark
from game.play.honours import FirstWin
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.menus.baize import baize, label
from game.ui.menus.sheets import write
from game.ui.menus.sunburst import sunburst
from game.ui.table.client import TableClient
from game.words.talk import remarked
from game.words.text import Text

_LADDER, _NAME, _STAR = 56, 42, 30
#: As shares of the cloth's height.
_WINNER, _RIVAL, _CROWN = 0.52, 0.42, 0.22
_TAKE_OFF, _LANDING, _WORDS, _SECONDS = 0.7, 1.5, 2.1, 2.2
_ARC = 24
_SPARKS, _SPARK_SECONDS = 14, 0.7


class RivalBeaten:
    def __init__(self, client: TableClient, win: FirstWin) -> None:
        self._stage, self._game, self._win = client.stage, client.rules.name, win
        self._winner, self._rival = (client.latest.terms.seats[seat] for seat in (win.winner, win.rival))
        self._clock = 0.0

    def headline(self) -> Text:
        voice = self._stage.voice
        if self._rival.portrait == CHAMPION.id:
            wording = _("You have beaten the master!"), _("{name} has beaten the master!")
        else:
            wording = _("Your first win over {rival}!"), _("{name} beats {rival} for the first time!")
        return voice.say(self._win.winner, *wording, rival=voice.name(self._win.rival))

    def update(self, dt: float) -> bool:
        before, self._clock = self._clock, self._clock + dt
        for at, cue in ((_TAKE_OFF, "twist"), (_LANDING, "match_won")):
            if before < at <= self._clock:
                self._stage.kit.audio.play(cue)
        return before < _SECONDS

    def skip(self) -> None:
        self._clock = _SECONDS

    def draw(self, canvas: Canvas, room: Box) -> None:
        row, room = room.cut_bottom(_LADDER, GAP)
        cloth, crowned = baize(canvas, room, self._game), self._clock >= _LANDING
        winner, rival = cloth.at(0.2, 0.52), cloth.at(0.85, 0.57)
        if crowned:
            sunburst(canvas, winner, cloth.h * 0.9, "red_field", depth=0.3)
            sunburst(canvas, winner, cloth.h * 0.72, "gold", depth=0.2)
        moods = ("happy", "worried") if crowned else ("thinking", "calm")
        pairs = zip((self._winner, self._rival), (winner, rival), (_WINNER, _RIVAL), moods, strict=True)
        for seat, at, share, mood in pairs:
            canvas.portrait(seat.portrait, at, cloth.h * share, mood)
            slip = Box.around((at[0], cloth.bottom - GAP - _NAME / 2), cloth.w * 0.26, _NAME)
            label(canvas, seat.name, slip, Style(Type.HEADING, font="title", elide=True))
        along = min(1, max(0, (self._clock - _TAKE_OFF) / (_LANDING - _TAKE_OFF)))
        along = (1 - math.cos(math.pi * along)) / 2
        x = rival[0] + (winner[0] - rival[0]) * along
        y = cloth.at(0, 0.3 - 0.11 * along)[1] - _ARC * math.sin(math.pi * along)
        for ink, drop in (("ink", GAP_S), ("brass_light", 0)):
            canvas.icon("crown", (x, y + drop), cloth.h * _CROWN, ink)
        if 0 <= (flown := (self._clock - _LANDING) / _SPARK_SECONDS) < 0.99:
            for turn in (math.tau * index / _SPARKS for index in range(_SPARKS)):
                reach = cloth.h * (0.35 + 0.3 * math.sqrt(flown))
                at = winner[0] + reach * math.cos(turn), winner[1] + reach * math.sin(turn)
                canvas.icon("star", at, _STAR, "gold")
        if self._clock >= _WORDS:
            self._draw_words(canvas, Box.around(cloth.at(0.565, 0.5), cloth.w * 0.38, cloth.h * 0.5))
        self._draw_ladder(canvas, row, crowned)

    def in_words(self) -> str:
        return f"{self._rival.name}: {self._words()}"

    def _words(self) -> str:
        return remarked(
            current_language(), Remark(self._win.rival, self._rival.portrait, Occasion.DETHRONED, 0)
        )

    def _draw_words(self, canvas: Canvas, bubble: Box) -> None:
        canvas.icon("play", (bubble.right + GAP_S, bubble.centre[1]), _NAME, "paper")
        canvas.plate(bubble, "paper", GAP_L)
        write(canvas, self._words(), bubble.inset(GAP_L, GAP), Style(Type.LARGE, "ink", "bold"))

    def _draw_ladder(self, canvas: Canvas, row: Box, crowned: bool) -> None:
        """The cast along a line, with a star for each who has been beaten. Nothing here can be pressed."""
        members = ladder(self._game)
        steps = row.columns(len(members), 0)
        canvas.plate(row.middle(row.w - steps[0].w, GAP_S), "paper_edge")
        for member, step in zip(members, steps, strict=True):
            beaten = member.id in self._win.beaten and (crowned or member.id != self._rival.portrait)
            if beaten:
                sunburst(canvas, step.centre, _LADDER + GAP_S, "red_field", depth=0.14)
            canvas.portrait(member.id, step.centre, _LADDER - GAP)
            if beaten:
                canvas.icon("star", step.at(0.75, 0.8), _STAR, "ink")
                canvas.icon("star", step.at(0.75, 0.8), _STAR * 0.75, "gold")

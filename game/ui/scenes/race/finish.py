"""After a race: the podium, everyone's score, and who is ready for the next."""

from game.play.race import Race
from game.ui.audio import Audio
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.podium import Placed, Podium
from game.ui.scenes.race.field import draw_entrant, tiles_for
from game.web.races import Races

_STEPS, _MOST_STEPS, _MOST_NAMED = 3, 5, 2
#: With more people than this, their cards take the larger part of the sheet.
_FEW = 12
_LINE, _TICK = 34, 22


class Finish:
    def __init__(self, race: Race, audio: Audio) -> None:
        self._racers = racers = race.racers
        best = [racer for racer in racers if racer.place <= _STEPS and racer.shown][:_MOST_STEPS]
        placed = [Placed(each.seat.name, each.seat.portrait, each.place, str(each.shown)) for each in best]
        self.podium = Podium(placed, audio) if placed else None

    @property
    def headline(self) -> str:
        names = [racer.seat.name for racer in self._racers if racer.place == 1 and racer.shown]
        if not 0 < len(names) <= _MOST_NAMED:
            return _("Time is up.")
        template = _("{names} share the win!") if len(names) > 1 else _("{names} wins the Rush!")
        return template.format(names=" & ".join(names))

    def draw(self, canvas: Canvas, room: Box, races: Races) -> None:
        stand, table = room.cut_left(room.w * (0.6 if len(races.named) <= _FEW else 0.33), GAP_L)
        honour, stand = stand.cut_bottom(_LINE, GAP)
        if self.podium:
            self.podium.draw(canvas, stand)
        canvas.text(self._honour(), honour, Style(Type.BODY, "red", "title", elide=True))
        state = self, table, [(guest.person, guest.ready, guest.present) for guest in races.named]
        canvas.unchanged("field", state, lambda: self._draw_field(canvas, table, races), may_lag=True)

    def _draw_field(self, canvas: Canvas, table: Box, races: Races) -> None:
        guests = races.named
        note, cards = baize(canvas, table, "vri").inset(GAP).cut_bottom(_LINE, GAP_S)
        for guest, tile in zip(guests, tiles_for(cards, len(guests)), strict=True):
            assert guest.person is not None
            racer = races.racer_of(guest)
            ink = "gold" if guest.ready else "paper" if guest.present else "paper_edge"
            score = _("New") if racer is None else "" if races.hides_scores else str(racer.shown)
            draw_entrant(canvas, tile, guest.person, score, ink)
            canvas.read_as(tile, aloud(guest.person.name, score))
            if guest.ready:
                size = max(_TICK, tile.h / 2) if len(guests) <= _FEW else _TICK
                canvas.icon("check", (tile.right - size * 0.6, tile.bottom - size * 0.55), size)
        present = [guest.ready for guest in guests if guest.present]
        words = _("{ready} of {count} are ready").format(ready=sum(present), count=len(present))
        canvas.text(words, note, Style(Type.BODY, "chalk", "bold"))

    def _honour(self) -> str:
        """The highest place that anyone has won in the top ten."""
        racer = next((racer for racer in self._racers if racer.top_ten), None)
        if racer is None:
            return ""
        words = _("A new high score!") if racer.top_ten == 1 else _("Place {place} in the top ten!")
        return f"{racer.seat.name}: {words.format(place=racer.top_ten)}"

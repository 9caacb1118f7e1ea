"""The end of a season: its podium, and then promotion, the title, or a kind word and the stamps."""

from collections.abc import Mapping
from functools import partial

from game.match.cup.season import LEAGUE_DAYS, PLAYER, STAMPS, TOP_ROOM, Outcome, Season
from game.match.seats import Seat
from game.play.cup import close_season
from game.storage.home import Home
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Touch
from game.ui.input.form import Form, Kind
from game.ui.language import _, ngettext
from game.ui.menus.baize import baize, label
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.podium import Placed, Podium
from game.ui.menus.sheets import celebration, write
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.cup.house import draw_stamps
from game.ui.scenes.cup.wording import room_name

_SIZE = (1080, 500)
_WORDS, _SLIP = 76, 42
_PRIZE_SHARE = 0.4
_BURSTS = ((0.5, 0.42), (0.25, 0.3), (0.75, 0.35), (0.5, 0.25))
_BURST_SECONDS = 0.35


class Ceremony(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        audio: Audio,
        game: str,
        season: Season,
        seats: Mapping[int, Seat],
    ) -> None:
        super().__init__()
        self._navigator, self._home, self._audio = navigator, home, audio
        self._game, self._season, self._seats = game, season, seats
        assert season.outcome is not None
        self.outcome = season.outcome
        places = enumerate((seats[who] for who in season.places()), 1)
        self._podium = Podium([Placed(seat.name, seat.portrait, place) for place, seat in places], audio)
        #: From the moment at which the podium stands.
        self._clock = -self._podium.seconds
        self._end = len(_BURSTS) * _BURST_SECONDS + GLITTER_SECONDS

    def update(self, dt: float) -> bool:
        if self._home.settings.reduced_motion:
            self._pass(self._end - self._clock)
        moving = self._clock < self._end
        self._pass(dt)
        return moving

    def _pass(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        self._podium.update(seconds)
        if before < 0 <= self._clock:
            self._audio.play("place" if self.outcome is Outcome.STAYS else "match_won")

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._pass(max(0, -self._clock))

    def compose(self, canvas: Canvas, form: Form) -> None:
        buttons, room = celebration(canvas, self._headline(), *_SIZE).cut_bottom(TARGET, GAP)
        words, room = room.cut_bottom(_WORDS, GAP_S)
        prize, podium = room.cut_right(room.w * _PRIZE_SHARE, GAP_M)
        canvas.read_as(words, self._words(), news=True)
        canvas.read_as(prize)
        self._podium.draw(canvas, baize(canvas, podium, self._game))
        cloth = baize(canvas, prize, "menu")
        if self._clock >= 0:
            self._draw_prize(canvas, cloth)
        else:
            canvas.render_ahead(partial(self._draw_prize, canvas, cloth))
        write(canvas, self._words(), words, Style(Type.HEADING, font="bold"))
        leave, onward = buttons.cut_left(buttons.w / 3, GAP)
        enough = partial(self._close, and_leave=True)
        form.button("leave", leave, _("Enough for today"), enough, icon="back", shortcut=Action.BACK)
        text = _("Up the stairs!") if self.outcome.promotes else _("Next season")
        form.button("onward", onward, text, self._close, kind=Kind.PRIMARY, icon="play", default=True)

    def _close(self, and_leave: bool = False) -> None:
        close_season(self._home, self._seats[PLAYER].profile, self._game, self._season)
        (self._navigator.to_arcade if and_leave else self._navigator.pop)()

    def _draw_prize(self, canvas: Canvas, cloth: Box) -> None:
        season, at, size = self._season, cloth.at(0.5, 0.43), cloth.h * 0.8
        slip = cloth.inset(GAP).cut_bottom(_SLIP)[0]
        if self.outcome is not Outcome.STAYS:
            sunburst(canvas, at, size, "red_field", depth=0.3)
            sunburst(canvas, at, size * 0.8, "paper" if self.outcome is Outcome.TITLE else "gold", depth=0.2)
        if self.outcome is Outcome.STAYS and season.room == TOP_ROOM:
            assert season.champion is not None
            canvas.portrait(self._seats[season.champion].portrait, at, size * 0.7, "happy")
            caption = _("Until next season!")
        elif self.outcome in (Outcome.STAYS, Outcome.FULL_CARD):
            self._draw_card(canvas, Box.around(at, cloth.w - 2 * GAP_L, size * 0.56))
            caption = room_name(season.next_room) if self.outcome.promotes else _("Your stamps stay")
        else:
            is_title = self.outcome is Outcome.TITLE
            pixels = canvas.px(size * 0.7), canvas.px(size * 0.7)
            make = partial(canvas.pack.picture, "props/cup" if is_title else "props/key", pixels)
            canvas.put(canvas.cached(("cup prize", is_title, pixels), make), at)
            caption = self._seats[PLAYER].name if is_title else room_name(season.next_room)
        label(canvas, caption, slip, Style(Type.HEADING, font="title", elide=True))
        if self.outcome is not Outcome.STAYS:
            for index, shares in enumerate(_BURSTS):
                glitter(canvas, cloth.at(*shares), self._clock - index * _BURST_SECONDS, size * 0.7)

    def _draw_card(self, canvas: Canvas, card: Box) -> None:
        canvas.plate(card.moved(0, GAP_S), "night", GAP_M, 0.5)
        canvas.plate(card, "paper", GAP_M)
        canvas.plate(card.inset(GAP_S), "red_field", GAP, line=1.5)
        head, row = card.inset(GAP_M).rows(2, 0)
        face, name = head.cut_left(head.h, GAP)
        canvas.portrait(self._seats[PLAYER].portrait, face.centre, face.h - GAP_S, "happy")
        canvas.text(self._seats[PLAYER].name, name, Style(Type.HEADING, "red", "title", 0, elide=True))
        draw_stamps(canvas, row, self._season.stamps)

    def _headline(self) -> str:
        if self.outcome is Outcome.TITLE:
            return _("You are the club's champion!")
        if self.outcome.promotes:
            return _("Promoted!")
        return _("So close!") if self._season.in_final else _("The season is over")

    def _words(self) -> str:
        season = self._season
        rival = self._seats[season.opponent_on(LEAGUE_DAYS)].name
        if self.outcome is Outcome.TITLE:
            return _("{name} hands you the cup, and wants it back next season.").format(name=rival)
        if self.outcome is Outcome.WON_FINAL:
            return _("You have won the final, and {name} hands you the key to upstairs.").format(name=rival)
        if self.outcome is Outcome.FULL_CARD:
            return _("Your card has five stamps. They are waiting for you upstairs.")
        if season.room == TOP_ROOM:
            return _("You keep your place among the club's best. New cards, new luck!")
        missing = STAMPS - season.stamps
        return ngettext(
            "Nobody goes down. {count} more stamp, and you move up.",
            "Nobody goes down. {count} more stamps or a won final, and you move up.",
            missing,
        ).format(count=missing)

"""What lies over the table when a round is over: its scores, and after the last the match's ceremony."""

import math
from collections.abc import Callable
from copy import copy
from functools import partial
from itertools import product
from typing import NamedTuple

from game.match.catalogue import TITLES
from game.match.evening import is_worth_a_podium, match_places
from game.match.rematch import rematch
from game.play.messages import Stake
from game.play.requests import NextRound
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.menus.ahead import Ahead
from game.ui.menus.buttons import MenuEntry
from game.ui.menus.phrases import deal_number, round_of
from game.ui.menus.sheets import banner, celebration, grown, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.scenes.results.awards import Awards
from game.ui.scenes.results.rating import RATING_WIDTH, RatingCount
from game.ui.scenes.results.rival import RivalBeaten
from game.ui.scenes.results.scores import Scores
from game.ui.scenes.results.tabs import TAB_WIDTH, page_tabs
from game.ui.table.cascade import Cascade
from game.ui.table.client import TableClient
from game.words.cries import who_won, why_won
from game.words.text import DOT, Text, joined

_WIDTH = 900
_CEREMONY = (1120.0, 374.0)
_NOTE = 72
_LOOK_BACK_WIDTH = 220
_FANFARE_HEIGHT = 110
_WINNER = 170
#: From one winner's portrait to the next, and up from the banner's edge, as shares of a portrait.
_WINNER_STEP, _WINNER_RISE = 0.8, 0.36
_HOP, _HOP_RATE = 14, 6
_FANFARE_SECONDS = 2.4
#: For so long the counted scores can be read, before the ceremony takes their place.
_READING_SECONDS = 1.3
#: By then the scene has come to rest, and frames have time to spare.
_RISEN_SECONDS = 0.25

_Page = Scores | Awards | RivalBeaten


class Series(NamedTuple):
    """Of a match that is one of several, and so has no rematch."""

    match_name: str
    #: What its result means, where that is more than who has won a match.
    headline: Text
    onward_label: str
    onward: Callable[[], object]


class ResultsScene(Scene):
    overlay = True
    pauses_phones = False

    def __init__(
        self,
        navigator: Navigator,
        client: TableClient,
        leave: Callable[[], object],
        series: Series | None = None,
    ) -> None:
        """`leave` leads away from a match that is not over."""
        super().__init__()
        self._navigator, self._leave, self._series = navigator, leave, series
        self._own_headline = series.headline if series else ""
        self._client = client
        self._kit = kit = client.stage.kit
        self._view = view = client.view
        self._terms, ending = client.latest.terms, client.latest.round_end
        assert ending is not None
        self._record, self._honours = client.finished_record(), client.honours
        self._deal_number = ending.deal_number
        self._over = view.winners is not None
        self._winners = view.winners or view.results[-1].winners
        places = view.results[-1].places
        if self._over:
            places = match_places(view.results, view.rules.totals(view.results), self._winners)
        self._scores = Scores(client, places)
        self._pages: dict[str, _Page] = {"scores": self._scores}
        if self._over:
            self._pages["awards"] = Awards(client, places, self._record, self._honours.evening)
        if first_win := self._honours.first_win:
            self._scores.skip()
            self._pages = {"first-win": RivalBeaten(client, first_win), **self._pages}
        change = client.rating_change if self._over else None
        self._rating = RatingCount(change, self._terms.stake, kit.audio) if change else None
        self._shown = next(iter(self._pages))
        #: Until the page turns from the scores to the ceremony by itself.
        self._reading = _READING_SECONDS if self._over and not first_win else None
        people = (*client.people, *client.phones.seats)
        won = not people or any(seat in people for seat in self._winners)
        is_draw = len(self._winners) == len(places)
        self._cascade = None
        if won and not is_draw and not kit.preferences.current.reduced_motion:
            self._cascade = Cascade(kit.display.canvas.box, view.rules.cards)
        #: Negative while the cascade has the window to itself.
        self._clock = -_FANFARE_SECONDS if self._cascade else 0.0
        self._moving = True
        self._ahead, self._age = Ahead(), 0.0
        #: The fanfare is to end as soon as it can.
        self._hurried = False
        kit.audio.play(
            "round_lost" if not won else "match_won" if self._over and not is_draw else "round_won"
        )

    @property
    def _page(self) -> _Page:
        return self._pages[self._shown]

    @property
    def counting(self) -> bool:
        """Whether the result is still to come, so that a press only hurries it."""
        return self._clock < 0 or self._scores.counting

    @property
    def _page_is_unready(self) -> bool:
        """The fanfare waits for a first win's beginning and end, whose portraits are the largest."""
        return self._clock < 0 and self._honours.first_win is not None and self._ahead.done < 2

    def update(self, dt: float) -> bool:
        if self._client.phones.all_ready and not self.counting:
            if self._over:
                self._play_again(same_deal=False)
            else:
                self._next_round()
            return True
        paced = dt * self._kit.preferences.current.speed / 100
        self._age += dt
        if self._clock + paced >= 0 and self._page_is_unready:
            self._clock -= math.pi / _HOP_RATE  # One more hop.
        self._clock += paced
        if self._hurried and not self._page_is_unready:
            self._clock = max(0, self._clock)
        if self._kit.preferences.current.reduced_motion or self._kit.display.speaker.on:
            self._skip()
        self._moving = self._clock < 0 or self._page.update(paced)
        if self._reading is not None and not self._moving:
            self._moving, self._reading = True, self._reading - paced
            if self._reading <= 0:
                self._show("awards")
        if self._rating and not self.counting:
            self._moving |= self._rating.update(paced)
        if self._cascade and not self._cascade.update(dt):
            self._cascade = None
        return self._moving or self._cascade is not None

    def _show(self, page: str) -> None:
        self._page.skip()
        self._shown, self._reading = page, None

    def _skip(self) -> None:
        if self._page_is_unready and not (
            self._kit.preferences.current.reduced_motion or self._kit.display.speaker.on
        ):
            self._hurried = True
            return
        if self._rating and (not self.counting or self._kit.preferences.current.reduced_motion):
            self._rating.skip()
        if self._reading is not None:
            self._show("awards")
        if self._clock >= 0 or not self._honours.first_win or self._kit.preferences.current.reduced_motion:
            self._page.skip()
        self._clock = max(0, self._clock)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._skip()

    def on_press(self, press: Press) -> bool:
        # Once the result stands, one more match is one press away, also in the middle of the ceremony.
        hurries = (Action.BACK, Action.REVEAL, *([Action.CONFIRM] if self.counting else []))
        if skips := (self.counting or self._moving) and press.down and press.action in hurries:
            self._skip()
        return skips

    def script(self, drawn: Script) -> Script:
        """All its pages at once, as they will stand in the end."""
        people, reason = self._client.people, self._reason()
        news: list[Text] = [reason, *self._scores.lines(), self._rating.in_words() if self._rating else ""]
        details: list[Text] = []
        if isinstance(rival := self._pages.get("first-win"), RivalBeaten):
            news += [rival.headline(), rival.in_words()]
        if isinstance(awards := self._pages.get("awards"), Awards):
            news += awards.won_by(people)
            details += [*awards.won_by(set(range(len(self._terms.seats))) - set(people)), awards.evening()]
        details += [*self._scores.hands_left(), self._footnote()]
        return Script(self._headline(), [*news, self._client.phones.readiness], details)

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self._cascade:
            self._cascade.draw(canvas, self._client.stage.painter)
        if self._clock < 0:
            self._draw_fanfare(canvas)
        else:
            self._compose_sheet(canvas, form, self._page)
        if self._age > _RISEN_SECONDS and self._moving and not self._ahead.finished:
            looks = product(self._pages.values(), (False, True))
            self._ahead.work(canvas, [partial(self._draw_unseen, canvas, form, *look) for look in looks])
        else:
            self._ahead.keep(canvas)

    def _draw_unseen(self, canvas: Canvas, form: Form, page: _Page, at_its_end: bool) -> None:
        if at_its_end:
            page = copy(page)
            page.skip()
        form.only_draw(partial(self._compose_sheet, canvas, form, page))

    def _compose_sheet(self, canvas: Canvas, form: Form, page: _Page) -> None:
        headline = self._own_headline or (
            page.headline() if isinstance(page, RivalBeaten) else self._headline()
        )
        if self._over:
            width, height = _CEREMONY[0], grown(canvas, _CEREMONY[1]) + 3 * TARGET + 2 * GAP
        else:
            width, height = grown(canvas, _WIDTH), self._scores.height(canvas) + _NOTE + TARGET + GAP
        onward, room = celebration(canvas, headline, width, height).cut_bottom(TARGET, GAP)
        back, room = room.cut_bottom(TARGET if self._over else _NOTE)
        note = back.inset(_LOOK_BACK_WIDTH + GAP, 0)
        if self._over:
            tabs, room = room.cut_bottom(TARGET + GAP_S, GAP_S)
            tabs, note = tabs.cut_top(TARGET)[0].cut_left(len(self._pages) * TAB_WIDTH, GAP_L)
            names = {"first-win": _("First win"), "scores": _("Scores"), "awards": _("Awards")}
            shown = next(key for key, other in self._pages.items() if type(other) is type(page))
            page_tabs(canvas, form, tabs, {key: names[key] for key in self._pages}, shown, self._show)
        if self._rating:
            slate, back = back.cut_right(RATING_WIDTH, GAP)
            self._rating.draw(canvas, slate)
        page.draw(canvas, room)
        if reason := self._reason():
            write(canvas, joined((reason, self._footnote()), DOT), note, Style(Type.BODY, "red", "bold"))
        else:
            write(canvas, self._footnote(), note, Style(Type.BODY, "ink_soft"))
        (self._match_buttons if self._over else self._round_buttons)(form, back, onward)

    def _reason(self) -> Text:
        return why_won(current_language(), self._client.stage.voice, self._view)

    def _draw_fanfare(self, canvas: Canvas) -> None:
        room = Box.around(canvas.box.centre, _WIDTH, _FANFARE_HEIGHT)
        for index, seat in enumerate(self._winners):
            across = (index - (len(self._winners) - 1) / 2) * _WINNER * _WINNER_STEP
            hop = abs(math.sin(self._clock * _HOP_RATE + index)) * _HOP
            at = room.centre[0] + across, room.y - _WINNER * _WINNER_RISE - hop
            canvas.portrait(self._terms.seats[seat].portrait, at, _WINNER, "happy")
        banner(canvas, self._headline(), room)

    def _headline(self) -> Text:
        return self._own_headline or who_won(
            current_language(), self._client.stage.voice, self._winners, self._over
        )

    def _footnote(self) -> Text:
        notes = [self._series.match_name] if self._series else []
        # The view of a match that was settled early knows only the rounds that were played.
        notes.append(round_of(self._view.round_number, self._client.rules.rounds))
        if self._deal_number is not None:
            notes.append(deal_number(self._deal_number))
        if self._terms.assisted:
            notes.append(_("Assisted"))
        if self._terms.stake is Stake.GIVEN_UP and not self._rating:
            notes.append(_("Helped, so rated as lost"))
        elif self._terms.stake is Stake.NONE and self._over and len(self._client.people) == 1:
            notes.append(_("Not rated"))
        if readiness := self._client.phones.readiness:
            notes.append(readiness)
        return joined(notes, DOT)

    def _round_buttons(self, form: Form, back: Box, row: Box) -> None:
        navigator = self._navigator
        if look := self._client.stage.presenter.look_back(navigator, self._record):
            box = back.cut_left(_LOOK_BACK_WIDTH)[0].middle(h=TARGET)
            form.button(look.name, box, look.label, look.open, icon="eye")
        leave, review, onward = row.columns(3)
        form.button("leave", leave, _("Save and leave"), self._leave)
        form.button("review", review, _("Review"), partial(navigator.review, self._record), icon="chart")
        form.button("next-round", onward, _("Next round"), self._next_round, kind=Kind.PRIMARY, default=True)

    def _match_buttons(self, form: Form, back: Box, onward: Box) -> None:
        navigator, record = self._navigator, self._record
        looks: list[MenuEntry] = [
            ("review", _("Review"), "chart", partial(navigator.review, record)),
            ("same-deal", _("Same deal again"), "undo", partial(self._play_again, same_deal=True)),
        ]
        if look := self._client.stage.presenter.look_back(navigator, record):
            looks.insert(1, (look.name, look.label, "eye", look.open))
        ways: list[MenuEntry] = [("leave", _("Title screen"), "", navigator.to_title)]
        if self._series:
            del looks[-1]
        elif self._rating:
            ways.append(("rivals", _("Rivals"), "person", partial(navigator.to_rivals, record.game)))
        if is_worth_a_podium(self._honours.evening) and not self._series:
            ways.append(("end-evening", _("End the evening"), "crown", navigator.end_evening))
        for game, title in TITLES.items():
            if game != record.game and not self._series:
                switch = partial(navigator.switch_game, game, record)
                ways.append((f"switch.{game}", _("Play {title}").format(title=title), "swap", switch))
        *others, last = onward.columns(len(ways) + 1)
        for (name, label, icon, press), box in zip(
            looks + ways, back.columns(len(looks)) + others, strict=True
        ):
            form.button(name, box, label, press, icon=icon)
        if self._series:
            name, label, press = "onward", self._series.onward_label, self._series.onward
        else:
            name, label, press = "rematch", _("Rematch"), partial(self._play_again, same_deal=False)
        form.button(name, last, label, press, kind=Kind.PRIMARY, icon="play", default=True)

    def _play_again(self, same_deal: bool) -> None:
        self._navigator.start_match(rematch(self._record, same_deal))

    def _next_round(self) -> None:
        self._client.take_news()
        self._client.send(NextRound())
        self._navigator.pop()

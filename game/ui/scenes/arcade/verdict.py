"""The end of a level: its stars, one by one, and where to go next."""

import math
from functools import partial

from game.ai.worker import Worker
from game.match import daily
from game.match.levels.judging import Status
from game.match.levels.level import PLAYER, Level
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.collection import collection_of
from game.storage.players.progress import Progress, progress_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form
from game.ui.language import _, language
from game.ui.menus.buttons import MenuEntry, ways_on
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import celebration, dialog, well
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import breakdown, stars
from game.ui.scenes.arcade.par import Comparison
from game.ui.scenes.arcade.purse import Purse
from game.ui.table.cascade import Cascade
from game.ui.table.client import TableClient
from game.words import goals
from game.words.text import DOT, Text, joined

_WIDTH = 920
_STAR = 104
_STARS_HEIGHT = 210
#: A daily deal's stars lie flat, to leave room for its score.
_FLAT_STAR, _FLAT_STARS_HEIGHT, _BREAKDOWN_HEIGHT = 64, 104, 250
_PURSE_HEIGHT = 64
_CARD_RADIUS = 16
_COUNT_HEIGHT = 28
_COUNT = Style(Type.SMALL, "paper", "bold")
_LEAD_SECONDS = 0.2
_SCORE_PLACE = (0.93, 0.5)
_SEATS_HEIGHT = 52
_SEAT_WIDTH = 200
_CROWN_WIDTH = 24
_NAME = Style(Type.SMALL, font="title", align=0, elide=True)
_STANDING = Style(Type.SMALL, "ink_soft", align=0)
_NOTE_HEIGHT, _CHEER_HEIGHT = 78, 48
_STAR_SECONDS = 0.55
_POP_SECONDS = 0.3
#: A star grows by this many steps, each of which is a picture to cache.
_POP_STEPS = 5


class VerdictScene(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        worker: Worker,
        before: Progress,
        client: TableClient,
        level: Level,
    ) -> None:
        """`before` is the player's progress as the level began."""
        super().__init__()
        standing, self._kit = client.latest.level, client.stage.kit
        assert standing is not None
        self._navigator, self._client, self._level = navigator, client, level
        self._outcome, self._first_try = standing.progress, standing.first_try
        self._hinted = standing.hinted
        self._record = client.finished_record()
        self._won = self._outcome.status is Status.WON
        profile, score = client.seats[PLAYER].profile, standing.score
        self._comparison = None if score is None else Comparison(home, worker, profile, level, score)
        levels = tour(level.tour)
        self._leads = daily.leads(client.view.results) if self._comparison else ()
        progress = progress_of(home, profile)
        gained = progress.stars(level) - before.stars(level) if profile == home.settings.profile else 0
        self._purse = Purse(sum(progress.best.values()), gained, collection_of(home, profile))
        ids = [each.id for each in progress.unlocked(levels)]
        self._next = levels[ids.index(level.id) + 1] if level.id in ids[:-1] else None
        self._finale = self._won and bool(levels) and level.id == levels[-1].id
        lively = self._won and not self._kit.preferences.current.reduced_motion
        self._cascade = Cascade(self._kit.display.canvas.box, client.rules.cards) if lively else None
        self._clock = 0.0
        self._awarded = self._added = 0
        self._kit.audio.play("match_won" if self._won else "round_lost")

    @property
    def _stars_end(self) -> float:
        return self._outcome.star_count * _STAR_SECONDS + _POP_SECONDS

    @property
    def _end(self) -> float:
        return self._stars_end + _LEAD_SECONDS * breakdown.steps(self._leads)

    @property
    def counting(self) -> bool:
        """Until it is over, nothing may tell how it ends."""
        return self._clock < self._end

    def update(self, dt: float) -> bool:
        rest = self._end + GLITTER_SECONDS
        at_once = self._kit.preferences.current.reduced_motion or self._kit.display.speaker.on
        self._clock = rest if at_once else min(rest, self._clock + dt)
        due = min(self._outcome.star_count, int(self._clock / _STAR_SECONDS))
        if due > self._awarded:
            self._awarded = due
            self._kit.audio.play("star", due - 1)
        added = min(breakdown.steps(self._leads), int((self._clock - self._stars_end) / _LEAD_SECONDS))
        if added > self._added:
            self._added = added
            self._kit.audio.play("count", added - 1)
        if self._cascade and not self._cascade.update(dt):
            self._cascade = None
        waiting = self._comparison is not None and self._comparison.update()
        return waiting or self._clock < rest or self._cascade is not None

    def _skip(self) -> None:
        self._clock = max(self._clock, self._end)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._skip()

    def on_press(self, press: Press) -> bool:
        skips = self._won and self.counting and press.down and press.action is Action.CONFIRM
        if skips:
            self._skip()
        return skips

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self._cascade:
            self._cascade.draw(canvas, self._client.stage.painter)
        cheers = self._won and not self._comparison
        if self._comparison:
            top, middle = _FLAT_STARS_HEIGHT, _BREAKDOWN_HEIGHT
        else:
            top, middle = _STARS_HEIGHT, _SEATS_HEIGHT * (not self._level.is_puzzle)
        bottom = _CHEER_HEIGHT + _PURSE_HEIGHT + GAP if cheers else _NOTE_HEIGHT
        frame = celebration if self._won else dialog
        room = frame(canvas, self._headline(), _WIDTH, top + middle + bottom + TARGET + GAP_L)
        row, room = room.cut_top(top, GAP)
        buttons, room = room.cut_bottom(TARGET, GAP)
        note, scores = room.cut_bottom(bottom)
        canvas.read_as(
            row, stars.in_words(self._outcome.star_count) if self._won else "", self._note(), news=True
        )
        if self._comparison:
            seats, expert = self._client.seats, self._comparison.expert
            breakdown.draw(canvas, scores, seats, self._leads, expert, self._added)
            if expert.score is not None and self._comparison.score > expert.score:
                glitter(canvas, scores.at(*_SCORE_PLACE), self._clock - self._end, _STAR)
        elif middle:
            self._draw_seats(canvas, scores)
        if cheers:
            note, purse = note.cut_top(_CHEER_HEIGHT)
            to_come = self._outcome.star_count - self._awarded
            self._purse.draw(canvas, purse.cut_top(_PURSE_HEIGHT)[0], to_come)
        if not self.counting:
            perfect = cheers and all(self._outcome.earned)
            style = Style(Type.FIGURE, "red", "title") if perfect else Style(Type.BODY, elide=True)
            canvas.read_as(canvas.text(self._note(), note, style))
        self._buttons(form, buttons)
        lines = goals.star_lines(self._level, self._client.stage.presenter.words, "\n")
        if self._hinted:
            lines[-1] = _("This star needs play without hints")
        for index, column in enumerate(row.columns(len(lines))):
            self._draw_star(canvas, column, index, lines[index])

    def _headline(self) -> str:
        if self._comparison:
            return _("Daily deal")
        if not self._won:
            return _("Not this time")
        if self._finale:
            return _("You have finished the tour!")
        return _("Solved!") if self._level.is_puzzle else _("Well played!")

    def _note(self) -> Text:
        if self._comparison:
            practice = (
                ""
                if self._first_try
                else "\n" + _("This was practice: only the first try of the day counts.")
            )
            return self._comparison.words + practice
        if not self._won:
            why = goals.why_lost(self._level, self._client.stage.presenter.words, self._outcome)
            if any(star.status is Status.WON for star in self._outcome.stars):
                why = joined((why, _("Extra stars count only with the goal.")), DOT)
            return joined(filter(None, (why, self._level.idea.said_in(language()))), "\n")
        return (
            _("All three stars!")
            if all(self._outcome.earned)
            else _("Play it again some time, for the other stars.")
        )

    def _draw_star(self, canvas: Canvas, column: Box, index: int, line: Text) -> None:
        outcome = self._outcome
        age = self._clock - sum(outcome.earned[: index + 1]) * _STAR_SECONDS
        shown = outcome.earned[index] and age >= 0
        if shown:
            canvas.plate(column, "teal_field", _CARD_RADIUS)
            canvas.plate(column.inset(GAP_S), "gold", _CARD_RADIUS - GAP_S, line=2)
        else:
            well(canvas, column, _CARD_RADIUS)
        if self._comparison:
            size, (sign, words) = _FLAT_STAR, column.inset(GAP, GAP_S).cut_left(_FLAT_STAR, GAP_S)
        else:
            size, (sign, words) = _STAR, column.inset(GAP).cut_top(_STAR)
        swell = math.sin(math.pi * min(1, age / _POP_SECONDS)) if shown else 0
        stars.star(canvas, sign.centre, size * (1 + 0.4 * round(swell * _POP_STEPS) / _POP_STEPS), shown)
        if shown:
            glitter(canvas, sign.centre, age, size * 1.2)
        count = goals.progress(outcome, outcome.stars[index], self._client.stage.presenter.words.language)
        forfeited = self._hinted and index == len(outcome.stars) - 1
        canvas.read_as(
            column, joined((_("Star won") if outcome.earned[index] else _("Star missed"), line), ": ")
        )
        if count and not forfeited and self._won and (shown or not self.counting):
            room = column.inset(GAP).cut_top(_COUNT_HEIGHT)[0]
            tag = room.cut_right(canvas.lettering(count, room, _COUNT).width / canvas.scale + GAP_L)[0]
            tag = Box.around(sign.at(0.5, 0.9), tag.w, tag.h) if self._comparison else tag
            canvas.plate(tag, "ink" if shown else "ink_soft")
            canvas.text(count, Box.around(tag.centre, room.w, room.h), _COUNT)
        canvas.text(
            line,
            words,
            Style(Type.BODY, "paper" if shown else "ink_soft", "bold" if shown else "text", elide=True),
        )

    def _draw_seats(self, canvas: Canvas, row: Box) -> None:
        view, presenter = self._client.view, self._client.stage.presenter
        totals, seats = view.rules.totals(view.results), self._client.seats
        winners, standings = view.winners or (), [presenter.words.standing(total) for total in totals]
        canvas.read_as(
            row, *(aloud(seat.name, standing) for seat, standing in zip(seats, standings, strict=True))
        )
        beside = row.h + GAP_S
        line = Box(0, 0, min(_SEAT_WIDTH, row.w / len(seats)) - beside - GAP_L, row.h / 2)
        # Each takes only the room that its words need, so that the row is centred as it is seen.
        widths = [
            max(
                canvas.lettering(seat.name, line, _NAME).width / canvas.scale,
                canvas.lettering(standings[index], line, _STANDING).width / canvas.scale
                + _CROWN_WIDTH * (index in winners),
            )
            for index, seat in enumerate(seats)
        ]
        taken = sum(widths) + beside * len(seats)
        gap = min(GAP_XXL, (row.w - taken) / len(seats))
        rest = row.middle(taken + gap * (len(seats) - 1))
        for index, seat in enumerate(seats):
            box, rest = rest.cut_left(beside + widths[index], gap)
            face, words = box.cut_left(box.h, GAP_S)
            canvas.portrait(seat.portrait, face.centre, box.h, "happy" if index in winners else "worried")
            name, total = words._replace(w=line.w).rows(2, 0)
            canvas.text(seat.name, name, _NAME)
            if index in winners:
                canvas.icon("crown", total.cut_left(_CROWN_WIDTH)[0].at(0.4, 0.5), 20)
                total = total.moved(_CROWN_WIDTH, 0)
            canvas.text(standings[index], total, _STANDING)

    def _buttons(self, form: Form, row: Box) -> None:
        level = self._level
        leave = partial(self._navigator.leave_level, level)
        entries: list[MenuEntry] = [("leave", _("Map") if level.tour else _("Arcade"), "back", leave)]
        # A puzzle may end in the middle of its round, and then there is nothing to review.
        if self._record.rounds:
            entries.append(("review", _("Review"), "chart", partial(self._navigator.review, self._record)))
        entries.append(("again", _("Try again"), "undo", partial(self._navigator.play_level, level)))
        if self._next:
            onward = partial(self._navigator.to_tour, level.game, level, self._next)
            entries.append(("onward", _("Next level"), "play", onward))
        best = "again" if not self._won and not self._comparison else "onward" if self._next else "leave"
        ways_on(form, row, entries, best)

"""A finished round on the real table, with every hand and the stock open."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.ai.worker import Worker
from game.match.record import Record
from game.match.review import Verdict
from game.match.review_replay import Replay
from game.match.review_story import story_of
from game.match.story.chapters import Chapter
from game.rules.game import Card
from game.rules.vri.state import Play
from game.ui import cast
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.catalogue import presenter_for
from game.ui.input.actions import Action, Pointer, Touch
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.sheets import write
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.scene import Scene, Script
from game.ui.scenes.review.analysis import Analysis
from game.ui.scenes.review.deal import DealScene
from game.ui.scenes.review.findings import FindingsScene, what_was_better, what_was_done
from game.ui.scenes.review.graph import draw_graph, draw_playhead
from game.ui.scenes.review.script import chances, review_script
from game.ui.scenes.review.stock import compose_strip
from game.ui.scenes.review.story import compose_story, sentence
from game.ui.table import captions
from game.ui.table.director import Director
from game.ui.table.stage import Stage
from game.ui.table.stage_state import Sight, StageKit
from game.words.telling import said
from game.words.text import Text, rich

_PLAYING_PAUSE = 0.55
_KEY_GAP = GAP_S
_TRANSPORT_WIDTH = 5 * TARGET + 4 * _KEY_GAP + 2
_SIDE_WIDTH = 220
_DESK_HEIGHT = 2 * TARGET + GAP + 2
#: Of the room under the table. The strip of the stock gets the rest.
_DESK_SHARE = 0.6
_GRAPH_RADIUS, _GRAPH_SHADOW = 14, 3
_GRAPH_PADDING = (GAP, GAP)
#: A click this far outside the plot still takes hold of the playhead.
_GRIP = (GAP_L, GAP)
_GRAPH_LABEL = Style(Type.SMALL, "ink", "bold", 0)
_GRAPH_LABEL_WIDTH = 104
_TURNING_WIDTH = 760
_PROGRESS_HEIGHT, _PROGRESS_MARGIN = 5, (GAP_M, GAP_S)


class ReviewScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        kit: StageKit,
        worker: Worker,
        banner: Banner,
        folder: Path,
        record: Record,
    ) -> None:
        """It opens with the story of the last finished round, and raises BadInput if there is none."""
        super().__init__()
        self._navigator, self._kit, self._worker, self._banner = navigator, kit, worker, banner
        self._folder = folder
        self._record = replace(record, seats=cast.filled(record.seats))
        self._plot = Box(0, 0, 1, 1)
        self._scrubbing = False
        #: The story lies on the table, or else one of its chapters may have been chosen.
        self.telling = False
        self._chosen: Chapter | None = None
        self._open(round_index=-1)

    def _open(self, round_index: int) -> None:
        self.replay = replay = Replay(self._record, round_index)
        self.stage = Stage(self._kit, presenter_for(replay.session.rules), self._sight())
        self.stage.open_hands = True
        self.director = Director(self.stage)
        self.story = story_of(replay.session.rules, self._record.rounds[replay.round_index])
        self._tell_story()
        self.analysis = Analysis(self._worker, self._record, replay.round_index)
        self.analysis.start()

    def _sight(self) -> Sight:
        session = self.replay.session
        hands = {seat: session.view(seat).hand for seat in range(len(session.seats))}
        return Sight(session.view(None), hands, session.seats)

    def _change_round(self, by: int) -> None:
        self.analysis.stop()
        self._open(self.replay.round_index + by)

    def _tell_story(self) -> None:
        self.seek(0)
        self.telling = True

    def _show_chapter(self, chapter: Chapter) -> None:
        self.seek(chapter.position)
        self._chosen = chapter

    def seek(self, position: int) -> None:
        self.playing = self.telling = False
        self._chosen = None
        self.director.skip()
        self.replay.seek(position)
        self.stage.reactions.by_seat.clear()
        self.stage.jump(self._sight(), self.replay.events_so_far)

    def _step(self, by: int) -> None:
        if by < 0:
            self.seek(self.replay.next_stop(by))
        else:
            self.playing = False
            self._forward()

    def _forward(self) -> None:
        self.telling, self._chosen = False, None
        self.director.skip()
        for _move in range(self.replay.position, self.replay.next_stop(1)):
            self.director.perform(self.replay.step(), self._sight())

    def _play_or_pause(self) -> None:
        if self.replay.at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def update(self, dt: float) -> bool:
        paced = dt * self._kit.preferences.current.speed / 100
        was_running = self.analysis.running
        self.analysis.update()
        if was_running and self.analysis.done:
            self._kit.audio.play("star")
        elif was_running and self.analysis.failed:
            self._banner.say(_("The analysis stopped. Try it again."))
        if self.playing and not self.director.busy and not self._kit.display.speaker.busy:
            self._forward()
            self.director.dwell(_PLAYING_PAUSE)
            self.playing = not self.replay.at_end
        self.director.update(paced)
        self.stage.pointed_at = self._cards_in_question()
        moving = self.stage.update(max(dt, paced))
        return moving or self.playing or self.director.busy or self.analysis.running

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is not Touch.MOVE:
            grip = self._plot.inset(-_GRIP[0], -_GRIP[1])
            self._scrubbing = pointer.touch is Touch.DOWN and grip.contains(pointer.at)
        if self._scrubbing:
            share = min(1, max(0, (pointer.at[0] - self._plot.x) / self._plot.w))
            if (position := round(share * len(self.replay.moves))) != self.replay.position:
                self._kit.audio.play("peg")
                self.seek(position)

    def on_cover(self) -> None:
        self.playing = self._scrubbing = False

    def on_leave(self) -> None:
        self.analysis.stop()

    @property
    def _moment(self) -> Verdict | None:
        """The move that mattered, if it is the next to be made."""
        here = (moment for moment in self.analysis.moments if moment.position == self.replay.position)
        return None if self.director.busy else next(here, None)

    @property
    def _turning_point(self) -> Verdict | None:
        """It joins the story on a line of its own, so that no chapter changes while it is being read."""
        return self.analysis.turning_point if self.telling else None

    def _turning_words(self, turning: Verdict) -> Text:
        deed = what_was_done(self.stage, self.replay, turning)
        return rich(_("The mistake that turned it: {deed}"), deed=deed)

    def script(self, drawn: Script) -> Script:
        story = [sentence(self.stage, chapter) for chapter in self.story] if self.telling else []
        story += [self._turning_words(turning)] if (turning := self._turning_point) else []
        advice = [each.text for each in self._captions() if each.plate == captions.advice("").plate]
        return review_script(self.stage, self.replay, self.analysis, story, advice)

    def compose(self, canvas: Canvas, form: Form) -> None:
        stage = self.stage
        stage.draw(canvas)
        layout = stage.layout
        if self.telling:
            compose_story(canvas, form, stage, self.story, self._show_chapter)
        form.button(
            "close", layout.menu, "", self._navigator.pop, says=_("Close"), icon="cross", shortcut=Action.BACK
        )
        if turning := self._turning_point:
            self._compose_turning_point(canvas, form, layout.caption, turning)
        else:
            captions.draw(canvas, layout.caption, self._captions())
        band = layout.left._replace(w=layout.right.right - layout.left.x).moved(0, GAP_S)
        desk, strip = band.cut_bottom(max(_DESK_HEIGHT, band.h * _DESK_SHARE), GAP_M / 2)
        compose_strip(self._navigator, canvas, form, strip, stage, self.replay.session.open_stock())
        side, desk = desk.cut_right(_SIDE_WIDTH, GAP_M)
        transport, graph = desk.cut_right(_TRANSPORT_WIDTH, GAP_M)
        self._compose_graph(canvas, form, graph)
        self._compose_transport(form, transport.middle(h=_DESK_HEIGHT))
        self._compose_side(canvas, form, side.middle(h=_DESK_HEIGHT))
        if not self.telling:
            stage.draw_raised(canvas)

    def _compose_turning_point(self, canvas: Canvas, form: Form, line: Box, turning: Verdict) -> None:
        words, show = self._turning_words(turning), partial(self.seek, turning.position)
        pill, says = line.middle(_TURNING_WIDTH), said(words, _("See it on the table"))
        target = Box.around(pill.centre, pill.w, TARGET)
        form.spot(Control("turning", target, show, clickable=True, label=says), TARGET / 2)
        canvas.plate(pill, "paper" if form.is_lit("turning") else "gold")
        canvas.icon("right", pill.cut_right(pill.h)[0].centre, pill.h / 2)
        canvas.text(words, pill.inset(pill.h, 1), captions.advice(words).style)

    def _cards_in_question(self) -> Sequence[Card]:
        if self._chosen:
            return self._chosen.cards
        if not self.telling and (moment := self._moment) and moment.better:
            # A move names its cards alike in both games. One that lays none is about the card to keep.
            laid = Play.parse(moment.better.move).cards
            return laid if laid[0] in moment.view.hand else moment.better.cards
        return ()

    def _captions(self) -> list[captions.Caption]:
        stage, session, number = self.stage, self.replay.session, self._record.deal_number
        if self._chosen:
            return [captions.advice(sentence(stage, self._chosen))]
        if not self.telling and (moment := self._moment):
            name, advice = stage.voice.name(moment.seat), what_was_better(stage, moment)
            return [captions.advice(rich(_("Advice to {name}: “{advice}”"), name=name, advice=advice))]
        if stage.view.turn is None:
            names = " & ".join(map(stage.voice.name, session.results[-1].winners))
            return [
                captions.news(stage),
                captions.advice(_("The round goes to {names}.").format(names=names)),
            ]
        if stage.events:
            return [captions.news(stage)]
        if self.replay.match_over and number is not None:
            return [captions.Caption(phrases.deal_number(number))]
        return [] if self.telling else [captions.Caption(_("The cards as they were dealt."))]

    def _compose_graph(self, canvas: Canvas, form: Form, box: Box) -> None:
        canvas.plate(box.moved(0, _GRAPH_SHADOW), "night", _GRAPH_RADIUS, alpha=0.6)
        canvas.plate(box, "paper", _GRAPH_RADIUS)
        label = chances(self.replay, self.analysis)
        form.spot(
            Control("graph", box, self._play_or_pause, adjust=self._step, label=label),
            _GRAPH_RADIUS,
        )
        caption, room = box.inset(*_GRAPH_PADDING).cut_left(_GRAPH_LABEL_WIDTH, GAP)
        write(canvas, _("Chance to win"), caption, _GRAPH_LABEL)
        room = room.moved(0, -_GRAPH_SHADOW)
        self._plot = draw_graph(canvas, room, self.replay, self.analysis)
        draw_playhead(canvas, self._plot, self.replay.position / len(self.replay.moves))

    def _compose_transport(self, form: Form, room: Box) -> None:
        replay = self.replay
        keys, rounds = room.rows(2)
        behind, ahead = replay.position > 0, not replay.at_end
        buttons: tuple[tuple[str, str, str, Callable[[], None], bool], ...] = (
            ("first", _("To the story"), "first", self._tell_story, not self.telling),
            ("previous", _("Previous move"), "left", partial(self._step, -1), behind or self.telling),
            (
                "play",
                _("Stop") if self.playing else _("Play the moves"),
                "pause" if self.playing else "play",
                self._play_or_pause,
                True,
            ),
            ("next", _("Next move"), "right", partial(self._step, 1), ahead),
            ("last", _("To the end"), "last", partial(self.seek, len(replay.moves)), ahead),
        )
        boxes = keys.columns(len(buttons), _KEY_GAP)
        for (name, says, icon, press, enabled), box in zip(buttons, boxes, strict=True):
            kind = Kind.PRIMARY if name == "play" else Kind.PLAIN
            form.button(
                name, box, "", press, kind=kind, icon=icon, enabled=enabled, default=name == "play", says=says
            )
        label = _("Round {number}").format(number=replay.round_index + 1)
        later = replay.round_index + 1 < replay.finished_rounds
        form.stepper("round", rounds, label, self._change_round, replay.round_index > 0, later)

    def _compose_side(self, canvas: Canvas, form: Form, room: Box) -> None:
        analysis = self.analysis
        upper, lower = room.rows(2) if self.replay.match_over else (room.middle(h=TARGET), None)
        if analysis.done:
            form.button("analysis", upper, _("The figures"), self._show_findings, icon="chart")
        elif analysis.running:
            label = _("Analysing: {number} %").format(number=int(100 * analysis.progress))
            face = form.button(
                "analysis", upper, label, analysis.stop, icon="cross", says=_("Stop the analysis")
            )
            bar = face.inset(*_PROGRESS_MARGIN).cut_bottom(_PROGRESS_HEIGHT)[0]
            canvas.plate(bar, "paper_edge")
            canvas.plate(bar.cut_left(max(bar.h, round(bar.w * analysis.progress)))[0], "red")
        else:
            label = _("Failed: try again") if analysis.failed else _("Analyse")
            form.button("analysis", upper, label, analysis.start, icon="chart")
        if lower:
            form.button("deal", lower, _("Check the deal"), self._show_deal)

    def _show_deal(self) -> None:
        self._navigator.push(DealScene(self._navigator, self._folder, self._record))

    def _show_findings(self) -> None:
        self._navigator.push(
            FindingsScene(self._navigator, self.stage, self.replay, self.analysis, self.seek)
        )

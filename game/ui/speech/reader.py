"""The screen reader: it says what each frame has changed on the scene on top, and reads on request."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary, ref

from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import DIRECTIONS, IN_ORDER, Action
from game.ui.input.focus import Focus
from game.ui.language import _, current_language
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.speech.drawn import drawn_script
from game.ui.speech.speaker import Speaker
from game.ui.speech.wording import echo, how_to_work, key_for, stated, switch_speech
from game.words.text import Text, plain, sentences

#: What is drawn anew within this many frames of a press is its answer. Anything later is an animation.
_ANSWER_FRAMES = 3
#: More new lines than this are a new page, which is read on request.
_MOST_ANSWERS = 3


@dataclass
class _Heard:
    """How far the listener knows a scene."""

    script: Script = field(default_factory=Script)
    #: The focused control's name and words.
    focus: tuple[str, Text] = ("", "")
    how: str = ""
    typed: dict[str, str] = field(default_factory=dict)
    #: The lines that are being stepped through, and the place among them.
    lines: Sequence[Text] = ()
    line: int = -1


class Reader:
    def __init__(self, speaker: Speaker, preferences: Preferences) -> None:
        self._speaker = speaker
        self._preferences = preferences
        self._heard: WeakKeyDictionary[Scene, _Heard] = WeakKeyDictionary()
        #: The scene on top, and for how many frames it has been whole.
        self._scene: ref[Scene] | None = None
        self._frames = 0
        self._answering = 0
        self._repeats_focus = False
        self._has_greeted = False

    def switch(self) -> None:
        switch_speech(self._speaker, self._preferences.current, not self._speaker.aloud)
        self._forget()

    def _forget(self) -> None:
        self._heard.clear()
        self._scene, self._has_greeted = None, False

    def note_press(self) -> None:
        self._answering = _ANSWER_FRAMES

    def note_action(self, action: Action, focus: Focus) -> None:
        """A press that leads nowhere says the focus again, since silence would not tell why."""
        is_refused = action is Action.CONFIRM and focus.control is not None and not focus.control.enabled
        is_dead_end = action is Action.BACK and not focus.shortcut(action)
        self._repeats_focus |= action in DIRECTIONS or action in IN_ORDER or is_refused or is_dead_end

    def follow(self, scene: Scene, canvas: Canvas) -> bool:
        """After a frame that shows the whole scene. Returns whether it needs another."""
        scene.focus.by_ear = self._speaker.on and not scene.speaks_for_itself
        if not self._speaker.on:
            if self._scene:
                self._forget()
            return False
        if self._scene is None or self._scene() is not scene:
            self._scene, self._frames = ref(scene), 0
        if scene.speaks_for_itself:
            return False
        self._frames += 1
        if self._frames == 1:
            return True  # The focus has yet to settle.
        heard, arrives = self._heard.setdefault(scene, _Heard()), self._frames == 2
        drawn = _drawn(scene, canvas)
        script, known = scene.script(drawn), heard.script
        if arrives or script.title != known.title:
            self._speaker.say(script.title)
        news = [line for line in script.news if line not in known.news]
        self._speaker.say(*news)
        if arrives:
            heard.focus, heard.how, self._answering = ("", ""), "", 0
        self._follow_typing(scene.focus, heard)
        self._follow_focus(scene.focus, heard, news)
        if self._answering:
            self._answering -= 1
            self._answer([line for line in script.details if line in drawn.lines], known, heard.focus[1])
        heard.script = script
        if not self._has_greeted:
            self._has_greeted = True
            key = key_for(Action.LIST_KEYS, self._preferences.current)
            self._speaker.say(_("{key} lists the keys.").format(key=key))
        return self._answering > 0

    def _answer(self, lines: Sequence[Text], known: Script, label: Text) -> None:
        language, old = current_language(), known.lines
        new = [line for line in lines if line not in old]
        if len(new) <= _MOST_ANSWERS:
            self._speaker.say(*(line for line in new if plain(line, language) not in plain(label, language)))

    def _follow_typing(self, focus: Focus, heard: _Heard) -> None:
        typed = {name: control.typed for name, control in focus.controls.items() if control.typed is not None}
        for name, text in typed.items():
            if heard.typed.get(name, text) != text:
                self._speaker.say(echo(heard.typed[name], text))
        heard.typed = typed

    def _follow_focus(self, focus: Focus, heard: _Heard, just_said: Sequence[Text]) -> None:
        repeats, self._repeats_focus = self._repeats_focus, False
        if (control := focus.control) is None:
            heard.focus = "", ""
            return
        (name, said), words, how = heard.focus, stated(control), how_to_work(control)
        is_echoed = control.typed is not None and control.name == name
        is_new = control.name != name or (words != said and not is_echoed)
        if (repeats or is_new) and words not in just_said:
            self._speaker.say(sentences((words, how)) if words and how and how != heard.how else words)
        heard.focus, heard.how = (control.name, words), how

    def read(self, action: Action, scene: Scene, canvas: Canvas, notices: Sequence[Text]) -> None:
        """The whole screen, or the line before or after the last one read."""
        if not self._speaker.on:
            return
        heard = self._heard.setdefault(scene, _Heard())
        lines = [*scene.script(_drawn(scene, canvas)).lines, *notices]
        if action is Action.READ_SCREEN:
            self._speaker.say(*lines)
            heard.line, heard.how, self._repeats_focus = -1, "", True
            return
        if 2 * sum(line in heard.lines for line in lines) <= len(lines):
            heard.line = -1  # It is another page.
        wanted = min(heard.line, len(lines)) + (1 if action is Action.LATER_LINE else -1)
        heard.lines, heard.line = lines, max(0, min(wanted, len(lines)))
        self._speaker.say(lines[heard.line] if heard.line < len(lines) else _("End of the text."))


def _drawn(scene: Scene, canvas: Canvas) -> Script:
    return drawn_script(canvas.written, scene.focus.controls.values(), scene.overlay)

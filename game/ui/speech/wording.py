"""Controls, typing and the switch itself, in words."""

from game.storage.settings import Settings
from game.ui.input.actions import Action, keys_of
from game.ui.input.caps import in_words, key_cap
from game.ui.input.focus import Control
from game.ui.language import _
from game.ui.speech.speaker import Speaker
from game.words.text import Text, joined


def key_for(action: Action, settings: Settings) -> str:
    return in_words(key_cap(keys_of(settings)[action]))


def switch_speech(speaker: Speaker, settings: Settings, aloud: bool) -> None:
    """Says so while there is a voice to say it."""
    if not aloud:
        speaker.say(_("Speech is off. {key} turns it on.").format(key=key_for(Action.SPEECH, settings)))
    speaker.switch(aloud)
    if aloud:
        speaker.say(_("Speech is on."))


def switched(what: str, on: bool) -> str:
    return f"{what}: {_('On') if on else _('Off')}"


def stated(control: Control) -> Text:
    return control.label if control.enabled else joined((control.label, _("unavailable")), ", ")


def how_to_work(control: Control) -> str:
    """A button needs no telling."""
    if control.typed is not None:
        return _("Type, then press Enter.")
    return _("Left and right change it.") if control.adjust else ""


def echo(before: str, after: str) -> str:
    """What an edit has put in, or else taken out."""
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    if added := after[start : len(after) - end]:
        return _spelt(added)
    return _("{letters} deleted").format(letters=_spelt(before[start : len(before) - end]))


def sign_names() -> dict[str, str]:
    return {
        "-": _("a hyphen"),
        "'": _("an apostrophe"),
        ".": _("a full stop"),
        "<": _("a less-than sign"),
        ">": _("a greater-than sign"),
    }


def _shared(one: str, other: str) -> int:
    """How many letters both begin with."""
    shorter = min(len(one), len(other))
    return next((place for place in range(shorter) if one[place] != other[place]), shorter)


def _spelt(letters: str) -> str:
    if len(letters) == 1 and letters.isupper():
        return _("capital {letter}").format(letter=letters)
    return _("Space") if letters.isspace() else sign_names().get(letters, letters)

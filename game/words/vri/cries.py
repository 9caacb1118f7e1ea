"""What is cried out in Vri Åtter when someone is caught, or gets away."""

from game.match.moments import last_down_to_one
from game.rules.game import CALL, View
from game.rules.vri.state import Caught
from game.words.cries import Cry, one_of
from game.words.language import Language
from game.words.text import Text
from game.words.voice import Voice


def caught(language: Language, voice: Voice, event: Caught, variant: int) -> Cry:
    _ = language.gettext
    headline = one_of((_("Caught!"), _("Gotcha!"), _("Busted!")), variant)
    return Cry(headline, who_caught_whom(language, voice, event))


def who_caught_whom(language: Language, voice: Voice, event: Caught) -> Text:
    _ = language.gettext
    if event.by is None:
        return voice.say(event.seat, _("You were caught."), _("{name} was caught."))
    if event.by == voice.you:
        return _("You caught {name}.").format(name=voice.name(event.seat))
    wording = _("{catcher} caught you."), _("{catcher} caught {name}.")
    return voice.say(event.seat, *wording, catcher=voice.name(event.by))


def excuse(language: Language, variant: int) -> str:
    _ = language.gettext
    return one_of((_("Oops!"), _("I was about to!"), _("I whispered it!"), _("Drat!")), variant)


def missed_catch(language: Language, voice: Voice, view: View, variant: int = 0) -> Cry:
    _, seat = language.gettext, last_down_to_one(view)
    assert seat is not None
    headline = one_of((_("Nice try!"), _("Too slow!"), _("Missed me!")), variant)
    called = next(move for mover, move in reversed(view.history) if mover == seat) == CALL
    detail = _("{name} called in time.") if called else _("{name} got away with it.")
    return Cry(headline, detail.format(name=voice.name(seat)))

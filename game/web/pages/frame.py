"""A phone's own menu, and the look of its page."""

from collections.abc import Sequence

from game.match.seats import Help, Seat
from game.web import asks
from game.web.pages.page import Button, Choices, Frame
from game.web.pages.press import Press
from game.words.language import LANGUAGES, Language


def frame(press: Press, person: Seat | None, helps: Sequence[Help], primer: tuple[str, ...]) -> Frame:
    language, _ = press.language, press.language.gettext
    spoken = (
        Button(f"language.{code}", name, asks.Speak(code), pressed=code == language.code)
        for code, name in LANGUAGES.items()
    )
    menu = (
        Choices(_("Language"), tuple(spoken)),
        *([_help(language, person.help, helps)] if person and helps else ()),
    )
    leave = Button("leave", _("Leave the table"), asks.Leave()) if person else None
    return Frame(press.picture("css", "theme"), press.picture("svg", "icon", "*"), menu, primer, leave)


def _help(language: Language, chosen: Help, helps: Sequence[Help]) -> Choices:
    _ = language.gettext
    words = {
        Help.NONE: (_("No help"), _("No cards are marked, and there are no hints.")),
        Help.SOME: (_("Some help"), _("You can ask for hints.")),
        Help.FULL: (_("Full help"), _("Every card that you can play is marked.")),
    }
    buttons = (
        Button(f"help.{help}", words[help][0], asks.WantHelp(help), pressed=help is chosen) for help in helps
    )
    return Choices(_("Help at the table"), tuple(buttons), words[chosen][1])

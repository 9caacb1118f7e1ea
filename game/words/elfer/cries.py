"""What is cried out in Elfer Raus."""

from game.match.games.elfer_moments import LetGo, RowFinished, RowOpened
from game.rules.events import Event
from game.words.language import Language


def run_of(language: Language, count: int) -> str:
    return language.gettext("Run of {count}!").format(count=count)


def at_the_row(language: Language, moment: Event) -> str:
    _ = language.gettext
    match moment:
        case RowOpened():
            return _("New row!")
        case RowFinished():
            return _("The whole row!")
        case LetGo(turns=turns):
            return _("Held for {count} turns!").format(count=turns)
    return _("To the end!")

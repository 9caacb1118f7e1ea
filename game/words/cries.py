"""What the table cries out at a large moment. Each has several wordings, and `variant` picks one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.moments import Comeback, DownToOne, NobodyOut
from game.rules.events import Event
from game.rules.game import View
from game.words.game_words import card_count
from game.words.language import Language
from game.words.text import Text
from game.words.voice import Voice


class Cry(NamedTuple):
    headline: str
    #: A whole sentence, which can stand alone.
    detail: Text


def one_of(wordings: Sequence[str], variant: int) -> str:
    return wordings[variant % len(wordings)]


def cry(language: Language, voice: Voice, view: View, moment: Event, variant: int) -> Cry:
    """For the moments that all games share."""
    _, seat = language.gettext, moment.seat
    if isinstance(moment, DownToOne):
        # Never the words of the call, which is the player's to make.
        headline = one_of((_("Down to one!"), _("One to go!"), _("Nearly out!")), variant)
        return Cry(headline, voice.say(seat, _("You hold a single card."), _("{name} holds a single card.")))
    if isinstance(moment, NobodyOut):
        return Cry(_("Blocked!"), why_won(language, voice, view))
    if isinstance(moment, Comeback):
        wording = _("You were {cards} behind."), _("{name} was {cards} behind.")
        detail = voice.say(seat, *wording, cards=card_count(language, moment.behind))
        headline = one_of((_("Comeback!"), _("What a turn!")), variant) if view.counts[seat] else _("Out!")
        return Cry(headline, detail)
    detail = voice.say(seat, _("You have no cards left."), _("{name} has no cards left."))
    return Cry(one_of((_("Out!"), _("All gone!"), _("That's it!")), variant), detail)


def who_won(language: Language, voice: Voice, winners: Sequence[int], match_over: bool) -> Text:
    _ = language.gettext
    if len(winners) == len(voice.names):
        return _("The match is a draw") if match_over else _("The round is a draw")
    if len(winners) > 1:
        template = _("{names} share the match!") if match_over else _("{names} share the round!")
        return template.format(names=" & ".join(map(voice.name, winners)))
    if match_over:
        return voice.say(winners[0], _("You win the match!"), _("{name} wins the match!"))
    return voice.say(winners[0], _("You win the round!"), _("{name} wins the round!"))


def why_won(language: Language, voice: Voice, view: View) -> Text:
    """Empty unless the round has ended with nobody out."""
    if view.turn is not None or not all(view.counts):
        return ""
    _, winners = language.gettext, view.results[-1].winners
    if len(winners) > 1:
        return _("{names} tie for the fewest cards.").format(names=" & ".join(map(voice.name, winners)))
    wording = _("You win the round with the fewest cards."), _("{name} wins the round with the fewest cards.")
    return voice.say(winners[0], *wording)

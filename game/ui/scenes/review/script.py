"""The review in words. It tells of the open round alone, and of nothing that its table does not show."""

from collections.abc import Sequence

from game.match.review_replay import Replay
from game.ui.language import _
from game.ui.menus.phrases import aloud, percent
from game.ui.scene import Script
from game.ui.scenes.review.analysis import Analysis
from game.ui.scenes.review.stock import SAID_AT_ONCE, named
from game.ui.table.stage import Stage
from game.words import narrator
from game.words.catalogue import telling_for
from game.words.text import Text, joined


def review_script(
    stage: Stage, replay: Replay, analysis: Analysis, story: Sequence[Text], advice: Sequence[Text]
) -> Script:
    last_step = replay.events[replay.next_stop(-1) : replay.position]
    session, turns = replay.session, narrator.turns([event for move in last_step for event in move])
    title = aloud(_("Review"), _("Round {number}").format(number=replay.round_index + 1))
    move = narrator.caption(stage.presenter.words, stage.voice, turns[-1]) if turns else ""
    news = story or [move if replay.position else _("The cards as they were dealt."), *advice]
    words = stage.presenter.words
    telling = telling_for(session.rules, words.language, stage.voice, str)
    details = [telling.table(session.view(None))]
    details += [
        joined((seat.name, telling.hand(hand)), ": ")
        for index, seat in enumerate(session.seats)
        if (hand := session.view(index).hand)
    ]
    if stock := session.open_stock()[:SAID_AT_ONCE]:
        details.append(joined((_("Next to be drawn"), named(stage, stock)), ": "))
    return Script(title, [*news, _("The figures are ready.") if analysis.done else ""], details)


def chances(replay: Replay, analysis: Analysis) -> str:
    """The graph where the playhead stands."""
    passed = [each for each in analysis.report.readings if each.position <= replay.position]
    shares = zip(replay.session.seats, passed[-1].chances, strict=True) if analysis.done and passed else ()
    return aloud(
        _("Chance to win"), *(f"{seat.name} {percent(round(100 * share))}" for seat, share in shares)
    )

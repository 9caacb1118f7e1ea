"""Credits trophies and prizes when play has stopped, and tells the screens."""

from datetime import date

from game.match.deeds import Deeds, deeds_in
from game.match.trophies import Deed
from game.play.honours import Honours
from game.play.live_match import LiveMatch
from game.play.messages import Awarded, Unlocked
from game.storage.players.cabinet import credit
from game.storage.players.collection import collect


def credit_rewards(match: LiveMatch, honours: Honours) -> None:
    home, session, today = match.home, match.session, date.today()
    is_over = session.winners is not None
    done = deeds_in(session.record, match.match_id, today) if is_over and match.match_id else {}
    for deeds in done.values():
        deeds.reach(Deed.EVENING, len(honours.evening))
        deeds.reach(Deed.PHONES, int(home.phones.of(match.match_id) is not None))
    for profile in dict.fromkeys(session.seats[seat].profile for seat in session.people):
        trophies = credit(home, profile, (done.get(profile, Deeds()), today))
        prizes = collect(home, profile)
        for screen in match.screens:
            screen.outbox += (Awarded(profile, trophy.id) for trophy in trophies)
            screen.outbox += (Unlocked(profile, unlock.design) for unlock in prizes)

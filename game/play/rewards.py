"""Credits trophies and prizes when play has stopped, and tells the screens."""

from datetime import date

from game.match.deeds import Deeds, deeds_by_seat
from game.match.trophies import Deed
from game.play.honours import Honours
from game.play.live_match import LiveMatch
from game.play.messages import Awarded, Unlocked
from game.storage.players.cabinet import cabinet_of, credit
from game.storage.players.collection import collect


def credit_rewards(match: LiveMatch, honours: Honours) -> None:
    home, session, today = match.home, match.session, date.today()
    is_over = session.winners is not None
    done = deeds_by_seat(session.record, match.match_id, today) if is_over and match.match_id else {}
    for deeds in done.values():
        deeds.reach(Deed.EVENING, len(honours.evening))
        deeds.reach(Deed.PHONES, int(home.phones.of(match.match_id) is not None))
    for profile in dict.fromkeys(session.seats[seat].profile for seat in session.people):
        own = {
            seat: done.get(seat, Deeds()) for seat in session.people if session.seats[seat].profile == profile
        }
        before = cabinet_of(home, profile)
        alone = {seat: before.credited(deeds, today).won for seat, deeds in own.items()}
        trophies = credit(home, profile, *((deeds, today) for deeds in own.values()))
        # What no one guest has earned alone is a trophy for them all.
        awards = [
            Awarded(trophy.id, tuple(seat for seat in own if trophy.id in alone[seat]) or tuple(own))
            for trophy in trophies
        ]
        prizes = collect(home, profile)
        for screen in match.screens:
            screen.outbox += awards
            screen.outbox += (Unlocked(profile, unlock.design) for unlock in prizes)

"""The backs and tables that can be earned, on their way from the runner to the table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.seats import Seat
from game.match.unlocks import UNLOCKS, Part, Unlock
from game.storage.home import Home
from game.storage.players.collection import Collection, choose, collect, collection_of, unwrap
from game.ui.cast import filled


class Prize(NamedTuple):
    unlock: Unlock
    #: Its profile is empty for a guest.
    owner: Seat
    #: The table at which it was won wears it already, as someone else's.
    worn: bool = False


class Prizes:
    """Those that wait for their ceremony, and whose designs the table wears."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.waiting: list[Prize] = []
        #: Who last put a prize to use.
        self._wearers: dict[Part, str] = {}

    def hear(self, profile_id: str, design: str, seats: Sequence[Seat], winners: Sequence[int]) -> None:
        """Guests share a collection, so of several the winner is the one who earned it."""
        candidates = (*(seats[winner] for winner in winners), *seats)
        owner = next(seat for seat in candidates if seat.is_human and seat.profile == profile_id)
        worn = design in self.dress(seats).earned
        self.waiting += (Prize(unlock, owner, worn) for unlock in UNLOCKS if unlock.design == design)

    def collect(self, profile_id: str) -> None:
        """Adds what the player has earned away from the table to their collection. Reads files."""
        self.waiting += (Prize(unlock, self._owner(profile_id)) for unlock in collect(self._home, profile_id))

    def recall(self) -> None:
        """All that wait, also from before the game was last closed. Reads files."""
        self.waiting = []
        for player in ("", *(profile.id for profile in self._home.profiles.all())):
            wrapped = collection_of(self._home, player).wrapped
            self.waiting += (Prize(one, self._owner(player)) for one in UNLOCKS if one.design in wrapped)

    def _owner(self, profile_id: str) -> Seat:
        profile = self._home.profiles.get(profile_id)
        return filled([profile.seat if profile else Seat("")])[0]

    def take(self) -> list[Prize]:
        """All that wait. One that the table does not wear comes first."""
        taken, self.waiting = self.waiting, []
        for prize in taken:
            unwrap(self._home, prize.owner.profile, prize.unlock.design)
        return sorted(taken, key=lambda prize: prize.worn)

    def use(self, prize: Prize) -> None:
        choose(self._home, prize.owner.profile, prize.unlock.part, prize.unlock.design)
        self._wearers[prize.unlock.part] = prize.owner.profile

    def forget_wearers(self) -> None:
        self._wearers = {}

    def dress(self, seats: Sequence[Seat]) -> Collection:
        """A prize that someone here has just put to use, else the current player's choice, else anyone's."""
        seated = [seat.profile for seat in seats if seat.is_human or seat.handed_over]
        players = dict.fromkeys([self._home.settings.profile, *seated])
        collections = {player: collection_of(self._home, player) for player in players}

        def design(part: Part) -> str:
            order = sorted(players, key=lambda player: player != self._wearers.get(part))
            return next(filter(None, (collections[player].chosen(part) for player in order)), "")

        back, table = design(Part.BACK), design(Part.TABLE)
        return Collection((back, table), back, table)

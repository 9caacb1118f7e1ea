"""Prizes wait until a celebration is left. Then a guest is asked for a name."""

from collections.abc import Callable
from functools import partial

from game.storage.profiles import Profile
from game.ui import cast
from game.ui.notices import Banner
from game.ui.routes.services import Services


class PrizeRoutes(Services):
    def collect_prizes(self, profile_id: str) -> None:
        from game.storage.players.cabinet import credit

        self.plaques.add(credit(self._home, profile_id), "")
        self._prizes.collect(profile_id)

    def recall_prizes(self) -> None:
        """A ceremony that quitting cut off is held now, or once the open table is left."""
        self._prizes.recall()
        if self.match_at_table is None:
            self.after_prizes(lambda: None)

    def after_prizes(self, then: Callable[[], object]) -> None:
        if not (self._stack.scenes and self._prizes.waiting):
            then()
            return
        from game.ui.scenes.prize import PrizeScene

        prizes = self._prizes.take()
        use = partial(self._prizes.use, prizes[0])
        self.push(PrizeScene(self, self._audio, self._preferences, prizes, use, then))

    def stop_playing(self, leave: Callable[[], object]) -> None:
        from game.storage.players.guest import invite_once

        def rest() -> None:
            leave()
            if not cast.current_seat(self._home).profile and invite_once(self._home):
                self._invite(None, self._banner)

        self.after_prizes(rest)

    def _leave_for(self, menu: Callable[[], object]) -> None:
        played, self._has_played = self._has_played, False
        (self.stop_playing if played else self.after_prizes)(menu)

    def invite_guest(self, heir: Profile | None = None) -> None:
        self._invite(heir, None)

    def _invite(self, heir: Profile | None, banner: Banner | None) -> None:
        from game.ui.scenes.players.keeping import KeepingScene

        self.push(KeepingScene(self, self._home, self._preferences, self._audio, heir, banner))

    def welcome(self, profile: Profile) -> None:
        from game.storage.players.guest import belongings

        if len(self._home.profiles.all()) == 1 and any(belongings(self._home, profile)):
            self.invite_guest(profile)

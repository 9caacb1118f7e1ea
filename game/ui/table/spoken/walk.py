"""Where the keys take the focus by ear: the hand is one line across, and the buttons are one line down."""

from collections.abc import Sequence

from game.ui.input.actions import Action
from game.ui.language import _
from game.ui.table.buttons import ARRANGED, TURN
from game.ui.table.picker import DROP, Picker, control_name

STEPS = {
    Action.LEFT: -1,
    Action.RIGHT: 1,
    Action.UP: -1,
    Action.DOWN: 1,
    Action.PREVIOUS: -1,
    Action.NEXT: 1,
    Action.FIRST: -1,
    Action.LAST: 1,
}


def step_names() -> dict[Action, str]:
    return {
        Action.LEFT: _("Previous card"),
        Action.RIGHT: _("Next card"),
        Action.NEXT: _("Next marked card"),
        Action.FIRST: _("First card"),
        Action.LAST: _("Last card"),
        Action.UP: _("Previous button"),
        Action.DOWN: _("Next button"),
    }


class Walk:
    def __init__(self, picker: Picker) -> None:
        self._picker, self._focus = picker, picker.focus
        #: Where the hand was left for the buttons.
        self._left_at: str | None = None

    def _cards(self) -> list[str]:
        names = map(control_name, self._picker.stage.near_poses())
        return [name for name in names if name in self._focus.controls]

    def _buttons(self) -> list[str]:
        """From the one that is wanted most."""
        cards, controls = self._cards(), self._focus.controls.values()
        names = [each.name for each in controls if each.focusable and each.enabled and each.name not in cards]
        first = next((names.index(name) for name in (DROP, TURN, ARRANGED) if name in names), 0)
        return names[first:] + names[:first]

    def step(self, action: Action, shows_fits: bool) -> bool:
        """Returns whether it has taken the key. If not, the form moves the focus as on any screen."""
        focus, cards, by = self._focus, self._cards(), STEPS[action]
        if focus.name in cards:
            self._left_at = focus.name
        if action in (Action.NEXT, Action.PREVIOUS):
            return self._to_next_play(cards, by, shows_fits)
        if action in (Action.UP, Action.DOWN):
            focus.name = (
                DROP if focus.name in cards and DROP in focus.controls else self._round(self._buttons(), by)
            )
        elif focus.control and focus.control.adjust:
            return False
        elif not cards or self._picker.asks_for_choice:
            focus.name = self._round(self._buttons(), by)
        elif action in (Action.FIRST, Action.LAST):
            focus.name = cards[-1 if by > 0 else 0]
        elif focus.name in cards:
            focus.name = cards[max(0, min(cards.index(focus.name) + by, len(cards) - 1))]
        else:
            focus.name = self._left_at if self._left_at in cards else cards[0]
        return True

    def _round(self, names: Sequence[str], by: int) -> str | None:
        if self._focus.name in names:
            return names[(names.index(self._focus.name) + by) % len(names)]
        return names[0 if by > 0 else -1] if names else self._focus.name

    def _to_next_play(self, cards: list[str], by: int, shows_fits: bool) -> bool:
        """Among the cards that stand out to the eye, and then the move that is no card."""
        focus, picker = self._focus, self._picker
        marked = {control_name(card) for card in picker.marked() if card not in picker.picked}
        if not cards or self._picker.asks_for_choice or not (marked or shows_fits):
            return False
        offered = shows_fits and TURN in focus.controls and focus.controls[TURN].enabled
        line = [*cards, TURN][::by]
        after = line.index(focus.name) + 1 if focus.name in line else 0
        plays = (name for name in line[after:] + line[:after] if name in marked or (name == TURN and offered))
        focus.name = next(plays, focus.name)
        return True

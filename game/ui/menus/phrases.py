"""What several scenes say in the same words."""

from datetime import date

from game.ui.input.actions import Action
from game.ui.language import _, ngettext, pgettext
from game.words.text import Shorthand


def aloud(what: str, *details: str, chosen: bool = False) -> str:
    """A control in words: what it is, then its value or state. Empty details are left out."""
    told = ", ".join(filter(None, (*details, _("chosen") if chosen else "")))
    return f"{what}: {told}" if told else what


def placed(place: int, *details: str) -> str:
    return aloud(_("Place {place}").format(place=place), *details)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def portrait_name(portrait: str) -> str:
    animals = {"fox": _("Fox"), "owl": _("Owl"), "cat": _("Cat"), "bear": _("Bear")}
    return animals.get(portrait, portrait.capitalize())


def percent(number: int | str) -> str:
    return _("{number} %").format(number=number)


def signed(number: int, plus: bool = False) -> str:
    """With a real minus sign. Zero has no sign either way."""
    return (f"{number:+}" if plus and number else str(number)).replace("-", "−")


def day(when: date) -> str:
    return _("{day}/{month}/{year}").format(day=when.day, month=when.month, year=when.year)


def deal_number(number: int) -> str:
    """The number gives every round's cards, so it must stay secret until the last is over."""
    template = _("Deal number {number}")
    return Shorthand.of(template.format(number=number), template.format(number=" ".join(str(number))))


def round_count(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def round_of(number: int, rounds: int) -> str:
    return _("Round {number} of {rounds}").format(number=number, rounds=rounds)


def won_and_lost(won: int, lost: int) -> str:
    return _("{won} won, {lost} lost").format(won=won, lost=lost)


def action_names() -> dict[Action, str]:
    return {
        Action.LEFT: _("Left"),
        Action.RIGHT: _("Right"),
        Action.UP: _("Up"),
        Action.DOWN: _("Down"),
        Action.NEXT: _("Next button"),
        Action.CONFIRM: pgettext("action", "Choose"),
        Action.BACK: _("Back"),
        Action.MENU: _("Menu"),
        Action.MUTE: _("Mute"),
        Action.FULLSCREEN: _("Full screen"),
        Action.DRAW: _("Draw"),
        Action.END: _("End turn"),
        Action.REVEAL: _("Show my hand"),
        Action.HINT: _("Hint"),
        Action.UNDO: _("Undo"),
        Action.ARRANGE: _("Arrange cards"),
        Action.CALL: _("One left!"),
        Action.CATCH: _("Catch"),
        Action.SWAP: _("Swap the pair"),
        Action.PREVIOUS: _("Previous button"),
        Action.FIRST: _("First button"),
        Action.LAST: _("Last button"),
        Action.SPEECH: _("Speech on or off"),
        Action.LIST_KEYS: _("List the keys"),
        Action.READ_SCREEN: _("Read the screen"),
        Action.EARLIER_LINE: _("Previous line"),
        Action.LATER_LINE: _("Next line"),
        Action.READ_HAND: _("Read my hand"),
        Action.READ_TABLE: _("Read the table"),
        Action.READ_COUNTS: _("Count the cards"),
        Action.READ_TURN: _("Whose turn?"),
        Action.READ_SCORES: _("Read the scores"),
        Action.READ_MOVES: _("Last moves"),
    }

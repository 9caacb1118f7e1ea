"""The rules in a few lines, for a pupil who has never played."""

from game.rules.vri.play import Vri
from game.words.language import Language


def primer(language: Language, rules: Vri) -> tuple[str, ...]:
    _ = language.gettext
    pair = _("Lay two cards that together make the value on the pile. Their suits do not matter.")
    signs = (
        _("You may add, subtract, multiply or divide.")
        if "×" in rules.signs
        else _("Add them, or take the smaller from the larger.")
    )
    twist = _("An eight always fits. Turn the wheel to the suit that you want.")
    return (
        _("Be the first to lay all your cards. Everyone starts with seven."),
        _("Lay a card of the same suit, or any card with the same value."),
        *([f"{pair} {signs}"] if rules.signs else ()),
        *([twist] if rules.tables.eights else ()),
        _("You may always draw, up to three cards a turn, and play after any of them."),
        _("Call “One left!” when you are down to one card. If someone catches you first, you draw three."),
    )

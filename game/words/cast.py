"""Each character's habit in words. They say what assets/cast/styles.toml makes them do."""

from game.words.language import Language


def habit(character_id: str, game: str, language: Language) -> str:
    """A sentence or two that stand under the character's name."""
    return {"elfer": _in_elfer, "vri": _in_vri}[game](language)[character_id]


def _in_elfer(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "nils": _("Lays every card that fits, at once."),
        "liesl": _("Lays two cards a turn when she can, and no more."),
        "emil": _("Delivers one card to every row that he can, and no second."),
        "otto": _("Lays all he can above 11, and low cards only one by one."),
        "greta": _("Follows you into your colour, and lays all she can there."),
        "fritz": _("Lays all the red he can, and other colours only one by one."),
        "ingrid": _("Lays all she can below 11, and is left with the high cards."),
        "yusuf": _("Lays one card a turn, until he can go out."),
        "astrid": _("Sticks to one colour until she has no more that fits."),
        "amara": _("Lays one card a turn, until she can lay four or more at once."),
        "sigrid": _("Sits on her 11s, and on the last card of every run."),
        "konrad": _("Has no habits. He remembers every move, and thinks ahead."),
    }


def _in_vri(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "nils": _("Follows suit, and never sees a pair."),
        "liesl": _("Spends her eights at once, and always twists to hearts."),
        "emil": _("Can add, but never thinks of subtracting."),
        "otto": _("Holds to the suit, and never calls his last card. Catch him!"),
        "greta": _("Cannot reckon when a fraction lies on top. Leave her one!"),
        "fritz": _("Leaves the largest value he can, even if that spoils a pair."),
        "ingrid": _("Hunts pairs: with five cards or more, she first draws one."),
        "yusuf": _("Changes the suit, and would rather draw than follow it."),
        "astrid": _("Leaves the smallest value she can on top."),
        "amara": _("Hoards: in her first two turns she draws three and passes."),
        "sigrid": _("Steers for spades, and saves her eights for the very end."),
        "konrad": _("Has no habits. He remembers every move, and thinks ahead."),
    }

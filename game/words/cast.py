"""Each character's habit in words. They say what assets/cast/styles.toml makes them do."""

from game.words.language import Language


def habit(character_id: str, game: str, language: Language) -> str:
    """A sentence or two that stand under the character's name."""
    return {"elfer": _in_elfer, "vri": _in_vri}[game](language)[character_id]


def _in_elfer(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "nils": _("Lays every card that fits, at once."),
        "liesl": _("Starts on a colour, and lays all of it that fits."),
        "emil": _("Opens rows early, and panics when you are down to seven cards."),
        "otto": _("Gets rid of his highest cards first."),
        "greta": _("Follows you into the colour that you just laid."),
        "fritz": _("Loves red, and always lays it first."),
        "ingrid": _("Lays her low cards first, and is left with the high ones."),
        "yusuf": _("Lays one card a turn, until he can go out."),
        "astrid": _("Lays her 11s first, and otherwise sticks to her last colour."),
        "amara": _("Lays all she can, so as to draw. Then she shuts the door."),
        "sigrid": _("Sits on her 11s until nothing else fits."),
        "konrad": _("Has no habits. He remembers every move, and thinks ahead."),
    }


def _in_vri(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "nils": _("Follows suit, and never sees a pair."),
        "liesl": _("Spends her eights at once, and always twists to hearts."),
        "emil": _("Can add, but never thinks of subtracting."),
        "otto": _("Forgets to call his last card. Catch him!"),
        "greta": _("Often overlooks a play that has a fraction in it."),
        "fritz": _("Lays his largest value first, even if that spoils a pair."),
        "ingrid": _("Hunts pairs: with a large hand, she draws to find one."),
        "yusuf": _("Lays pairs first, and loves to change the suit."),
        "astrid": _("Lays pairs first, and hates to change the suit."),
        "amara": _("Hoards: she starts by drawing six cards on purpose."),
        "sigrid": _("Saves her eights for the very end, and would rather draw."),
        "konrad": _("Has no habits. He remembers every move, and thinks ahead."),
    }

"""What the page says by itself: before it has joined, when the table is out of reach, and around a screen."""

from game.words.language import Language


def doorway(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "code": _("The code on the big screen"),
        "join": _("Join"),
        "wrong": _("That is not the code. Look at the big screen, and try again."),
        "throttled": _("Too many wrong codes. Wait a little, and try again."),
        "full": _("There is no room for another phone."),
        "out": _("This phone is no longer at the table. The code lets it in again."),
        "lost": _("Looking for the table…"),
        "lostAdvice": _("Your seat is kept. Is this device still on the same Wi-Fi?"),
        "paused": _("Paused"),
        "pausedAdvice": _("The game has been paused on the big screen."),
        "menu": _("Menu"),
        "rules": _("How to play"),
        "close": _("Close"),
        "sound": _("Sound"),
    }

"""The screens of a phone that is not playing."""

from collections.abc import Sequence

from msgspec import Struct

from game.look.lettering import undrawable
from game.match.seats import LONGEST_NAME, Seat
from game.web.asks import Introduce
from game.web.guest import Guest
from game.web.pages.page import Screen
from game.web.pages.press import Press
from game.words.letters import missing_letters


class Person(Struct, frozen=True):
    name: str
    portrait: str
    #: By which a phone says that it is theirs.
    claim: Introduce | None = None


class Naming(Screen, frozen=True):
    title: str
    choices: tuple[Person, ...]
    #: Empty where a name can only be picked.
    field: str
    longest: int
    submit: str
    complaint: str


class Waiting(Screen, frozen=True):
    you: Person
    title: str
    note: str
    tip: str
    company: tuple[Person, ...]


class Farewell(Screen, frozen=True):
    """The last page: the table is about to close, and the phone is not to look for it."""

    you: Person
    title: str
    note: str


def naming(press: Press, guest: Guest, free: Sequence[Seat], register: Sequence[Seat] | None) -> Naming:
    """A class's names all keep their places, or one would move under a finger whenever another is picked."""
    _ = press.language.gettext
    fault = press.language.complaint(guest.complaint) if guest.complaint else ""
    claims = {each: Introduce(each.name, each.profile) for each in free}
    field = _("Or type a name") if free else _("Name")
    return Naming(
        _("Who are you?"),
        tuple(
            Person(each.name, press.portrait(each.portrait), claims.get(each)) for each in register or free
        ),
        field if register is None else "",
        LONGEST_NAME,
        _("Join"),
        fault and f"{fault[0].upper()}{fault[1:]}.",
    )


def farewell(press: Press, person: Seat) -> Farewell:
    _ = press.language.gettext
    return Farewell(
        Person(person.name, press.portrait(person.portrait, "happy")),
        _("Well played!"),
        _("The lesson is over. You can close this page."),
    )


def waiting(press: Press, person: Seat, company: Sequence[Seat]) -> Waiting:
    _ = press.language.gettext
    missing = missing_letters(press.language, undrawable(person.name), shown=True)
    return Waiting(
        Person(person.name, press.portrait(person.portrait, "happy")),
        _("You are in, {name}!").format(name=person.name),
        " ".join((_("Your cards will come here."), missing)).strip(),
        _("Flick a card up to lay it, or tap it and then the button."),
        tuple(Person(other.name, press.portrait(other.portrait)) for other in company if other != person),
    )

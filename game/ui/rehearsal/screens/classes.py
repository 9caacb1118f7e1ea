"""The teacher's place."""

from collections.abc import Callable, Sequence

from game.storage.classes import SchoolClass
from game.storage.profiles import Profile
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens

PUPILS = (
    *("Ada", "Aksel", "Amina", "Anne Marie", "Bjørn", "Elias", "Ella", "Emil", "Frida", "Håkon", "Henrik"),
    *("Ida", "Ingeborg", "Jakob", "Kari H.", "Kari O.", "Leah", "Lukas", "Maja", "Mohammed", "Nora", "Oda"),
    *("Oskar", "Selma", "Sindre", "Sofie", "Theodor", "Tuva", "Ulrik", "Vilde", "William", "Yusuf", "Zoë"),
    *("Øystein", "Åse", "Maximilian-Alexander"),
)


def open_class(driver: Driver, count: int = 26) -> SchoolClass:
    made = driver.app.home.classes.create("7B", PUPILS[:count])
    driver.app.navigator.classes()
    driver.settle()
    return made


def _page(count: int, *clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        if count:
            open_class(driver, count)
        else:
            driver.click("classes")
        for name in clicks:
            driver.click(name)
        driver.settle()

    return way


def _list(driver: Driver) -> None:
    from game.ui.scenes.classes.enrolment import EnrolmentScene

    _page(0, "new")(driver)
    driver.scene(EnrolmentScene).take("\n".join(("Class 7B", *(f"Berg, {name}" for name in PUPILS[:26]))))
    driver.settle()


def join(driver: Driver, pupils: Sequence[Profile]) -> None:
    """Devices that are handed to the room directly."""
    from game.web import asks

    party = driver.app.hosting.party
    assert party is not None
    for pupil in pupils:
        _token, line = party.room.door.admit()
        line.waiters.append(lambda: None)
        party.room.welcome(line, asks.Knock("", ()))
        party.room.post(line, asks.Letter(1, asks.Introduce(pupil.name, pupil.id)))
    driver.step()


def _lesson(count: int, *clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        pupils = open_class(driver, count).pupils
        driver.click("lesson")
        driver.click("yes")
        join(driver, pupils[:2] + pupils[4:])
        for name in clicks:
            driver.click(name)
            driver.settle()
        driver.settle()

    return way


SCREENS: Screens = {
    "lesson-roll": _lesson(26),
    "lesson-setup": _lesson(6, "tables", "same.True"),
    "lesson-tables": _lesson(13, "tables", "deal"),
    "lesson-paused": _lesson(6, "tables", "deal", "pause"),
    "lesson-over": _lesson(6, "tables", "deal", "end", "yes"),
    "classes-none": _page(0),
    "classes-list": _list,
    "classes-class": _page(36),
    "classes-pupil": _page(3, "pupil.0"),
}

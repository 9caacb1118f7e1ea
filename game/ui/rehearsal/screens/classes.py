"""The teacher's place."""

from collections.abc import Callable

from game.storage.classes import SchoolClass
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


SCREENS: Screens = {
    "classes-none": _page(0),
    "classes-list": _list,
    "classes-class": _page(36),
    "classes-pupil": _page(3, "pupil.0"),
}

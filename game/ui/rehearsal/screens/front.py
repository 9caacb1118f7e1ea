"""The title, the set-up, the pause menu and the rule book."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.match.catalogue import rules_for
from game.match.record import Record
from game.match.shipped_decks import shipped_deck
from game.rules.options import Value
from game.storage.deck_folders import decks_folder
from game.storage.deck_template import template_text
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family, played_until, sit
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.title.scene import ATTRACT_SECONDS

_EVERYTHING: dict[str, Value] = {
    "rounds": 5,
    "pairs": "all",
    "per_mille": False,
    "eight_suits": True,
    "play_on": True,
    "hourglass": 120,
}
_SUMS_AND_LABELS = (
    "value;face\n" + 4 * "12;3·4\n12;a dozen\n0,5;5 dl\n0,5;1/4 + 1/4\n3;12:4\n0,75;three quarters\n9;3²\n"
)
_CROWDED = Record("vri", family(6), _EVERYTHING, classroom=True, deck=shipped_deck("blue"))


def _title(driver: Driver) -> None:
    driver.settle()


def _title_of_a_regular(waiting: bool, driver: Driver) -> None:
    app = driver.app
    profile = app.home.profiles.create("Grandma Hildegard", "owl")
    app.preferences.change(profile=profile.id, last_tables={"elfer": Record("elfer", SOLO)})
    if waiting:
        sit(driver, Record("elfer", family(6), deal_number=1))
    app.navigator.to_title()
    driver.hover((0, 0))
    driver.hover("quick.vri")
    driver.settle()


def _attract(driver: Driver) -> None:
    driver.app.stack.top.doze(ATTRACT_SECONDS)
    driver.wait(6)


def _set_up(table: Record | str, *clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        driver.app.navigator.setup(table if isinstance(table, str) else table.game)
        if isinstance(table, Record):
            driver.scene(SetupScene).draft.load(table)
        driver.step()
        for name in clicks:
            driver.click(name)

    return way


def _own_presets(driver: Driver) -> None:
    tables = (_CROWDED, Record("elfer", SOLO, {"layout": "junior"}))
    driver.app.preferences.change(presets={f"Class {number}B": tables[number % 2] for number in range(1, 8)})
    _set_up("elfer", "own-presets")(driver)


def _dropped_deck(text: str, driver: Driver) -> None:
    path = driver.app.home.folder / "Brøk 7B.csv"
    path.write_text(text, encoding="utf-8")
    driver.app.navigator.open_file(path)


def _files(driver: Driver) -> None:
    folder = decks_folder(driver.app.home.folder)
    for number in range(1, 8):
        (folder / f"Week {number}.csv").touch()
        (folder / f"Class {number}B").mkdir()
    _set_up("vri", "deck", "choose")(driver)


def _pause(*clicks: str, people: int = 4) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        sit(driver, played_until("elfer", (*family(people), *SOLO[1:3]), lambda view: view.table))
        driver.press(Action.MENU)
        for name in clicks:
            driver.click(name)

    return way


def _rules(game: str, page: int, options: dict[str, Value] | None, driver: Driver) -> None:
    driver.app.navigator.rules(rules_for(game, 4, options) if options else None)
    driver.step()
    for _turn in range(page - 1):
        driver.press(Action.CONFIRM)


def _chapter(name: str, driver: Driver) -> None:
    driver.click("rules")
    driver.click(f"chapter.{name}")


SCREENS: Screens = {
    "title": _title,
    "title-continue": partial(_title_of_a_regular, True),
    "title-regular": partial(_title_of_a_regular, False),
    "title-attract": _attract,
    "setup-elfer": _set_up("elfer"),
    "setup-vri-full": _set_up(Record("vri", SOLO, {"per_mille": False})),
    "setup-crowded": _set_up(replace(_CROWDED, deal_number=999_999_999)),
    "setup-person": _set_up(_CROWDED, "seat.3"),
    "setup-guest": _set_up("vri", "seat.0"),
    "setup-player": _set_up(_CROWDED, "seat.3", "remember"),
    "setup-computer": _set_up("elfer", "seat.1"),
    "setup-details-elfer": _set_up(Record("elfer", SOLO, {"layout": "junior"}), "details"),
    "setup-details-vri": _set_up(Record("vri", family(5)), "details"),
    "setup-long-rounds": _set_up(replace(_CROWDED, options=_EVERYTHING | {"pairs": "none"})),
    "setup-details-everything": _set_up(
        replace(_CROWDED, options=_EVERYTHING | {"pairs": "none"}), "details"
    ),
    "setup-presets": _own_presets,
    "setup-no-presets": _set_up("elfer", "own-presets"),
    "setup-deck": partial(_dropped_deck, "\n".join(template_text(".").splitlines()[:41])),
    "setup-deck-error": partial(_dropped_deck, template_text(".").replace("250", "0")),
    "setup-deck-easy": _set_up("vri", "deck", "easy"),
    "setup-deck-labels": partial(_dropped_deck, _SUMS_AND_LABELS),
    "setup-deck-template": _set_up("vri", "deck", "template"),
    "setup-files": _files,
    "pause": _pause(),
    "pause-seats": _pause("seats"),
    "pause-seats-four": _pause("seats", people=2),
    **{f"rules-elfer-{page}": partial(_rules, "elfer", page, None) for page in range(1, 6)},
    **{f"rules-vri-{page}": partial(_rules, "vri", page, _EVERYTHING) for page in range(1, 8)},
    "rules-controls": partial(_chapter, "controls"),
    "rules-credits": partial(_chapter, "credits"),
}

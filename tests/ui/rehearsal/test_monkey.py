import importlib
import inspect
import pkgutil
from collections import Counter

import pygame
import pytest

from game import ui
from game.ui.rehearsal import monkey
from game.ui.rehearsal.monkey import Leak, check_growth, tour
from game.ui.rehearsal.screens import all_screens
from game.ui.scene import Scene
from tests.ui.scene_screens import SCENE_AT


def test_the_tour_has_a_screen_for_every_scene():
    """That each screen shows its scene is tested with the screens."""
    scenes = {
        kind
        for module in pkgutil.walk_packages(ui.__path__, "game.ui.")
        if not module.name.endswith("__main__")
        for _name, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and not inspect.isabstract(kind)
    }
    assert sorted(kind.__name__ for kind in scenes) == sorted(SCENE_AT.values())
    assert SCENE_AT.keys() <= all_screens().keys()


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing_and_leaves_no_app_behind(seed):
    scenes = sum((visit.scenes for visit in tour(inputs=1200, seed=seed, visit=100)), Counter())
    assert scenes.total() == 1200
    assert len(scenes) > 8


def test_an_app_that_is_kept_alive_fails_the_tour(monkeypatch):
    kept = []
    monkeypatch.setattr(monkey, "all_screens", lambda: {"title": kept.append})
    with pytest.raises(Leak, match="still holds the app"):
        list(tour(inputs=1, seed=1, visit=1))


def test_a_refusal_that_a_scene_keeps_does_not_keep_the_app(monkeypatch):
    def refused_paste(driver):
        for name in ("classes", "new"):
            driver.click(name)
        driver.click("paste")
        assert driver.app.stack.top.fault

    monkeypatch.setattr(pygame.scrap, "get_text", str)
    monkeypatch.setattr(monkey, "all_screens", lambda: {"refused": refused_paste})
    assert len(list(tour(inputs=1, seed=1, visit=1))) == 1


def test_steady_growth_fails_but_caches_that_fill_and_a_passing_peak_do_not():
    assert check_growth([60, 90, 120, 121, 120, 122, 121, 190, 122]) == 1
    with pytest.raises(Leak, match="from 120 to 135 MB"):
        check_growth(range(100, 145, 5))

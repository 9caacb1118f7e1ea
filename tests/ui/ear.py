"""A keyboard and a transcript, with no way to the screen."""

import re

import pygame

from game.ui.input.actions import Action, keys_of

_LONGEST_WAIT = 2000
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = [*_WORDS.split(), "sixteen", "seventeen", "eighteen", "nineteen", "twenty"]


class Ear:
    """For the menus, which answer within a few frames."""

    def __init__(self, driver):
        self._driver, self.heard = driver, []
        self._taken = 0
        driver.app.speaker.transcribe = self.heard.append

    def _wait(self, _until):
        self._driver.until(lambda: self._driver.app.stack.printed)
        self._driver.step(3)

    def listen(self, until=None):
        """Returns all that has been said since the last time."""
        self._wait(until)
        news, self._taken = self.heard[self._taken :], len(self.heard)
        return news

    def press(self, key, until=None, mod=0):
        """An action's key, or one by its name. Returns the answer."""
        name = keys_of(self._driver.app.settings)[key] if isinstance(key, Action) else key
        self._taken = len(self.heard)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._driver.post(kind, key=pygame.key.key_code(name), mod=mod, unicode="", scancode=0)
            self._driver.step()
        return self.listen(until)

    def find(self, key, wanted):
        """Presses on until something that begins so is said."""
        for _ in range(40):
            if any(line.startswith(wanted) for line in self.press(key)):
                return
        raise AssertionError(f"{key} never came to {wanted}: {self.heard[-5:]}")


class TableEar(Ear):
    """Listens until the game falls quiet, or until it has heard `until`."""

    def __init__(self, driver):
        super().__init__(driver)
        driver.app.preferences.change(reduced_motion=True, speed=200)
        driver.dt = 0.25

    def _wait(self, until):
        for _ in range(_LONGEST_WAIT):
            if until and any(until in line for line in self.heard[self._taken :]):
                return
            self._driver.step()
            if not self._driver.awake:
                return
        raise AssertionError(f"it never fell quiet after {self.heard[-3:]}")


class Voice:
    """Takes the real one's place, and speaks until it is hushed or the test lets it finish."""

    ended = stalled = False

    def __init__(self):
        self.unheard = []

    @property
    def busy(self):
        return bool(self.unheard)

    def say(self, line, *_manner):
        self.unheard.append(line)

    def hush(self):
        self.unheard.clear()


def give_voice(driver):
    voice = Voice()
    driver.app.speaker._open_voice = lambda: voice
    driver.app.speaker.switch(True)
    return voice


def sit_by_ear(driver, record, *phones):
    ear = TableEar(driver)
    driver.app.navigator.start_match(record, *phones)
    return ear


def elfer_cards(words):
    """Reads "red three, five to eight and blue one"."""
    cards, colour, last, ranging = set(), None, None, False
    for word in re.findall(r"[a-z]+", words.lower()):
        if word in ("red", "yellow", "green", "blue"):
            colour = word
        elif word in NUMBERS and colour:
            number = NUMBERS.index(word)
            low, high = sorted((last, number)) if ranging else (number, number)
            cards |= {(colour, each) for each in range(low, high + 1)}
            last = number
        ranging = word == "to"
    return cards

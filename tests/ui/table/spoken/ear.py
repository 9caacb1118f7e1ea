"""A keyboard and a transcript, with no way to the screen."""

from types import SimpleNamespace

_LONGEST_WAIT = 2000


def ear_for(driver):
    """`press` returns what is said until the game falls quiet. Or until it has heard `until`."""
    app, heard = driver.app, []
    app.preferences.change(reduced_motion=True, speed=200)
    app.speaker.transcribe, driver.dt = heard.append, 0.25

    def listen(until=None):
        start = len(heard)
        for _ in range(_LONGEST_WAIT):
            driver.step()
            if not driver.awake or (until and any(until in line for line in heard[start:])):
                return heard[start:]
        raise AssertionError(f"it never fell quiet after {heard[-3:]}")

    def press(key, until=None):
        start = len(heard)
        driver.key(key, True)
        driver.key(key, False)
        if not (until and any(until in line for line in heard[start:])):
            listen(until)
        return heard[start:]

    def find(key, wanted):
        """Presses on until something that begins so is said."""
        for _ in range(40):
            if any(line.startswith(wanted) for line in press(key)):
                return
        raise AssertionError(f"{key} never came to {wanted}: {heard[-5:]}")

    return SimpleNamespace(heard=heard, listen=listen, press=press, find=find)


class Voice:
    """Takes the real one's place, and speaks until it is hushed or the test lets it finish."""

    ended = False

    def __init__(self):
        self.unheard = []

    @property
    def busy(self):
        return bool(self.unheard)

    def say(self, line, *_manner):
        self.unheard.append(line)

    def hush(self):
        self.unheard.clear()

    def close(self):
        pass


def give_voice(driver):
    voice = Voice()
    driver.app.speaker._open_voice = lambda: voice
    driver.app.speaker.switch(True)
    return voice


def sit_by_ear(driver, record, *phones):
    ear = ear_for(driver)
    driver.app.navigator.start_match(record, *phones)
    return ear

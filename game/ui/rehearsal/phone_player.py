"""Works the phone's page in Chromium as a person would, by touch."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from game.rules.game import CALL, CATCH, Card, Move, View
from game.rules.vri.state import Play

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
#: A browser trusts 127.0.0.1 as it trusts HTTPS, and would offer the page what no phone does.
HOST = "table.test"

_FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"),
)
_PATIENCE_MS = 90_000
#: The page takes a second tap on one spot for a slip, if it comes sooner.
_BETWEEN_TAPS = 0.35
_FLICK_PIXELS = 110
#: The middle of what shows of an element, once it lies still.
_VISIBLE_SPOT = """(selector) => {
  const element = document.querySelector(selector);
  if (!element || element.getAnimations().length || element.ariaDisabled === "true") return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const shares = Array.from({ length: 12 }, (_, n) => (n + 0.5) / 12);
  const spots = shares.flatMap((across) => shares.map((down) => [x + width * across, y + height * down]))
    .filter((spot) => element.contains(document.elementFromPoint(...spot)));
  const mean = [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
  const away = (spot) => Math.hypot(spot[0] - mean[0], spot[1] - mean[1]);
  return spots.sort((one, other) => away(one) - away(other))[0];
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


def button(name: str) -> str:
    return f'[data-button="{name}"]'


class PhonePlayer:
    def __init__(self, browser: Browser, size: tuple[int, int] = (390, 844), scale: int = 1) -> None:
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        context.set_default_timeout(_PATIENCE_MS)
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self._tapped = ("", 0.0)

    def join(self, port: int, code: str, name: str) -> None:
        self.page.goto(f"http://{HOST}:{port}/{code}")
        self.page.fill('input[name="name"]', name)
        self.tap(button("join"))
        self.page.wait_for_selector('body:not([data-screen="Naming"])', state="attached")

    def tap(self, selector: str, times: int = 1) -> None:
        place = selector if "data-card" in selector else "buttons"
        if place == self._tapped[0]:
            time.sleep(max(0, self._tapped[1] + _BETWEEN_TAPS - time.monotonic()))
        x, y = self._spot(selector)
        for _ in range(times):
            self.page.touchscreen.tap(x, y)
        self._tapped = place, time.monotonic()

    def flick(self, card: Card) -> None:
        x, y = self._spot(_card(card))
        for kind, heights in (("Start", [y]), ("Move", [y - _FLICK_PIXELS]), ("End", [])):
            points = [{"x": x, "y": height} for height in heights]
            self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def prepare(self, view: View, move: Move) -> str:
        """Taps all of a move but its last button, which it returns."""
        if move in (CALL, CATCH):
            return button(move)
        play = Play.parse(move)
        if play.cards[0] not in view.hand:
            return button("turn")
        for card in play.cards:
            self.tap(_card(card))
        if not play.twist:
            return button("lay")
        self.tap(button("lay"))
        return button(f"suit.{play.twist}")

    def _spot(self, selector: str) -> tuple[float, float]:
        x, y = self.page.wait_for_function(_VISIBLE_SPOT, arg=selector).json_value()
        return x, y


def _card(card: Card) -> str:
    return f'[data-card="{card}"]'

"""Answers what the desktop reports: the window's state, devices that fail, and a dropped file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.rules.errors import BadInput
from game.ui.audio import Audio
from game.ui.dispatcher import Dispatcher
from game.ui.display import Display
from game.ui.drawing.compositor import Compositor
from game.ui.input.devices import Devices
from game.ui.language import _, complaint
from game.ui.notices import Banner
from game.ui.preferences import Preferences
from game.ui.routes import Routes
from game.ui.window import Window


@dataclass
class Desktop:
    window: Window
    display: Display
    compositor: Compositor
    dispatcher: Dispatcher
    devices: Devices
    audio: Audio
    preferences: Preferences
    banner: Banner
    navigator: Routes
    quit: Callable[[], None]
    minimised: bool = False

    def follow_fullscreen(self, event: pygame.Event) -> None:
        if (fullscreen := self.window.asks_fullscreen(event)) is not None:
            self.preferences.change(fullscreen=fullscreen)

    def hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSGAINED:
                self.display.focused = True
            case pygame.WINDOWFOCUSLOST:
                self.display.focused = False
                self.dispatcher.let_go()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.minimised = event.type == pygame.WINDOWMINIMIZED
                if self.minimised:
                    self.dispatcher.let_go()
                self.audio.set_background(self.minimised)
                self.compositor.forget()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.compositor.forget()
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:
                self.audio.lose_device()
            case pygame.JOYBUTTONDOWN if (name := self.devices.unknown_pad(event)) is not None:
                text = _("The game does not know the gamepad “{name}”. Try its XInput mode, if it has one.")
                self.banner.say(text.format(name=name))
            case pygame.DROPFILE:
                try:
                    self.navigator.open_file(Path(event.file))
                except BadInput as error:
                    self.banner.say(_("That file cannot be opened: {cause}").format(cause=complaint(error)))

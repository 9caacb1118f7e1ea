"""The settings. Each change is saved and in effect at once."""

from game.ui.scenes.settings.scene import SettingsScene

__all__ = ["SettingsScene"]

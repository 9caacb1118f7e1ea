"""One module or package for each screen. What they share is in `game.ui.menus`."""

"""All that the game says about a match, in any language and with no screen."""

"""What a level, a puzzle or a tutorial adds to the table's words. Free play adds nothing."""

from collections.abc import Sequence

from game.ui.table.client import TableClient
from game.ui.table.picker import Picker
from game.words.telling import Telling
from game.words.text import Text


class Occasion:
    #: Whether it speaks in the place of the captions.
    narrates = False

    @property
    def title(self) -> str:
        """Its name in the player's language, if it has one. It may be a user's text."""
        return ""

    def prompt(self, client: TableClient) -> Text:
        """What to say in place of the usual words on what the player can do."""
        return ""

    def goals(self, client: TableClient) -> Sequence[Text]:
        """What is played for, and how that stands. Said at the start, and with the scores."""
        return ()

    def told(self, picker: Picker, telling: Telling) -> Sequence[Text]:
        """Each line is said as soon as it is among them, and the table is still."""
        return ()

    def leads(self, client: TableClient) -> bool:
        """Whether those lines tell all that the player has to do."""
        return False

    def is_over(self, client: TableClient) -> bool:
        """It may be so in the middle of a turn."""
        return False

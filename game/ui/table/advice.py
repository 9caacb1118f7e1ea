"""The computer's advice on a hand, which the runner sends some time after it was asked for."""

from game.ai.advice import Advice
from game.play.messages import Advised, Hinted, Message


class AwaitedAdvice:
    def __init__(self) -> None:
        self.asked = False
        self.thinking = False
        #: None while it is awaited, and if the computer could not tell.
        self.given: Advice | None = None

    def hear(self, message: Message) -> None:
        if isinstance(message, Hinted) and message.advice_follows:
            self.asked, self.thinking, self.given = True, True, None
        elif isinstance(message, Advised) and self.thinking:
            self.thinking, self.given = False, message.advice

    def forget(self) -> None:
        self.asked, self.thinking, self.given = False, False, None

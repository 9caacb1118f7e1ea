"""Options as data: what a game offers, and the checking of what a person chose."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.errors import BadInput, Message, quoted, suggestion

Value = bool | int | str
Options = Mapping[str, Value]

_LONGEST_NUMBER = 9


class Option(NamedTuple):
    key: str
    default: Value
    choices: Sequence[Value]
    #: The choices in words, where listing them would be too long.
    summary: Message | None = None

    def check(self, value: object) -> Value:
        for choice in self.choices:
            # Types are compared too, since True == 1 == 1.0.
            if type(choice) is type(value) and choice == value:
                return choice
        allowed = self.summary or Message("one of {choices}", choices=", ".join(map(_spelled, self.choices)))
        raise BadInput(
            Message(
                "option {key} must be {allowed}, not {value}",
                key=self.key,
                allowed=allowed,
                value=_spelled(value),
            )
        )

    def parse(self, text: str) -> Value:
        """The value as it is typed on a command line."""
        text = text.strip().lower()
        if isinstance(self.default, bool):
            return self.check({"true": True, "false": False}.get(text, text))
        if isinstance(self.default, int) and text.isdecimal() and len(text) <= _LONGEST_NUMBER:
            return self.check(int(text))
        return self.check(text)


def find(offered: Sequence[Option], key: str) -> Option:
    for option in offered:
        if option.key == key:
            return option
    raise BadInput(
        Message(
            "unknown option {key}: {advice}",
            key=quoted(key),
            advice=suggestion(key, (option.key for option in offered)),
        )
    )


def settle(offered: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the checked choice, or else the default."""
    checked = {key: find(offered, key).check(value) for key, value in chosen.items()}
    return {option.key: checked.get(option.key, option.default) for option in offered}


def _spelled(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else quoted(value)

"""The teacher's guide. A button is named by the very text that its screen shows, so the two cannot drift."""

from dataclasses import dataclass
from typing import NamedTuple

from game.words.language import Language
from game.words.text import Text, rich


@dataclass(frozen=True)
class Button:
    label: str

    def plain(self, language: Language) -> str:
        return self.label


class Step(NamedTuple):
    title: str
    text: Text


def steps(language: Language) -> list[Step]:
    _ = language.gettext

    def step(title: str, template: str, **labels: str) -> Step:
        return Step(title, rich(template, **{field: Button(label) for field, label in labels.items()}))

    return [
        step(
            _("The day before"),
            _(
                "Press {teachers}, {new} and {paste}. Try one tablet on the school's network: "
                "many networks keep devices apart."
            ),
            teachers=_("For teachers"),
            new=_("New class"),
            paste=_("Paste the list"),
        ),
        step(
            _("Everyone joins"),
            _(
                "Put the laptop on the projector and press {start}. The pupils scan the code and pick "
                "their names. Press a name that was picked by mistake."
            ),
            start=_("Start a lesson"),
        ),
        step(
            _("Play at tables"),
            _(
                "Press {tables}, choose {random} or {level}, and {deal} Whoever lays a pair says "
                "the sum aloud. The coach explains a wrong play."
            ),
            tables=_("Tables and rules"),
            random=_("At random"),
            level=_("By level"),
            deal=_("Deal!"),
        ),
        step(
            _("Lead the room"),
            _(
                "{pause} stops every table while you explain. Latecomers just scan the code. "
                "Finish with {race} and {end}."
            ),
            pause=_("Pause"),
            race=_("Rush race"),
            end=_("End the lesson"),
        ),
        step(
            _("Whom to help"),
            _(
                "{overview} shows who finds what hard: keep it off the projector. {print} makes "
                "a {worksheet} on those weak spots, with a key."
            ),
            overview=_("Overview"),
            print=_("Print"),
            worksheet=_("Worksheet"),
        ),
        step(
            _("If something fails"),
            _(
                "A flat battery: pick the same name on another device. The game was closed: {again}. "
                "No network: {teams}, or {print} for {cards} to cut out."
            ),
            teams=_("Team quiz"),
            again=_("Continue the lesson"),
            print=_("Print"),
            cards=_("Cards"),
        ),
    ]

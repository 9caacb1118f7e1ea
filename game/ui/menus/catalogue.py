"""What the menus say about each game."""

from typing import NamedTuple

from game.ui.language import _


class Blurbs(NamedTuple):
    #: On the title, under its name.
    pitch: str
    origin: str
    tour: str
    #: The guide's last words in the tutorial.
    farewell: str
    #: The label of a player's mean score.
    mean_score: str


def blurbs(game: str) -> Blurbs:
    return {"elfer": _elfer, "vri": _vri}[game]()


def _elfer() -> Blurbs:
    return Blurbs(
        pitch=_("Build the rows, block the others"),
        origin=_("A classic family game, published by Ravensburger."),
        tour=_("Up the river"),
        farewell=_("Cards left in your hand count against you, so shed high numbers. Now, up the river!"),
        mean_score=_("Points left, on average"),
    )


def _vri() -> Blurbs:
    return Blurbs(
        pitch=_("Crazy Eights with fractions"),
        origin=_("Skage Hansen's game for the getSmart cards. Our decks are a reconstruction."),
        tour=_("Along the fjords"),
        farewell=_(
            "Same suit, same value, a pair or an eight: that is all there is to it. Now, off to the fjords!"
        ),
        mean_score=_("Cards left, on average"),
    )

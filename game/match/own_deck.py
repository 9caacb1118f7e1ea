"""What a teacher's own deck must keep to, whether it comes from a file or from a record."""

from game.match.names import is_kept
from game.rules.errors import BadInput, Message, Subject, quoted
from game.rules.game import SEATS, Card
from game.rules.vri.cards import RANKS, SUITS, Deck, MathsCard
from game.rules.vri.faces import Face
from game.rules.vri.play import HAND_SIZE, LEAST_STOCK

NAMES = tuple(suit + rank for suit in SUITS for rank in RANKS)
FEWEST_CARDS = SEATS[0] * HAND_SIZE + 1 + LEAST_STOCK
#: What still fits on a card.
MOST_DIGITS = 10
MOST_PARTS = 12
LONGEST_LABEL = 20

_LONGEST_SPELLING = 40


def own_card(name: Card, face: str, label: str = "") -> MathsCard:
    """The card with this name and this face, both in their one spelling."""
    if name not in NAMES:
        raise BadInput(Message("{name} is not a card such as S2, H8, DJ or C10", name=quoted(name)))
    checked = check_face(name, f'{face} "{label}"' if label else face)
    return MathsCard(name, checked.value, checked)


def check_face(card: Subject, spelt: str) -> Face:
    """The face with this spelling, if a card can show it."""
    number, labelled, label = spelt.partition(' "')
    if labelled:
        _check_label(label[:-1])
    if len(number) > _LONGEST_SPELLING or sum(map(str.isdigit, number)) > MOST_DIGITS:
        raise BadInput(
            Message(
                "{face} does not fit on a card, which has room for {most} digits",
                face=quoted(number),
                most=MOST_DIGITS,
            )
        )
    face = Face.parse(spelt)
    if not face.value:
        raise BadInput(Message("{card} is worth zero, and a value must be above zero", card=card))
    if face.picture and not _can_be_drawn(face):
        raise BadInput(
            Message(
                "{face} cannot be drawn: a picture is one whole, in 2 to {most} parts",
                face=quoted(spelt),
                most=MOST_PARTS,
            )
        )
    return face


def _check_label(label: str) -> None:
    if len(label) > LONGEST_LABEL:
        raise BadInput(
            Message(
                "{label} does not fit on a card, which has room for {most} letters",
                label=quoted(label),
                most=LONGEST_LABEL,
            )
        )
    if foreign := "".join(letter for letter in label if not is_kept(letter)) or (label.isspace() and label):
        raise BadInput(
            Message(
                "the cards have no letter {letter}: write {label} without it",
                letter=quoted(foreign[0]),
                label=quoted(label),
            )
        )


def _can_be_drawn(face: Face) -> bool:
    if not face.fraction or face != Face(fraction=face.fraction, picture=face.picture):
        return False
    shaded, parts = face.fraction
    return shaded <= parts and 2 <= parts <= MOST_PARTS


def check_size(cards: int) -> None:
    if cards < FEWEST_CARDS:
        raise BadInput(
            Message(
                "too few cards: the deck has {count}, and two players need at least {fewest}",
                count=cards,
                fewest=FEWEST_CARDS,
            )
        )


def has_equal_values(deck: Deck) -> bool:
    return len({card.value for card in deck}) < len(deck)


def most_players(cards: int) -> int:
    return min(SEATS[-1], SEATS[0] + (cards - FEWEST_CARDS) // HAND_SIZE)

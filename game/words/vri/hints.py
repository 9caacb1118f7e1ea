"""One step of the coach's hint in words and sums."""

from game.ai.advice import Advice
from game.match.coach.hints import Answer, Hint, MoveKind, Step
from game.match.coach.misses import Miss
from game.match.coach.number_line import NumberLine, Role
from game.match.coach.working import rules_of, target_of
from game.rules.game import DRAW
from game.rules.vri.state import Play, VriView
from game.words.language import Language
from game.words.text import Text, joined, plain, rich, sentences
from game.words.vri.advice import why_advised
from game.words.vri.inline import EQUALS, Sum, Value
from game.words.vri.sums import both_ways, equal, written
from game.words.vri.words import VriWords


def plain_hint(language: Language, view: VriView, hint: Hint) -> str:
    return plain(sentences(hint_lines(language, view, hint)), language)


def hint_lines(language: Language, view: VriView, hint: Hint) -> list[Text]:
    """All that the coach's sheet shows."""
    parts: list[Text] = [hint_sentence(language, view, hint)]
    if hint.answer:
        parts += [(each,) for each in answer_sums(view, hint.answer)]
    else:
        parts.append((equal(hint.notations),))
        parts += [_in_order(language, hint.line)] if hint.line else []
    return parts


def _in_order(language: Language, line: NumberLine) -> Text:
    _ = language.gettext
    values = (
        rich(_("{value} (the pile)") if role is Role.TARGET else "{value}", value=Value(face))
        for role, face in sorted(line.marks, key=lambda mark: mark.face.value)
    )
    # A comma would run into the decimal commas.
    return rich(_("From the smallest to the largest: {values}."), values=joined(values, "; "))


def hint_title(language: Language, hint: Hint) -> str:
    _ = language.gettext
    if hint.answer:
        return _("The answer")
    number = hint.ladder.index(hint.step) + 1
    return _("Hint {number} of {count}").format(number=number, count=len(hint.ladder))


def hint_sentence(language: Language, view: VriView, hint: Hint) -> Text:
    _, words = language.gettext, VriWords(view.rules, language)
    if hint.answer:
        template = {
            MoveKind.PAIR: _("Lay {card} and {other} as a pair."),
            MoveKind.VALUE: _("Lay {card}: it has the same value."),
            MoveKind.SUIT: _("Lay {card}: it follows the suit."),
            MoveKind.EIGHT: _("Lay {card}: an eight always fits."),
            MoveKind.NOTHING: _("Nothing fits, so draw a card.")
            if hint.answer.move == DRAW
            else _("Nothing fits, so pass."),
            MoveKind.WAIT: _("Draw a card.") if hint.answer.move == DRAW else _("Pass this turn."),
        }[hint.answer.kind]
        held = [card for card in Play.parse(hint.answer.move).cards if card in view.rules.cards]
        return rich(template, **words.named(held))
    if hint.card:
        return rich(_("Look at {card}: you can use that card."), card=words.card(hint.card))
    if Step.CARD not in hint.ladder:
        return _("You cannot make the value on the pile this time. What else can you do?")
    if hint.line:
        return _("Here are your cards on a number line.")
    return _("The value on the pile can be written in other ways.")


def nudge(language: Language, view: VriView, miss: Miss) -> Text:
    _, tables = language.gettext, rules_of(view).tables
    cards = [tables.card[card].face for card in miss.cards]
    held = (cards[0], miss.sign, cards[1]) if cards[1:] else cards
    made = written(*held, EQUALS, tables.card[miss.target].face)
    return rich(_("Last turn you could have laid: {sum}"), sum=made)


def tactics(language: Language, view: VriView, advice: Advice) -> Text:
    """The move is told again only where the hint's sentence lacks the suit, or the card on top."""
    words, play = VriWords(view.rules, language), Play.parse(advice.move)
    return words.advice(advice) if play.twist or play.cards[1:] else why_advised(words, advice)


def answer_sums(view: VriView, answer: Answer) -> list[Sum]:
    """As the cards print it, and then in one notation. Empty for a move that takes no arithmetic."""
    if answer.kind not in (MoveKind.PAIR, MoveKind.VALUE):
        return []
    rules, cards = rules_of(view), Play.parse(answer.move).cards
    if not answer.working:
        return [written(rules.tables.card[cards[0]].face, EQUALS, target_of(view).face)]
    equation = rules.equation(cards[0], cards[1], view.table[-1])
    assert equation is not None
    sums = both_ways(rules.tables, equation, answer.working)
    if sums[1:] and answer.working.result != target_of(view).face:
        sums[1] = written(*sums[1].terms, EQUALS, target_of(view).face)
    return sums

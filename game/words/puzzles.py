"""What is said about a puzzle: its task, its idea, and what was wrong with a move."""

from collections.abc import Sequence

from game.match.catalogue import GAMES
from game.match.levels.level import PLAYER
from game.match.puzzles.puzzle import Puzzle, Slip, Theme, cards_laid
from game.match.seats import Seat
from game.rules.game import DRAW, Move, View
from game.words.game_words import GameWords
from game.words.language import Language
from game.words.text import Text, joined, rich


def theme_name(language: Language, theme: Theme) -> str:
    _ = language.gettext
    return {
        Theme.DOOR: _("The shut door"),
        Theme.SPARE: _("A move to spare"),
        Theme.GIFT: _("Give and take"),
        Theme.FRONTS: _("Two fronts"),
        Theme.GAP: _("The gap"),
        Theme.SQUEEZE: _("The squeeze"),
        Theme.BALLAST: _("Ballast"),
        Theme.STONES: _("Stepping stones"),
        Theme.CHAIN: _("The chain"),
        Theme.TWIST: _("The right twist"),
        Theme.SIGNS: _("Four signs"),
        Theme.DEAD_END: _("Dead end"),
        Theme.EIGHT: _("Out with the eight"),
        Theme.DUEL: _("Thinking for two"),
        Theme.OWN: _("Second chance"),
    }[theme]


def origin(language: Language, seats: Sequence[Seat]) -> str:
    """Of a puzzle from the player's own match."""
    names = ", ".join(seat.name for seat in seats if not seat.is_human)
    return language.gettext("From your match with {names}: find a better move").format(names=names)


def briefing(language: Language, puzzle: Puzzle, seats: Sequence[Seat]) -> str:
    """What the player must know, besides the goal and the cards."""
    _, name = language.gettext, seats[PLAYER + 1].name
    if puzzle.theme is Theme.OWN:
        return _("One move decides. A miss costs nothing here.")
    if puzzle.is_outside_in:
        return _("Outside in: here rows grow from the 1 and the 20. Lay a card, then you may stop.")
    if puzzle.theme is Theme.STONES:
        return _("No pairs, and you may not draw. {name} only draws.").format(name=name)
    if puzzle.theme is Theme.SIGNS:
        return _("Pairs may also multiply or divide. {name} only draws.").format(name=name)
    if puzzle.theme in (Theme.CHAIN, Theme.TWIST):
        return _("One card or a pair, and you may not draw. {name} only draws.").format(name=name)
    if GAMES[puzzle.game].draws_freely:
        return _("One card or a pair, and you may not draw. {name} lays whenever possible.").format(name=name)
    return _("You must lay a card, and may then stop. Expect the best reply.")


def idea(words: GameWords, puzzle: Puzzle, view: View, name: str) -> Text:
    """`name` is the first opponent's."""
    _ = words.language.gettext
    thought = {
        Theme.DOOR: _("Keep back what {name} is waiting for."),
        Theme.SPARE: _("A card that helps nobody is a move to spare. Spend one at a time."),
        Theme.GIFT: _("Sometimes you have to open the way for {name}."),
        Theme.FRONTS: _("Each opponent can open the way for the other, so follow the whole chain."),
        Theme.GAP: _("A gap closes from both ends, so look at what each card opens."),
        Theme.SQUEEZE: _("Whoever can lay must lay. Leave {name} nothing else."),
        Theme.BALLAST: _("Going out first cannot be forced, so play for the fewest points."),
        Theme.STONES: _("Follow a suit, and cross to the next on an equal value."),
        Theme.CHAIN: _("The card that you leave on top is your next target."),
        Theme.TWIST: _("An eight is a bridge: it fits on anything, and you name the suit."),
        Theme.SIGNS: _("Products and quotients make pairs too. Plan from the last one backwards."),
        Theme.DEAD_END: _("Leave a card that {name} cannot match by suit, value or pair."),
        Theme.EIGHT: _("Leave a card on which only the eight fits."),
        Theme.DUEL: _("The answer from {name} is your next target, so work it out first."),
        Theme.OWN: _("By what you could see, this wins clearly more often."),
    }[puzzle.theme].format(name=name)
    if reason := _reason(words, puzzle):
        return joined((thought, rich(_("The computer's advice: “{advice}”"), advice=reason)), "\n")
    # Whoever found another way would not know the move.
    if not _met_the_trap(puzzle, view):
        return thought
    key = words.move(view, puzzle.key) if not _is_idle(puzzle, puzzle.key) else _idle_key(words, puzzle)
    return joined((thought, rich(_("The key move: {move}"), move=key)), "\n")


def _reason(words: GameWords, puzzle: Puzzle) -> Text:
    try:
        return words.advice(puzzle.advice) if puzzle.advice else ""
    except KeyError:
        # It was stored with a reason that this version has no words for.
        return ""


def _met_the_trap(puzzle: Puzzle, view: View) -> bool:
    """Whether the player made the key move while they still held the cards that tempt."""
    own = (move for seat, move in view.history if seat == view.seat)
    tempting = set() if _is_idle(puzzle, puzzle.trap) else set(cards_laid(puzzle.trap))
    for move in own:
        if move == puzzle.key:
            return True
        if tempting.intersection(cards_laid(move)):
            break
    return False


def _idle_key(words: GameWords, puzzle: Puzzle) -> Text:
    _ = words.language.gettext
    if puzzle.key == DRAW:
        return _("Draw a card.")
    return rich(_("End the turn, and keep {cards} for later."), cards=_cards(words, puzzle.trap))


def what_went_wrong(words: GameWords, puzzle: Puzzle, slip: Slip, name: str) -> Text:
    """`name` is the first opponent's."""
    _ = words.language.gettext
    if puzzle.theme is Theme.OWN:
        same = slip.move == puzzle.trap
        return (
            _("That is what you played then. There is a better move.")
            if same
            else _("There is a better move.")
        )
    if slip.is_near:
        is_pair = len(cards_laid(slip.move)) > 1
        return (
            _("The right pair, but the wrong card on top.")
            if is_pair
            else _("The right card, but the wrong suit.")
        )
    stops = _is_idle(puzzle, slip.move)
    fields: dict[str, Text] = {"name": name, "cards": "" if stops else _cards(words, slip.move)}
    if slip.punishment:
        fields["reply"] = _cards(words, slip.punishment)
        template = (
            _("If you stop there, {name} answers with {reply}, and the goal slips away.")
            if stops
            else _("After {cards}, {name} can answer with {reply}, and the goal slips away.")
        )
    else:
        template = (
            _("If you stop there, the goal slips away.")
            if stops
            else _("After {cards}, the goal can no longer be forced.")
        )
    return rich(template, **fields)


def _is_idle(puzzle: Puzzle, move: Move) -> bool:
    return move in GAMES[puzzle.game].idle_moves


def _cards(words: GameWords, move: Move) -> Text:
    return words.cards(cards_laid(move))

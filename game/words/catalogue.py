"""The words of each game."""

from game.rules.elfer.play import Elfer
from game.rules.game import AnyRules
from game.rules.vri.play import Vri
from game.words.elfer.words import ElferWords
from game.words.game_words import GameWords
from game.words.language import Language
from game.words.vri.words import VriWords

_WORDS: dict[str, type[GameWords]] = {Elfer.name: ElferWords, Vri.name: VriWords}


def words_for(rules: AnyRules, language: Language) -> GameWords:
    return _WORDS[rules.name](rules, language)

"""The words of each game."""

from collections.abc import Callable

from game.rules.elfer.play import Elfer
from game.rules.game import AnyRules
from game.rules.vri.play import Vri
from game.words.elfer.telling import ElferTelling
from game.words.elfer.words import ElferWords
from game.words.game_words import GameWords
from game.words.language import Language
from game.words.telling import Telling
from game.words.voice import Voice
from game.words.vri.telling import VriTelling
from game.words.vri.words import VriWords

_WORDS: dict[str, type[GameWords]] = {Elfer.name: ElferWords, Vri.name: VriWords}
_TELLINGS: dict[str, type[Telling]] = {Elfer.name: ElferTelling, Vri.name: VriTelling}


def words_for(rules: AnyRules, language: Language) -> GameWords:
    return _WORDS[rules.name](rules, language)


def telling_for(rules: AnyRules, language: Language, voice: Voice, key_for: Callable[[str], str]) -> Telling:
    return _TELLINGS[rules.name](words_for(rules, language), voice, key_for)

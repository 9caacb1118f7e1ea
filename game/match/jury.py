"""Chooses a few of a match's feats, so that they vary and every person gets one."""

from game.match.awards.feats import Feat, Title, common_feats
from game.match.catalogue import GAMES
from game.match.record import Record
from game.match.steps import steps_of
from game.rules.dice import Dice
from game.rules.game import AnyRules

#: So many are given where there are fewer people than that.
_FEWEST = 3
#: A feat that another player has outdone is only for someone who would else go without.
_OUTDONE = 0.1


def best_feats(rules: AnyRules, record: Record) -> list[Feat]:
    """Each seat's greatest of each title."""
    rounds = [list(steps_of(rules, played)) for played in record.rounds]
    feats = (*common_feats(rules, rounds), *GAMES[record.game].feats(rules, rounds))
    ranked = sorted(feats, key=lambda feat: (feat.number, feat.worth))
    return list({(feat.title, feat.seat): feat for feat in ranked}.values())


def awards_of(rules: AnyRules, record: Record) -> list[Feat]:
    """Of a match that is over. The same record always gives the same awards, and no title comes twice."""
    feats = best_feats(rules, record)
    records = {
        title: max((feat.number for feat in feats if feat.title is title), default=0) for title in Title
    }
    dice = Dice("awards", *record.rounds[-1].moves)
    whims = {title: 1 + dice.below(60) / 100 for title in Title}

    def is_outdone(feat: Feat) -> bool:
        return feat.number < records[feat.title]

    feats.sort(key=lambda feat: -feat.worth * whims[feat.title] * (_OUTDONE if is_outdone(feat) else 1))
    people = [index for index, seat in enumerate(record.seats) if seat.afresh().is_human]
    given: list[Feat] = []

    def free() -> list[Feat]:
        return [feat for feat in feats if all(feat.title is not other.title for other in given)]

    # Whoever has the least to choose from chooses first.
    for seat in sorted(people, key=lambda seat: sum(feat.seat == seat for feat in feats)):
        given += [feat for feat in free() if feat.seat == seat][:1]
    while len(given) < _FEWEST and (left := [feat for feat in free() if not is_outdone(feat)]):
        given.append(min(left, key=lambda feat: sum(other.seat == feat.seat for other in given)))
    return sorted(given, key=lambda feat: feat.worth)

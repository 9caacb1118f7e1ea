"""A record as JSON data, in both directions. Whether its moves are legal is for the session to say."""

from typing import Any

from game.ai.catalogue import BOTS
from game.match.catalogue import check_game
from game.match.fields import check_format, expect, inside, member, optional, required, texts, within
from game.match.levels import nynorsk
from game.match.levels.level_format import level_of
from game.match.own_deck import check_size, own_card
from game.match.record import DEAL_NUMBERS, Record, Round
from game.match.seats import HUMAN, Help, Seat, Sitting
from game.rules.errors import BadInput, Message, quoted, suggestion
from game.rules.game import Deal
from game.rules.vri.cards import Deck, MathsCard

#: Only a record whose deck has a sum or a label on a card needs it. All others are written as 1.
FORMAT = 2

_MOST_SPENT_MS = 10**6


def to_data(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = {
        "format": FORMAT if any(card.face.terms or card.face.label for card in record.deck or ()) else 1,
        "game": record.game,
        "players": [seat.name for seat in record.seats],
        "rules": dict(record.options),
        "rounds": [_round_to_data(played) for played in record.rounds],
    }
    if record.deck is not None:
        data["deck"] = [_card_to_data(card) for card in record.deck]
    bare_seats = tuple(Seat(seat.name) for seat in record.seats)
    if record != Record(record.game, bare_seats, record.options, record.rounds, deck=record.deck):
        data["save"] = {
            "seats": [
                {
                    "control": seat.control,
                    "portrait": seat.portrait,
                    "help": seat.help,
                    "profile": seat.profile,
                    "lent_by": seat.lent_by,
                    "handed_over": seat.handed_over,
                }
                for seat in record.seats
            ],
            "deal": record.deal_number,
            "sitting": record.sitting,
            "assisted": record.assisted,
            "started": record.started,
            "classroom": record.classroom,
        }
    if record.spent:
        data["save"]["spent_ms"] = round(record.spent * 1000)
    if record.level is not None:
        data["level"], texts_apart = nynorsk.apart(record.level)
        if texts_apart:
            data["level_nn"] = texts_apart
    return data


def _card_to_data(card: MathsCard) -> dict[str, str]:
    if card.face.label:
        return {"card": card.name, "face": str(card.face.number), "label": card.face.label}
    return {"card": card.name, "face": str(card.face)}


def _round_to_data(played: Round) -> dict[str, Any]:
    deal = played.deal
    data: dict[str, Any] = {"hands": [list(hand) for hand in deal.hands], "stock": list(deal.stock)}
    if deal.first is not None:
        data["first"] = deal.first
    if deal.table is not None:
        data["table"] = list(deal.table)
    if deal.start is not None:
        data["start"] = deal.start
        data["reshuffles"] = [list(stock) for stock in played.reshuffles]
    if played.catchers:
        data["catchers"] = list(played.catchers)
    return data | {"moves": list(played.moves)}


def from_data(parsed: object) -> Record:
    data = expect(parsed, dict, Message("a record"))
    check_format(data, FORMAT)
    game = check_game(required(data, "game", str))
    names = texts(required(data, "players", list), "'players'")
    options = optional(data, "rules", dict) or {}
    rounds = []
    for number, played in enumerate(required(data, "rounds", list), 1):
        with inside(Message("round {number}", number=number)):
            rounds.append(_round_from_data(expect(played, dict, Message("a round")), len(names)))
    cards = optional(data, "deck", list)
    with inside("deck"):
        deck = None if cards is None else _deck_from_data(cards, has_labels=data["format"] > 1)
    save = optional(data, "save", dict) or {}
    if level := optional(data, "level", dict):
        level = nynorsk.together(level, optional(data, "level_nn", dict) or {})
    with inside("save"):
        deal_number = optional(save, "deal", int)
        if deal_number is not None:
            within(deal_number, range(DEAL_NUMBERS), "'deal'")
        record = Record(
            game,
            _seats_from_data(names, optional(save, "seats", list) or [{}] * len(names)),
            options,
            tuple(rounds),
            deal_number,
            member(save, "sitting", Sitting.PASS),
            optional(save, "assisted", bool) or False,
            optional(save, "started", str) or "",
            deck,
            optional(save, "classroom", bool) or False,
            level,
            within(optional(save, "spent_ms", int) or 0, range(_MOST_SPENT_MS), "'spent_ms'") / 1000,
        )
    with inside("level"):
        level_of(record)
    return record


def _deck_from_data(entries: list[Any], has_labels: bool) -> Deck:
    cards: dict[str, MathsCard] = {}
    for number, entry in enumerate(entries, 1):
        with inside(Message("card {number}", number=number)):
            data = expect(entry, dict, Message("a card"))
            label = optional(data, "label", str) if has_labels else None
            card = own_card(required(data, "card", str), required(data, "face", str), label or "")
            if card.name in cards:
                raise BadInput(Message("{card} is there twice", card=card.name))
        cards[card.name] = card
    check_size(len(cards))
    return tuple(cards.values())


def _round_from_data(data: dict[str, Any], seats: int) -> Round:
    deal = Deal(
        tuple(texts(hand, Message("a hand")) for hand in required(data, "hands", list)),
        texts(required(data, "stock", list), "'stock'"),
        optional(data, "start", str),
        optional(data, "first", int),
        None if data.get("table") is None else texts(data["table"], "'table'"),
    )
    reshuffles = tuple(
        texts(stock, Message("a reshuffle")) for stock in optional(data, "reshuffles", list) or []
    )
    catchers = tuple(
        None if seat is None else within(seat, range(seats), "'catchers'")
        for seat in optional(data, "catchers", list) or []
    )
    return Round(deal, texts(optional(data, "moves", list) or [], "'moves'"), reshuffles, catchers)


def _seats_from_data(names: tuple[str, ...], entries: list[Any]) -> tuple[Seat, ...]:
    if len(entries) != len(names):
        raise BadInput(
            Message("there are {count} seats for {players} players", count=len(entries), players=len(names))
        )
    seats = []
    for name, entry in zip(names, entries, strict=True):
        data = expect(entry, dict, Message("a seat"))
        control = optional(data, "control", str) or HUMAN
        portrait, profile, lent_by = (
            optional(data, key, str) or "" for key in ("portrait", "profile", "lent_by")
        )
        for player in (control, lent_by or HUMAN):
            if player != HUMAN and player not in BOTS:
                raise BadInput(
                    Message(
                        "unknown player {player}: {advice}",
                        player=quoted(player),
                        advice=suggestion(player, (HUMAN, *BOTS)),
                    )
                )
        help, handed_over = member(data, "help", Help.SOME), optional(data, "handed_over", bool) or False
        seats.append(Seat(name, control, portrait, help, profile, lent_by, handed_over))
    return tuple(seats)

import json
import re
from dataclasses import replace

import msgspec
import pytest

from game.match.record import Record
from game.match.seats import Help, Seat
from game.match.session import Session
from game.shipped import ASSETS
from game.web import asks
from game.web.files import own_files
from tests.play.clients import ANN, BOB, OTTO, position, truth, wait
from tests.web.test_table import sit

#: On 0.5 of hearts: a heart, an equal value, an eight, two halves of a pair, and one that does not fit.
MATHS = "H3 S2 H8 S4 C4 D4"


def seated(party, hand=MATHS, top="H9", help=Help.SOME, classroom=False, **options):
    record = position("vri", (hand, "H4 C3 C5"), top, seats=(replace(ANN, help=help), BOB), **options)
    return sit(party, replace(record, classroom=classroom), "Ann", "Bob")


def press(phone, ask):
    """Sends back what the page has offered."""
    assert ask is not None
    phone.ask(msgspec.convert(ask, asks.Ask))


def held(phone):
    return {card["card"]: card for card in phone.screen["cards"]}


def button(phone, name):
    screen = phone.screen
    return next(each for each in (*screen["moves"], *screen["shouts"]) if each["name"] == name)


@pytest.mark.parametrize("help", [Help.NONE, Help.SOME])
def test_without_full_help_the_page_is_the_same_whatever_fits(party, help):
    def apart_from_the_pile(top):
        _runner, _laptop, ann, bob = seated(party, top=top, help=help)
        screen, legal = ann.screen, ann.seat.latest.view.legal
        for phone in (ann, bob):
            party.room.show_out(phone.guest)
        table = screen.pop("table")
        return legal, screen | {"prompt": None}, table["twists"], table["draw"]

    (legal, *one), (other_legal, *other) = apart_from_the_pile("H9"), apart_from_the_pile("DK")
    assert legal != other_legal and one == other
    assert [each["label"] for each in one[0]["sortings"]] == ["By suit", "Eights last"]
    assert (one[0]["hint"] is None) == (help is Help.NONE)


def test_full_help_marks_what_fits_and_what_needs_a_partner(party):
    _runner, _laptop, ann, _bob = seated(party, "H3 S2 S4 C4 DK", help=Help.FULL)
    marks = {name: card["mark"] for name, card in held(ann).items()}
    assert marks == {"H3": "fits", "S2": "fits", "S4": "partner", "C4": "partner", "DK": ""}
    assert held(ann)["S4"]["says"] == "750 ‰ of spades, needs a partner"


def test_a_pupil_cannot_give_themselves_full_help(party):
    runner, _laptop, ann, _bob = seated(party, classroom=True)
    ann.ask(asks.WantHelp(Help.FULL))
    assert runner.seats[0].help is Help.SOME
    assert [each["name"] for each in ann.page["frame"]["menu"][1]["buttons"]] == ["help.none", "help.some"]
    assert [each["shown"] for each in ann.screen["table"]["pairing"]["signs"]] == ["+", "−"]


def test_an_eight_names_a_suit_unless_it_is_the_last_card(party):
    _runner, laptop, ann, bob = seated(party, "H8 S8")
    press(ann, ann.screen["table"]["twists"]["H8"]["C"])
    assert held(ann)["S8"]["lay"] is None
    press(bob, held(bob)["C3"]["lay"])
    assert ann.screen["table"]["twists"] == {}
    press(ann, held(ann)["S8"]["lay"])
    assert laptop.moves == ["H8>C", "C3", "S8"]


def test_a_wrong_card_is_explained_in_the_phones_language(party):
    _runner, _laptop, ann, bob = seated(party)
    ann.ask(asks.Speak("de"))
    press(ann, held(ann)["D4"]["lay"])
    (sheet,) = ann.screen["table"]["coach"]
    assert "0,5" in ann.screen["refusal"]["says"] and "0,(3) < 0,5" in sheet["says"]
    assert [pin["at"] for pin in sheet["scale"]["pins"]] == pytest.approx([1 / 3, 1 / 2])
    assert "comma" in ann.screen["table"]["cards"][-1] and "point" in bob.screen["table"]["cards"][-1]
    assert (bob.screen["refusal"], bob.screen["table"]["coach"]) == (None, [])


def test_hints_lead_step_by_step_to_cards_that_fit(party):
    runner, _laptop, ann, _bob = seated(party, classroom=True)
    ask, titles = ann.screen["hint"]["ask"], []
    while ask:
        press(ann, ask)
        runner.tick(0)
        (sheet,) = ann.screen["table"]["coach"]
        titles.append(sheet["title"])
        ask = sheet["onward"] and sheet["onward"]["ask"]
    assert titles == ["Hint 1 of 4", "Hint 2 of 4", "Hint 3 of 4", "The answer"]
    hinted = {name for name, card in held(ann).items() if card["hinted"]}
    assert hinted in [set(move.split(",")) for move in ann.seat.latest.view.legal]


def test_no_page_shows_whether_a_call_was_made(party):
    _runner, laptop, ann, bob = seated(party, "H3 S2")
    press(ann, held(ann)["H3"]["lay"])

    def looks():
        return [re.sub(r'"at": "[\d.]+"', "", json.dumps(phone.screen)) for phone in (ann, bob)]

    forgotten = looks()
    for _twice in range(2):
        press(ann, button(ann, "call")["ask"])
        assert looks() == forgotten
    assert laptop.moves == ["H3", "call"]


def test_a_card_brings_its_run_and_the_rows_show_it(party):
    _runner, laptop, ann, bob = sit(party, position("elfer", ("R12 R13 R15 B11", "G3"), "R11"), "Ann", "Bob")
    assert [name for name, card in held(ann).items() if card["mark"]] == ["R12", "B11"]
    assert held(ann)["R13"]["label"] == "Lay 2 cards"
    press(ann, held(ann)["R13"]["lay"])
    assert laptop.moves == ["R12", "R13"]
    red = bob.screen["table"]["rows"][0]
    assert [place["state"] for place in red["places"][8:15]] == [
        "empty",
        "open",
        "end",
        "laid",
        "end",
        "open",
        "empty",
    ]
    assert red["says"] == "Next in this row: red 10, red 14"
    assert bob.screen["news"][-1]["says"] == "Ann laid red 12, red 13"


def test_whoever_is_out_plays_a_borrowed_hand(party):
    record = position("vri", ("H3", "H4 H5 C3", "H6 D3 D4"), "H9", seats=(ANN, OTTO, BOB), play_on=True)
    _runner, laptop, ann = sit(party, record, "Ann")
    press(ann, held(ann)["H3"]["lay"])
    press(ann, ann.screen["takeover"]["buttons"][0]["ask"])
    assert ann.screen["your_turn"] and set(held(ann)) == {"H4", "H5", "C3"}
    press(ann, held(ann)["H4"]["lay"])
    assert laptop.moves == ["H3", "H4"]


def test_the_results_say_who_is_not_ready(party):
    _runner, _laptop, ann, bob = seated(party, "H3", rounds=1)
    press(ann, held(ann)["H3"]["lay"])
    titles = [phone.screen["results"]["title"] for phone in (ann, bob)]
    assert titles == ["You win the match!", "Ann wins the match!"]
    press(ann, ann.screen["results"]["ready"]["ask"])
    assert ann.screen["results"]["awaited"] == "Waiting for Bob…"
    assert [score["ready"] for score in bob.screen["results"]["scores"]] == [True, False]


@pytest.mark.parametrize(
    ("game", "options"),
    [("elfer", {"layout": "junior"}), ("elfer", {"start": "chosen"}), ("vri", {"hourglass": 30})],
)
def test_a_round_can_be_played_with_what_the_page_offers(party, game, options):
    seats = (replace(ANN, help=Help.FULL), OTTO, Seat("Greta", "casual"))
    runner, _laptop, ann = sit(
        party, Session.resume(Record(game, seats, options, deal_number=3)).record, "Ann"
    )
    for _ in range(300):
        screen = ann.screen
        if screen["results"]:
            break
        if not screen["your_turn"]:
            wait(runner, 2)
        elif card := next((card for card in screen["cards"] if card["mark"] == "fits"), None):
            press(ann, screen["table"].get("twists", {}).get(card["card"], {}).get("H") or card["lay"])
        else:
            press(ann, screen["moves"][0]["ask"])
        runner.tick(0.1)
        assert ann.screen["refusal"] is None
    assert screen["results"] and len(truth(runner).rounds[0].moves) > 10


def test_a_change_of_pack_reaches_the_phones(home, party):
    _runner, _laptop, ann, _bob = seated(party)
    home.change_settings(pack="large-print")
    assert {*re.findall(r"/pictures/([\w-]+)~", json.dumps(ann.page))} == {"large-print"}


def test_the_page_asks_only_for_files_and_words_that_it_is_given():
    files = own_files()
    source = "".join(file.read_text(encoding="utf-8") for file in (ASSETS / "phone").iterdir())
    assert {*re.findall(r'"(?:/files/|\./)([\w.]+)"', source)} == files.keys() - {"index.html"}
    for words in json.loads(files["doorway.json"]).values():
        assert {*re.findall(r"(?<![.\w])words\.(\w+)", source)} - {"says"} <= words.keys()

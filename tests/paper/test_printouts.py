import re
from contextlib import closing
from datetime import date
from xml.etree import ElementTree

import pytest

from game.cli.commands import dispatch
from game.look.lettering import undrawable
from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.own_deck import NAMES
from game.match.shipped_decks import shipped_deck
from game.paper import cards
from game.paper.order import KINDS, PAPERS, Learner, Order
from game.paper.press import MM, Press
from game.paper.printing import printed
from game.rules.vri.cards import MathsCard
from game.storage.home import Home
from game.storage.players.coach_log import log_exercise
from game.words.language import LANGUAGES

BLUE = shipped_deck("blue")


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.fixture
def written(monkeypatch):
    """Each text with its left, baseline and right on the page."""
    texts, write = [], Press.write

    def record(press, text, x, baseline, size, font="text", ink="ink", align=0, room=None):
        across, _, _, down, left, top = press.pdf._currentMatrix
        width = min(press.measure(text, size, font), room or 1e9)
        start = left + across * (x - align * width)
        texts.append((text, start, press.height - top - down * baseline, start + across * width))
        assert not undrawable(text)
        write(press, text, x, baseline, size, font, ink, align, room)

    monkeypatch.setattr(Press, "write", record)
    return texts


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_all_text_lies_within_the_shorter_paper(kind, language, written):
    pdf = printed(Order(kind, BLUE[:9] if kind == "cards" else BLUE, language, "letter", save_ink=True))
    assert page_count(pdf) == (2 if kind in ("cards", "worksheet") else 1)
    width, height = PAPERS["letter"]
    for text, left, baseline, right in written:
        assert 10 * MM < left <= right < width - 10 * MM and 10 * MM < baseline < height - 10 * MM, text
    marks = {mark for text, *_ in written for mark in re.findall(r"^0([.,])[0-9]", text)}
    assert marks <= {"." if language == "en" else ","}


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_card(paper):
    press = Press(Order("cards", BLUE, paper=paper))
    for (x, y), back in zip(cards.places(press, 7, False), cards.places(press, 7, True), strict=True):
        assert back == pytest.approx((press.width - x - cards.WIDTH, y))


def test_every_kind_of_face_is_set(written):
    faces = ["3 × 4", '0.5 "<b>5 dl"', "166 2/3 ‰", "0.1(6)", "pie 3/8", "bar 7/10"]
    printed(Order("cards", tuple(map(MathsCard.parse, NAMES, faces)), "nb", save_ink=True))
    assert {"3", "·", "4", "<b>5", "dl", "166", "‰", "0,16"} <= {text for text, *_ in written}


def test_the_keys_follow_the_sheets_and_only_they_hold_answers(written):
    learners = (Learner("Åse"), Learner("Bo"))
    assert page_count(printed(Order("worksheet", BLUE, save_ink=True, learners=learners))) == 4
    texts = [text for text, *_ in written]
    heads = [text for text in texts if text in ("Worksheet", "Answer key", "Åse", "Bo")]
    assert heads == ["Worksheet", "Åse", "Worksheet", "Bo", "Answer key", "Åse", "Answer key", "Bo"]
    assert texts.index("Answer key") < len(texts) / 2 - 36


@pytest.mark.parametrize("name", ["vri/full", "vri/full-eight", "vri/yellow-edge", "backs/vri"])
def test_the_packs_cards_use_nothing_that_paper_would_leave_out(name):
    inks = {"field": "red", "ray": "red", "on_field": "red", "figure": "red", "shape": "heart"}
    known = (
        "id d x y width height rx transform fill fill-rule stroke stroke-width stroke-linecap stroke-linejoin"
    )
    for element in ElementTree.fromstring(Press(Order("cards", BLUE)).pack.markup(name, **inks)).findall(
        ".//"
    ):
        assert element.tag in ("g", "path", "rect") and set(element.attrib) <= set(known.split())


def test_the_command_prints_a_deck_in_vectors(tmp_path):
    assert dispatch(["print", "cards", "--out", str(tmp_path / "a.pdf"), "--deck", "easy"]) == 0
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert page_count(pdf) == 12
    assert b"/Subtype /Image" not in pdf and b"/Helvetica" not in pdf


def test_the_command_follows_a_pupils_weak_spot(tmp_path, monkeypatch, written):
    monkeypatch.setenv("ELEVENS_HOME", str(tmp_path))
    with closing(Home()) as home:
        pupil = home.classes.create("7B", ["Ada", "Bo"]).pupils[1]
        wrong = Exercise(Task((Notation.FRACTION,), Notation.PICTURE, "="), Grade.WRONG)
        log_exercise(home.profiles, pupil.id, date(2027, 3, 4), wrong)
    call = ["print", "worksheet", "--save-ink", "--out", str(tmp_path / "a.pdf"), "--class", "7B", "--pupil"]
    assert (dispatch([*call, "Bob"]), dispatch([*call, "Bo"])) == (2, 0)
    assert {"Bo", "Shade as much of the picture."} <= {text for text, *_ in written}


def test_a_seed_gives_its_own_sheet_again():
    first, again, other = (printed(Order("worksheet", BLUE, save_ink=True, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["cards", "--out", "deck.csv"], 2, "must end in .pdf"),
        (["cards", "--out", "a.pdf", "--deck", "none.csv"], 1, "none.csv: "),
        (["worksheet", "--out", "a.pdf", "--pupil", "Bo"], 2, "needs --class"),
        (["worksheet", "--out", "a.pdf", "--class", "7B"], 2, "no class yet"),
        (["rules", "--save-ink", "--out", "deck.csv/a.pdf"], 1, "a.pdf: "),
    ],
)
def test_a_bad_call_names_its_cause_and_harms_nothing(
    arguments, status, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ELEVENS_HOME", str(tmp_path / "home"))
    (tmp_path / "deck.csv").write_text("kept")
    assert dispatch(["print", *arguments]) == status
    assert cause in capsys.readouterr().err
    assert (tmp_path / "deck.csv").read_text() == "kept" and not (tmp_path / "a.pdf").exists()


def test_a_name_in_another_script_is_printed_in_its_own_letters_and_can_be_searched(monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.pageCompression", 0)
    drawings = set()
    for name in ("Оля", "Юра", "علي", "李小龙"):
        press = Press(Order("worksheet", BLUE))
        with press.page():
            press.write(name, 50, 50, 14)
        span = re.search(rb"/ActualText <FEFF(\w+)>.*?EMC(.*?)\nf\n", press.finish(), re.DOTALL)
        assert bytes.fromhex(span[1].decode()).decode("utf-16-be") == name
        drawings.add(span[2])
    assert len(drawings) == 4

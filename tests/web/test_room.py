import pytest

from game.match.seats import LONGEST_NAME, Help
from game.rules.errors import BadInput
from game.web import asks, room
from tests.web.phones import Phone, tick


def test_a_phone_picks_a_free_profile(home, party):
    ada = home.profiles.create("Ada", "fox", Help.FULL)
    first, second = Phone(party), Phone(party)
    assert "Ada" in second.line.shown.content.decode()
    first.ask(asks.Introduce("Ada", ada.id))
    second.ask(asks.Introduce("Ada", ada.id))
    assert party.room.people == [ada.seat]
    assert str(second.guest.complaint) == "Ada is here already: take another name"


def test_a_typed_name_is_the_profile_that_bears_it(home, party):
    ada = home.profiles.create("Ada")
    assert Phone(party, " ADA ").guest.person == ada.seat


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Kari\t\nAnne ", "Kari Anne"), ("\u202eOla\x00", "Ola"), ("A\u030ase", "Åse"), ("{x}%s", "{x}%s")],
)
def test_a_name_is_one_plain_line(party, typed, name):
    assert Phone(party, typed).guest.person.name == name


@pytest.mark.parametrize(
    ("typed", "cause"), [(" \u200b", "type a name"), ("x" * (LONGEST_NAME + 1), "at most 24")]
)
def test_a_bad_name_is_refused_with_its_cause(party, typed, cause):
    phone = Phone(party, typed)
    assert phone.screen["type"] == "Naming"
    assert cause in str(phone.guest.complaint)


def test_the_host_renames_but_not_to_a_name_that_is_taken(party):
    rude, _bob = Phone(party, "Rude"), Phone(party, "Bob")
    party.room.rename(rude.guest, "Ann")
    with pytest.raises(BadInput, match="here already"):
        party.room.rename(rude.guest, "bob")
    assert [person.name for person in party.room.people] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("wishes", "code"), [(("fr", "de-AT"), "de"), (("nn-NO",), "nn"), (("no",), "nb"), (("fr",), "en")]
)
def test_a_phone_speaks_its_browsers_language(party, wishes, code):
    assert Phone(party, languages=wishes).page["language"] == code


def test_each_phone_has_its_own_language(party):
    ann, bob = Phone(party, "Ann"), Phone(party, "Bob")
    ann.ask(asks.Speak("nb"))
    bob.ask(asks.Speak("../de"))
    assert (ann.page["language"], bob.page["language"]) == ("nb", "en")


def test_a_letter_that_comes_again_counts_once(party):
    ann = Phone(party, "Ann")
    ann.ask(asks.Ready(True), number=5)
    ann.ask(asks.Ready(False), number=5)
    assert ann.guest.ready and ann.page["answered"] == 5


def test_a_phone_that_left_without_a_name_makes_way(party, monkeypatch):
    _stray, ann = Phone(party), Phone(party, "Ann")
    monkeypatch.setattr(room, "_STRAY_SECONDS", 0)
    for guest in party.room.guests:
        guest.line.waiters.clear()
    tick(party)
    assert party.room.guests == [ann.guest] and not ann.guest.present

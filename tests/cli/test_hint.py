import pytest

from game.ai.catalogue import BOTS
from tests.cli.calls import call, edited
from tests.paths import ELFER, VRI


@pytest.mark.parametrize("source", [ELFER, VRI])
def test_a_hint_is_legal_and_repeats(tmp_path, source):
    arguments = ("hint", edited(source, tmp_path, 4), "--bot", "novice", "--seed", -(10**30))
    (answer,) = call(*arguments, "--json").data
    assert answer["move"] in call("replay", arguments[1], "--json").data[0]["legal"]
    assert call(*arguments) == (0, answer["move"] + "\n", "")


def test_the_strongest_bot_is_the_default(tmp_path):
    (answer,) = call("hint", edited(ELFER, tmp_path, 2), "--json").data
    assert (answer["move"], answer["seat"], answer["bot"]) == ("R12", 1, BOTS[-1])


def test_there_is_no_hint_outside_a_round(tmp_path):
    undealt = edited(VRI, tmp_path, rounds=[])
    causes = {ELFER: "round 1 is over", VRI: "the match is over", undealt: "nothing has been dealt"}
    for path, cause in causes.items():
        assert call("hint", path) == (1, "", f"{path}: there is no move to make: {cause}\n")

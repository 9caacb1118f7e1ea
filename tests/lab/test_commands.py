import pytest

from game.lab import cup_odds, trophies


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        (trophies, ["--bot", "nobody"], "invalid choice"),
        (trophies, ["--matches", "0"], "at least 1"),
        (cup_odds, ["--careers"], "unrecognized"),
    ],
)
def test_a_wrong_call_is_told_its_cause_before_anything_is_measured(
    monkeypatch, capsys, tool, arguments, cause
):
    monkeypatch.setattr("sys.argv", ["tool", *arguments])
    with pytest.raises(SystemExit, match="2"):
        tool.main()
    assert cause in capsys.readouterr().err

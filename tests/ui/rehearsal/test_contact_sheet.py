import sys

import pygame
import pytest

from game.ui.rehearsal import contact_sheet


def run(monkeypatch, folder, size):
    monkeypatch.setattr(
        sys, "argv", ["contact_sheet", str(folder), "--only", "matches-none", "--sizes", size]
    )
    contact_sheet.main()


def test_a_still_has_the_size_that_was_asked_for(monkeypatch, tmp_path):
    run(monkeypatch, tmp_path, "1100x620")
    assert pygame.image.load(tmp_path / "matches-none-1100x620.png").size == (1100, 620)


@pytest.mark.parametrize(("size", "why"), [("big", "such as 1280x720"), ("0x0", "smallest window")])
def test_a_bad_size_is_refused_with_the_reason(monkeypatch, tmp_path, capsys, size, why):
    with pytest.raises(SystemExit):
        run(monkeypatch, tmp_path, size)
    assert why in capsys.readouterr().err

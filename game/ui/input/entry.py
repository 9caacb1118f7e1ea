"""A line to type in. pygame_gui edits it and draws its frame, but knows only one font and one direction."""

from typing import cast

import pygame
import pygame_gui
from pygame_gui.elements import UITextEntryLine

from game.look.lettering.direction import continued, starts_leftwards
from game.match.names import on_one_line
from game.ui.art.pack import Pack

_MIRRORED = {pygame.K_LEFT: pygame.K_RIGHT, pygame.K_RIGHT: pygame.K_LEFT}
_CARET_WIDTH = 1
#: As a share of the corner's radius, what it takes from the line's ends.
_CORNER = 0.29


class Entry(UITextEntryLine):
    def __init__(self, rect: pygame.Rect, manager: pygame_gui.UIManager, pack: Pack) -> None:
        super().__init__(rect, manager)
        assert self.font and self.image
        self._type = pack.font("text", self.font.get_point_size())
        self._frame, self.drawable_shape = self.image, None
        inset = self.border_width["left"] + self.padding[0] + round(self.shape_corner_radius[0] * _CORNER)
        self._room = self._frame.get_rect().inflate(-2 * inset, -2 * self.border_width["top"])
        #: What an input method, as for Chinese, has not made into letters yet.
        self._composing = ""
        self._scrolled = 0
        self._drawn: tuple[object, pygame.Surface] = None, self._frame

    def set_text(self, text: str | None) -> None:
        self.select_range = [0, 0]
        super().set_text(text)

    def focus(self) -> None:
        super().focus()  # type: ignore[no-untyped-call]
        self.cursor_has_moved_recently = True

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and self.rect.collidepoint(event.pos):
            self.edit_position = self._place_at(event.pos[0])
        elif event.type == pygame.MOUSEBUTTONUP and self.selection_in_progress and event.pos[0] >= 0:
            self._select_to(event.pos[0])
        elif event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self._composing = on_one_line(event.text) if event.type == pygame.TEXTEDITING else ""
        elif event.type == pygame.KEYDOWN and event.key in _MIRRORED and starts_leftwards(self.text):
            event = pygame.Event(event.type, event.dict | {"key": _MIRRORED[event.key]})
        return super().process_event(event)

    def update(self, time_delta: float) -> None:
        if self.selection_in_progress:
            self._select_to(self.ui_manager.get_mouse_position()[0])
        super().update(time_delta)

    def _select_to(self, x: int) -> None:
        if (place := self._place_at(x)) != self.edit_position:
            self.edit_position, self.select_range = place, [self.select_range[0], place]
            self.cursor_has_moved_recently = True

    def _process_entered_character(self, character: str) -> bool:
        return self._insert(character)

    def _do_paste(self) -> None:
        self._insert(pygame.scrap.get_text())

    def _insert(self, typed: str) -> bool:
        """In place of the selection, as much as there is room for."""
        first, last = sorted(self.select_range)
        if first == last:
            first = last = self.edit_position
        allowed = self.allowed_characters
        letters = "".join(letter for letter in on_one_line(typed) if allowed is None or letter in allowed)
        if self.length_limit is not None:
            letters = letters[: max(0, self.length_limit - len(self.text) + last - first)]
        if letters:
            self.text = self.text[:first] + letters + self.text[last:]
            self.edit_position, self.select_range = first + len(letters), [0, 0]
            self.cursor_has_moved_recently = True
        return bool(letters)

    def carets(self, text: str) -> list[int]:
        """Where the caret stands after no letter, after one, and so on."""
        spans = self._type.spans(continued(text))[: len(text)]
        return [spans[0][0] if spans else 0, *(end for _, end in spans)]

    def _place_at(self, x: int) -> int:
        carets = self.carets(self.text)
        along = x - self.rect.left - self._room.left + self._scrolled
        return min(range(len(carets)), key=lambda place: abs(carets[place] - along))

    def picture(self) -> pygame.Surface:
        """With premultiplied alpha."""
        state = self.text, self._composing, self.edit_position, tuple(self.select_range), self.cursor_on
        if state != self._drawn[0]:
            self._drawn = state, self._frame.copy()
            self._draw(self._drawn[1].subsurface(self._room))
        return self._drawn[1]

    def _draw(self, line: pygame.Surface) -> None:
        font, before = self._type, self.text[: self.edit_position] + self._composing
        text = before + self.text[self.edit_position :]
        caret, shown = self.carets(text)[len(before)], continued(text)
        overflow = max(0, font.size(shown)[0] + _CARET_WIDTH - line.width)
        self._scrolled = max(min(self._scrolled, caret, overflow), caret + _CARET_WIDTH - line.width)
        top, height = (line.height - font.get_height()) // 2 + 1, font.get_height()
        first, last = (self.edit_position, len(before)) if self._composing else sorted(self.select_range)
        for start, end in font.spans(shown)[first:last]:
            marked = min(start, end) - self._scrolled, top, abs(end - start), height
            line.fill(cast(pygame.Color, self.selected_bg_colour), pygame.Rect(marked).clip(line.get_rect()))
        if font.size(shown)[0]:
            letters = font.render(shown, True, cast(pygame.Color, self.text_colour))
            line.blit(letters, (-self._scrolled, top + font.get_ascent() - font.baseline(shown)))
        if self.cursor_on:
            line.fill(
                cast(pygame.Color, self.text_cursor_colour),
                (caret - self._scrolled, top - 1, _CARET_WIDTH, height - 2),
            )

"""The sizes of type and of the space between things, in design units."""

from enum import IntEnum


class Type(IntEnum):
    FINE = 16
    SMALL = 18
    BODY = 20
    HEADING = 23
    LARGE = 27
    FIGURE = 31
    TITLE = 36
    DISPLAY = 54
    HUGE = 108


GAP_XS = 2
GAP_S = 5
GAP = 10
GAP_M = 15
GAP_L = 20
GAP_XL = 30
GAP_XXL = 40

"""A gamepad's buttons. The triggers and the right stick count as buttons too, so that they can be bound."""

import pygame

#: Far above SDL's own numbers. The settings keep them, so they must never change.
LEFT_TRIGGER, RIGHT_TRIGGER, STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN = range(100, 106)

#: The buttons at the low and at the high end of an axis.
AXIS_BUTTONS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, LEFT_TRIGGER),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, RIGHT_TRIGGER),
    pygame.CONTROLLER_AXIS_RIGHTX: (STICK_LEFT, STICK_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (STICK_UP, STICK_DOWN),
}

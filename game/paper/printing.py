"""From an order to a PDF. reportlab is loaded only by the process that prints."""

from game.paper.order import Order
from game.rules.errors import BadInput


def printed(order: Order) -> bytes:
    """The PDF. The same order gives the same bytes."""
    from game.paper import cards, guide, rule_sheet, worksheet
    from game.paper.press import Press

    press = Press(order)
    kinds = {"cards": cards, "worksheet": worksheet, "rules": rule_sheet, "guide": guide}
    kinds[order.kind].lay_out(press, order)
    return press.finish()


def printed_or_refused(order: Order) -> bytes | BadInput:
    """For the worker, where an error that was raised would end the process."""
    try:
        return printed(order)
    except BadInput as error:
        return error

"""From an order to a PDF. reportlab is loaded only by the process that prints."""

from pathlib import Path

from game.paper.order import Order
from game.rules.errors import BadInput
from game.storage.disk.atomic import free_path, write_atomically
from game.storage.text_files import unwritable


def printed(order: Order) -> bytes:
    """The PDF. The same order gives the same bytes."""
    from game.paper import cards, guide, rule_sheet, worksheet
    from game.paper.press import Press

    press = Press(order)
    kinds = {"cards": cards, "worksheet": worksheet, "rules": rule_sheet, "guide": guide}
    kinds[order.kind].lay_out(press, order)
    return press.finish()


def save(order: Order, folder: Path, stem: str) -> Path | BadInput:
    """Replaces no file. For the worker, where an error that was raised would end the process."""
    try:
        pdf, path = printed(order), free_path(folder, stem, ".pdf")
        write_atomically(path, pdf)
    except BadInput as error:
        return error
    except OSError as error:
        return unwritable(error)
    return path

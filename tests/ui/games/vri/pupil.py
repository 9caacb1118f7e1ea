"""Reads the coach's card as a pupil would."""

from game.words.vri.inline import Sum


def sums_shown(canvas):
    pieces = (piece for text in canvas.texts if not isinstance(text, str) for piece in text)
    return [piece for piece in pieces if isinstance(piece, Sum)]


def equations(driver):
    spelled = (
        " ".join(term if isinstance(term, str) else str(term.face) for term in each.terms)
        for each in sums_shown(driver.app.canvas)
    )
    return [text for text in spelled if set(text) & set("=≠<>")]


def listen(driver):
    """Returns the list to which every sound is added from now on."""
    heard = []
    driver.app.audio.play = lambda name, step=0: heard.append(name)
    return heard

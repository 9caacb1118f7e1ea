"""The Noto fonts that come with pygame_gui, each in a regular and a bold weight."""


def _weights(family: str, suffix: str = "ttf") -> tuple[str, str]:
    return f"NotoSans{family}-Regular.{suffix}", f"NotoSans{family}-Bold.{suffix}"


#: The first has Cyrillic, Greek and all of Latin.
SPARES = tuple(map(_weights, ("", "Arabic", "Hebrew", "Georgian")))
#: A frozen build takes Chinese, Japanese and Korean from the system.
TOO_LARGE_TO_BUNDLE = (_weights("SC", "otf"), _weights("JP", "otf"), _weights("KR"))

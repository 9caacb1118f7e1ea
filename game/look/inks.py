"""Which ink a picture is printed in."""

#: Each suit's shape and ink.
SUITS = {
    "S": ("spade", "black"),
    "H": ("heart", "red"),
    "D": ("diamond", "orange"),
    "C": ("club", "teal"),
    "yS": ("acorn", "brown"),
    "yH": ("bell", "plum"),
    "yD": ("leaf", "lime"),
    "yC": ("moon", "blue"),
}


def roles(ink: str) -> dict[str, str]:
    """The placeholders that let one SVG be printed in any ink."""
    return {"field": f"{ink}_field", "ray": f"{ink}_ray", "on_field": f"on_{ink}", "figure": f"{ink}_figure"}

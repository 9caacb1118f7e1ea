"""Runs as the frozen program starts. reportlab imports Pillow, but needs it only for photographs."""

import sys
from types import ModuleType

sys.modules["PIL"] = ModuleType("PIL")
vars(sys.modules["PIL"])["Image"] = None

"""Design units to pixels: boxes, text, cached shapes, and redrawing only what changed."""

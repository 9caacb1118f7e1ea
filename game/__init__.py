"""Elevens & Eights.

Every module in this package is internal. The public interface is the command line, the file formats and
the plug-in view, as described under docs/.
"""

__version__ = "0.1.0"

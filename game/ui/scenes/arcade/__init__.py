"""The arcade: tutorials, the two tours, the daily deals and own levels."""

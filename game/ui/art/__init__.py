"""Everything that is drawn from an asset pack. Each function returns a surface of real pixels."""

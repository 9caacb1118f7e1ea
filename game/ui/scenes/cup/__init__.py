"""The cup: the club house, its board and fixture card, and the end of a season."""

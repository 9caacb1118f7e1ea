"""The maths coach at the table: what `game.match.coach` works out, in words and pictures."""

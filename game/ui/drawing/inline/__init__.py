"""The pictures of what stands in a line of text: cards, suits, values and sums."""

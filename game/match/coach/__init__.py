"""The maths coach of Vri Åtter. It sees what one seat sees, and answers in data, never in words."""

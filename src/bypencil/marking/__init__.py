"""Marking: how an attempt at an exercise is read and judged. The exercises live elsewhere."""

"""Tuned kernels on plain arrays. Each gives the same answer as the plain way in the lesson."""

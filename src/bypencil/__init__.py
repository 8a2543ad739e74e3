"""The code behind *Learning by Pencil*. Start with `aggregation` and `windows`."""

__version__ = "0.4.0"

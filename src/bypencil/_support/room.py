"""A quick refusal, in place of running out of memory."""

MOST_NUMBERS = 100_000_000  # in one array


def room_for(count: int, what: str, most: int = MOST_NUMBERS) -> int:
    """Return `count`, if an array of that many numbers is allowed."""
    if count > most:
        raise ValueError(f"{what} must be at most {most:,}, not {count:,}")
    return count

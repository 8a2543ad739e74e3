"""Code exercises that hand the reader a whole function, with one bug in it."""

from dataclasses import dataclass, field, replace

from bypencil.marking.coding import Calls, Coding, Function
from bypencil.marking.outcomes import same
from bypencil.marking.runner import call
from bypencil.marking.verdict import Verdict

STILL_THERE = "The bug is still there."
FIND_IT = "Work through this input by pencil to find it."


@dataclass(frozen=True)
class Mending(Coding):
    """A `Coding` whose starter is its solution with a bug. Until that changes, it stays open.

    Args:
        bug: For each piece of text in the solution, what the starter has in its place.

    Raises:
        ValueError: If the solution lacks one of those pieces.
    """

    bug: dict[str, str] = field(kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.bug or not all(right in self.solution for right in self.bug):
            raise ValueError(f"{self.id}: bug must edit text that is in the solution")

    @property
    def starter(self) -> str:
        source = self.solution
        for right, wrong in self.bug.items():
            source = source.replace(right, wrong)
        return source

    def _judge(self, function: Function, calls: Calls) -> Verdict:
        verdict, handed = super()._judge(function, calls), self.function(self.starter)
        unmended = (call(handed, *case.values())[0] for case in self.cases)
        if verdict.state == "wrong" and all(map(same, (got for got, _ in calls), unmended)):
            message = f"{STILL_THERE} {verdict.message if self.fault else FIND_IT}"
            return replace(verdict, state="open", message=message, mistake="")
        return verdict

"""What can be said for certain about a wrong function whose mistake is not a known one."""

import dis
from types import ModuleType
from typing import Any

from bypencil.marking.outcomes import Raised, plain, same, shown
from bypencil.marking.runner import Function

BY_PENCIL = "Not yet. Work through this input by pencil."


def observed(function: Function, got: Any, expected: Any, outcomes: list[Any]) -> str:
    """`got` is one of the function's `outcomes`. Without a finding, this is empty."""
    if isinstance(got, Raised):
        return _calls_a_value(function) or "Your function stopped with an error."
    if got is None:
        return "Your function gave nothing back. Is a return missing?"
    ours, right = _shape(got), _shape(expected)
    if len(ours) != len(right) and 0 not in ours + right:
        return f"The shape differs. Yours is {_in_words(ours)}, and should be {_in_words(right)}."
    if len(outcomes) > 1 and all(same(outcome, got) for outcome in outcomes):
        return "Your function gives the same answer for every input. Print its steps to see why."
    return ""


def overwritten(name: str, value: Any) -> str:
    return (
        f"`{name}` is now {shown(plain(value))}, and no longer a function. Give that value another "
        f"name, then run the cell that defines `{name}` again."
    )


def _calls_a_value(function: Function) -> str:
    """Says so if `function` calls a global name that holds a plain value."""
    names = getattr(function, "__globals__", {})
    for step in dis.get_instructions(function) if names else ():
        # The low bit of this instruction's argument is set when the name is loaded for a call.
        is_called = step.opname == "LOAD_GLOBAL" and (step.arg or 0) & 1
        if is_called and step.argval in names:
            value = names[step.argval]
            if not (callable(value) or isinstance(value, ModuleType)):
                return overwritten(step.argval, value)
    return ""


def _shape(value: Any) -> list[int]:
    """The lengths of a list, of its first entry, and so on."""
    if not isinstance(value, list):
        return []
    return [len(value), *_shape(value[0])] if value else [0]


def _in_words(shape: list[int]) -> str:
    lists = " lists of ".join(map(str, shape))
    return f"a list of {lists}" if shape else "a single value"

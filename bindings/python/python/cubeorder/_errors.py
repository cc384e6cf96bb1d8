"""What the package raises, and what it warns of."""

from ._results import Verdict


class InputError(ValueError):
    """A sequence, a state or an option that cannot be used.

    Attributes:
        message: The cause.
        advice: What to do about it, if that is known.
        argument: The name of the argument at fault.
        text: The sequence or the state that was read.
        span: The start and the end of the fault in `text`. Both are None for an option, a list or
            a dict.
    """

    __module__ = "cubeorder"

    def __init__(
        self,
        message: str,
        advice: str | None = None,
        argument: str | None = None,
        text: str | None = None,
        span: tuple[int, int] | None = None,
        report: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.advice = advice
        self.argument = argument
        self.text = text
        self.span = span
        self._report = report

    def __str__(self) -> str:
        if self._report:
            return self._report.removeprefix("error: ")
        option = f"`{self.argument}`: " if self.argument and self.text is None else ""
        return option + self.message + (f"; {self.advice}" if self.advice else "")


class UnsolvableError(InputError):
    """`solve` was given a cube that no turns solve.

    Attributes:
        verdict: Its faults and repairs, as `check` gives them.
    """

    __module__ = "cubeorder"

    verdict: Verdict


class NotationWarning(UserWarning):
    """A sequence such as `R2(U)` was read in the contest grammar. Pass `notation` to choose."""

    __module__ = "cubeorder"

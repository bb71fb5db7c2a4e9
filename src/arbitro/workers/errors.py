"""The ways in which a task ends without returning or raising."""

from arbitro.core.errors import ArbitroError


class TimeLimitError(Exception):
    """The task computed for longer than it was allowed, and was stopped."""


class WorkerDiedError(ArbitroError):
    """Something outside the task killed or froze its worker, each time that it was tried."""


class TaskCrashedError(WorkerDiedError):
    """The task itself brought its worker down, such as by a segmentation fault."""

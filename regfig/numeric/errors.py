"""The one error that the numeric module raises, and the commonest checks that raise it."""


class NumericError(ValueError):
    """The data or the model cannot give what was asked for."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


def require_positive(**arguments: float) -> None:
    for name, value in arguments.items():
        if not value > 0:
            raise NumericError(f"{name} must be above 0, not {value}")


def require_share(**arguments: float) -> None:
    for name, value in arguments.items():
        if not 0 < value < 1:
            raise NumericError(f"{name} must be between 0 and 1, not {value}", "95% is 0.95")

"""The one error that the numeric module raises."""


class NumericError(ValueError):
    """The data or the model cannot give what was asked for."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message

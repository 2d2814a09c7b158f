"""One coefficient with its uncertainty."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from regfig.numeric.arrays import Floats
from regfig.numeric.distributions import t_multiplier, two_sided_p

# A float for one fit, and an array with an entry a response for many.
Value = TypeVar("Value", float, Floats)


class Interval(NamedTuple):
    low: Any
    high: Any

    def covers(self, value: Any) -> Any:
        return (self.low <= value) & (value <= self.high)


@dataclass(frozen=True, eq=False)
class Term(Generic[Value]):
    """`t` and `p` test, two-sided, that the true coefficient is zero."""

    name: str
    estimate: Value
    se: Value
    df: int

    @property
    def t(self) -> Value:
        return self._like_estimate(ratio(self.estimate, self.se))

    @property
    def p(self) -> Value:
        return self._like_estimate(two_sided_p(self.t, self.df))

    def interval(self, level: float = 0.95) -> Interval:
        reach = t_multiplier(self.df, level) * self.se
        return Interval(self.estimate - reach, self.estimate + reach)

    def _like_estimate(self, value: Any) -> Value:
        converted: Value = value.item() if np.ndim(value) == 0 else value
        return converted


def ratio(top: Any, bottom: Any) -> Any:
    """Division that gives infinity or NaN without a warning, since an exact fit has no error."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.divide(top, bottom)

"""Remembering slow, pure steps, which three views and every rebuild in a preview repeat."""

from collections.abc import Callable
from functools import wraps
from hashlib import blake2b
from typing import ParamSpec, TypeVar

from msgspec import msgpack

P = ParamSpec("P")
T = TypeVar("T")

# More than a large course has live values, so that a rebuild finds them all.
_MOST_REMEMBERED = 1024


def by_content(function: Callable[P, T]) -> Callable[P, T]:
    """Like `lru_cache`, but it keeps no arguments alive and tells 1, 1.0 and True apart."""
    results: dict[bytes, T] = {}

    @wraps(function)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        key = blake2b(msgpack.encode((args, kwargs))).digest()
        results[key] = result = results.pop(key) if key in results else function(*args, **kwargs)
        if len(results) > _MOST_REMEMBERED:
            del results[next(iter(results))]
        return result

    return remembered

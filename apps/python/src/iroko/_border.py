"""What crosses between Python and Java: arguments, plain data and errors."""

import json
import operator
from collections.abc import Callable, Iterable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

import jpype

from iroko._jvm import java

P = ParamSpec("P")
R = TypeVar("R")

Data = dict[str, Any]


def whole(name: str, value: Any, bits: int = 32) -> int:
    """Return a whole number that fits Java's type. Its proper range is for the engine to check."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise ValueError(f"{name} must be a whole number, not {value!r:.80}")
    if not -(1 << bits - 1) <= number < 1 << bits - 1:
        raise ValueError(f"{name} is out of range: {number}")
    return number


def seed_of(value: Any) -> int:
    """Return a 64-bit seed, given with or without a sign, as Java holds it."""
    number = whole("the seed", value, 65)
    return whole("the seed", number - (1 << 64) if number >= 1 << 63 else number, 64)


def text(name: str, value: Any) -> str:
    """Return a string, and refuse anything else."""
    if not isinstance(value, str):
        raise ValueError(f"{name} must be text, not {value!r:.80}")
    return str(value)


def java_list(items: Iterable[Any]) -> Any:
    """Return a Java list of Java objects."""
    result = java("java.util.ArrayList")()
    for item in items:
        result.add(item)
    return result


def implement(interface: str, **methods: Callable[..., Any]) -> Any:
    """Return a Java object whose methods are these functions."""
    return jpype.JObject(jpype.JProxy(java(interface), dict=methods), java(interface))


@cache
def _gson() -> Any:
    return java("com.google.gson.Gson")()


def data(value: Any) -> Data:
    """Return a Java value as plain dicts and lists. As JSON it crosses in one call."""
    result: Data = json.loads(str(_gson().toJson(value.data())))
    return result


def translated(error: Any) -> Exception:
    """Return the Python error for a Java one. Only an unforeseen one keeps its Java trace."""
    message = str(error.getMessage())
    if isinstance(error, java("java.lang.IllegalArgumentException")):  # BadInputException is one.
        return ValueError(message)
    if isinstance(error, java("java.io.UncheckedIOException")):
        return OSError(message)
    if isinstance(error, java("java.lang.OutOfMemoryError")):
        return MemoryError(f"Java: {message}; raise its limit with JAVA_OPTS=-Xmx8g, for example")
    return RuntimeError(str(error.stacktrace()))


def guarded(function: Callable[P, R]) -> Callable[P, R]:
    """Make a function raise Python's errors in place of Java's."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(*args, **kwargs)
        except jpype.JException as error:
            failure = translated(error)
        raise failure

    return call

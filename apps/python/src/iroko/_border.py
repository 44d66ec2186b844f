"""What crosses between Python and Java: arguments, plain data and errors."""

import json
import operator
import secrets
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray

from iroko._jvm import java, refuse_fork

P = ParamSpec("P")
R = TypeVar("R")

Data = dict[str, Any]
Floats = NDArray[np.float32]
Mask = NDArray[np.int8]

_DECODER = json.JSONDecoder()


class Face:
    """The Python face of a Java object.

    A pickle holds plain data, from which the Java object is rebuilt at its first use. A forked
    worker therefore fails in its task, and reports that. Failing as it unpickles would hang a pool.
    """

    _held: Any = None

    @property
    def _java(self) -> Any:
        refuse_fork()
        if self._held is None:
            self._held = guarded(self._rebuild)()
        return self._held

    def _rebuild(self) -> Any:
        raise NotImplementedError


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


def seed_or_drawn(value: Any) -> int:
    """Return the seed, or a fresh one for None."""
    return secrets.randbits(63) if value is None else seed_of(value)


def wholes(name: str, values: ArrayLike, dtype: type[np.signedinteger[Any]]) -> NDArray[Any]:
    """Return an array of whole numbers as that type, and refuse any that it would change."""
    given = np.asarray(values)
    if given.size and given.dtype.kind not in "iu":
        raise ValueError(f"{name} must be whole numbers, not {given.dtype}")
    limits = np.iinfo(dtype)
    if given.size and not limits.min <= int(given.min()) <= int(given.max()) <= limits.max:
        raise ValueError(f"{name} must be from {limits.min} to {limits.max}")
    return given.astype(dtype)


def java_array(values: NDArray[Any]) -> Any:
    """Return a flat Java copy of an array of bool, int8 or int32."""
    element = {"?": jpype.JBoolean, "b": jpype.JByte}.get(values.dtype.char, jpype.JInt)
    return jpype.JArray(element)(values.ravel())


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


def data(value: Any) -> Data:
    """Return a Java value as plain dicts and lists."""
    return crossed(value.data())


def crossed(plain: Any) -> Data:
    """Return Java's plain data, or that of a view. As JSON it crosses in one call."""
    result: Data = _DECODER.raw_decode(str(java("games.iroko.core.spi.Data").json(plain)))[0]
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

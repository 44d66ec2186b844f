"""Long work in Java that Ctrl-C can stop."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from iroko._border import implement
from iroko._jvm import java

R = TypeVar("R")

_Request = tuple[Callable[[], Any], "SimpleQueue[Any]"]


@cache
def _flag_reader() -> Any:
    return (
        java("java.lang.invoke.MethodHandles")
        .publicLookup()
        .unreflect(java("java.util.concurrent.atomic.AtomicBoolean").class_.getMethod("get"))
    )


class Job:
    """One piece of work on a thread of its own, since Python hears no signal while it is in Java.

    The calling thread waits, and meanwhile runs the user's code on Java's behalf. So that code
    needs no locks, and its errors and Ctrl-C are raised as in any other call.
    """

    def __init__(self, interrupts: bool = False) -> None:
        self._interrupts = interrupts
        self._cancelled = java("java.util.concurrent.atomic.AtomicBoolean")()
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        self._worker: Any = None

    def signal(self) -> Any:
        """Return a BooleanSupplier for cancelledWhen, which Java reads without Python's lock."""
        return java("java.lang.invoke.MethodHandleProxies").asInterfaceInstance(
            java("java.util.function.BooleanSupplier"), _flag_reader().bindTo(self._cancelled)
        )

    def hurried(self, agent: Any) -> Any:
        """Return a Java agent that stops searching once this job is cancelled."""
        signal = self.signal()
        return implement(
            "games.iroko.core.agent.Agent",
            decide=lambda turn: agent.decide(turn.cancelledWhen(signal)),
        )

    def readiness(self, listener: Callable[[Any, float], None] = lambda step, share: None) -> Any:
        """Return a Java Readiness, which stops a player's preparation when this job stops."""
        return implement(
            "games.iroko.core.agent.Readiness",
            progress=listener,
            isCancelled=lambda: bool(self._cancelled.get()),
        )

    def ask(self, function: Callable[[], R]) -> R | None:
        """From a Java thread, have the calling thread run a function. None if the job has ended."""
        reply: SimpleQueue[R | None] = SimpleQueue()
        with self._lock:
            if self._closed:
                return None
            self._requests.put((function, reply))
        return reply.get()

    def run(self, work: Callable[[], R]) -> R:
        """Return what the work returns. If anything is raised here, first stop the work."""
        result: Future[R] = Future()
        thread = threading.Thread(target=self._work, args=(work, result), daemon=True)
        thread.start()
        try:
            self._serve()
        finally:
            self._close()
            thread.join()
        return result.result()

    def _work(self, work: Callable[[], R], result: "Future[R]") -> None:
        threads = java("java.lang.Thread")
        try:
            threads.attachAsDaemon()
            with self._lock:
                self._worker = threads.currentThread()
                if self._closed:
                    return
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)
        finally:
            threads.detach()
            self._requests.put(None)

    def _serve(self) -> None:
        while True:
            try:
                request = self._requests.get(
                    timeout=0.2
                )  # Windows hears Ctrl-C only between waits.
            except Empty:
                continue
            if request is None:
                return
            function, reply = request
            answer = None
            try:
                answer = function()
            except BaseException:
                self._cancelled.set(True)  # Before the reply, or Java would count a forfeit.
                raise
            finally:
                reply.put(answer)

    def _close(self) -> None:
        self._cancelled.set(True)
        with self._lock:
            self._closed = True
            if self._interrupts and self._worker is not None:
                self._worker.interrupt()
        with suppress(Empty):
            while True:
                if request := self._requests.get_nowait():
                    request[1].put(None)

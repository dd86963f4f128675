"""Timing of calls and of whole processes, and the row that each benchmark reports."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float | None = None


@dataclass(frozen=True)
class Comparison:
    """`target` is the least acceptable ratio of the peer's time to ours."""

    work: str
    peer: str
    ours: Timing
    theirs: Timing
    target: float

    @property
    def ratio(self) -> float:
        return self.theirs.seconds / self.ours.seconds

    @property
    def verdict(self) -> str:
        return f"{self.target:.2g}, {'met' if self.ratio >= self.target else 'missed'}"


def time_call(call: Callable[[], Any], repeats: int = 3) -> Timing:
    """The best wall time of a call in this process."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return Timing(min(times))


def time_process(command: Sequence[Any], repeats: int = 3, **options: Any) -> Timing:
    """The best wall time of a whole process, and its peak memory."""
    measured = [sys.executable, "-I", Path(__file__).with_name("measure.py"), *map(str, command)]
    outputs = (subprocess.check_output(measured, **options) for _ in range(repeats))
    timings = [Timing(*map(float, output.split())) for output in outputs]
    return min(timings, key=lambda timing: timing.seconds)


def time_in_turn(commands: Sequence[Sequence[Any]], repeats: int = 5) -> list[Timing]:
    """The best time of each command. They take turns, since a shared machine's speed drifts."""
    rounds = [[time_process(command, 1) for command in commands] for _ in range(repeats)]
    return [min(own, key=lambda timing: timing.seconds) for own in zip(*rounds, strict=True)]

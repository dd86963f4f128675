"""Timing of calls and of whole processes."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SENTPICK = [sys.executable, "-m", "sentpick"]
PEERS = Path(__file__).with_name("peers")


@dataclass(frozen=True)
class Timing:
    """CPU seconds, which other work on the machine disturbs least, unless the clock's are asked."""

    seconds: float
    peak_mb: float | None = None

    def __str__(self) -> str:
        memory = f", {self.peak_mb:,.0f} MB" if self.peak_mb else ""
        return f"{float(f'{self.seconds:.3g}'):,g} s{memory}"


@dataclass(frozen=True)
class Comparison:
    work: str
    peer: str
    ours: Timing
    theirs: Timing


def time_call(call: Callable[[], Any], repeats: int = 3) -> Timing:
    """The best time of a call in this process."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return Timing(min(times))


def time_process(
    command: Sequence[Any], repeats: int = 3, by_clock: bool = False, **options: Any
) -> Timing:
    """The best time of a whole process, and its peak memory."""
    measured = [sys.executable, "-I", Path(__file__).with_name("measure.py"), *map(str, command)]
    timings = []
    for _ in range(repeats):
        clock, cpu, peak_mb = map(float, subprocess.check_output(measured, **options).split())
        timings.append(Timing(clock if by_clock else cpu, peak_mb))
    return min(timings, key=lambda timing: timing.seconds)


def time_in_turn(
    commands: Sequence[Sequence[Any]], repeats: int, by_clock: bool = False
) -> list[Timing]:
    """The best time of each command. They take turns, since a shared machine's speed drifts."""
    rounds = [[time_process(command, 1, by_clock) for command in commands] for _ in range(repeats)]
    return [min(own, key=lambda timing: timing.seconds) for own in zip(*rounds, strict=True)]

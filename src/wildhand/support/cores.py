"""How many cores this process may keep busy."""

import os
from contextlib import suppress
from functools import cache
from itertools import product
from math import ceil, inf


def usable_cores() -> int:
    if hasattr(os, "process_cpu_count"):  # from Python 3.13; it heeds PYTHON_CPU_COUNT
        cores = os.process_cpu_count()
    else:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, ceil(min(cores or 1, _quota("/proc/self/cgroup", "/sys/fs/cgroup"))))


@cache
def _quota(listing: str, root: str) -> float:
    """In cores: the least CPU quota of this process's control group and those above it, in either version."""
    least = inf
    for line in _read(listing).splitlines():
        controllers, _, group = line.partition(":")[2].partition(":")
        if controllers and "cpu" not in controllers.split(","):
            continue
        names = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        parts = group.split("/")
        mounts = {controllers, "cpu,cpuacct", "cpuacct,cpu", "cpu"} if controllers else {""}  # in any order
        for mount, depth in product(mounts, range(len(parts), 0, -1)):  # A container may see its group as the root.
            folder = os.path.join(root, mount, *parts[:depth])
            with suppress(ValueError):  # "max", or no such file
                quota, period = map(int, " ".join(_read(os.path.join(folder, name)) for name in names).split())
                least = min(least, quota / period if quota > 0 < period else inf)
    return least


def _read(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""

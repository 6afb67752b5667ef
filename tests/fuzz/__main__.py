"""Runs each target for a while, and shows the first input of each kind of fault."""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import closing
from random import Random

from tests.fuzz import TARGETS
from tests.fuzz.service import caller

MOST_CPU_SECONDS = 10
MOST_BYTES = 2 << 30


class Hang(BaseException):
    """Not an Exception, so that the code under test cannot swallow it."""


def hang(*_):
    raise Hang(f"one input took over {MOST_CPU_SECONDS} s")


def fuzz(name, first, seconds):
    end, number, accepted, faults = time.monotonic() + seconds, first, 0, Counter()
    while number == first or time.monotonic() < end:
        signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
        try:
            accepted += TARGETS[name](Random(number))
        except (Exception, Hang) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = type(error), place.filename, place.lineno, getattr(error, "reason", "")
            faults[kind] += 1
            if faults[kind] == 1:
                print(f"\nTo see this again: {name} --first {number} --seconds 0")
                traceback.print_exception(error, limit=-4, file=sys.stdout)
        signal.setitimer(signal.ITIMER_PROF, 0)
        number += 1
    print(
        f"{name}: {number - first:,} inputs, {accepted:,} accepted, "
        f"{faults.total():,} faults of {len(faults)} kinds"
    )
    return faults.total()


def main():
    parser = argparse.ArgumentParser(prog="make fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"of {', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=float, default=180, help="for each target")
    parser.add_argument("--first", type=int, default=0, help="the number of the first input")
    options = parser.parse_args()
    if unknown := options.targets - TARGETS.keys():
        parser.error(f"no target is called {min(unknown)}")
    sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    signal.signal(signal.SIGPROF, hang)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    with closing(caller()):
        names = options.targets or TARGETS
        faults = sum(fuzz(name, options.first, options.seconds) for name in names)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()

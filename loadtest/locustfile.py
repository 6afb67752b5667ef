"""Every scenario, with its options and its verdict. README.md says how to run them."""

import logging

import gevent
from locust import events
from locust.runners import WorkerRunner

from rollers import GrpcBatchRoller, GrpcRoller, RestBatchRoller, RestRoller
from tables import Table
from verdict import misses

__all__ = ["GrpcBatchRoller", "GrpcRoller", "RestBatchRoller", "RestRoller", "Table"]

_OPTIONS = (
    ("--grpc-address", str, "127.0.0.1:50051", "The gRPC host and port"),
    ("--batch-size", int, 100, "Rolls in a batch"),
    ("--think-seconds", float, 1.0, "A table's mean pause between two commands"),
    ("--max-p99", int, 0, "Fail if a row's 99th percentile is over this, in ms; 0 for no limit"),
    ("--min-rate", float, 0.0, "Fail under this many requests a second, all rows together"),
)


@events.init_command_line_parser.add_listener
def add_options(parser):
    for flag, kind, default, meaning in _OPTIONS:
        parser.add_argument(flag, type=kind, default=default, help=meaning)


@events.init.add_listener
def reset_clock(**_):
    # gevent's clock stands still during imports, whose time would be taken out of --run-time.
    gevent.get_hub().loop.update_now()


@events.quitting.add_listener
def judge(environment, **_):
    if isinstance(environment.runner, WorkerRunner):
        return
    options = environment.parsed_options
    for miss in misses(environment.stats, options.max_p99, options.min_rate):
        logging.error("Missed: %s", miss)
        environment.process_exit_code = 1

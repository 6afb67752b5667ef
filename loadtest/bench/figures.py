"""A measured figure beside its target."""

from math import inf
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    least: float = -inf
    most: float = inf
    detail: str = ""

    @property
    def is_met(self):
        return self.least <= self.value <= self.most

    def as_row(self):
        target = f"≥ {self.least:g}" if self.least > -inf else ""
        target += f"≤ {self.most:g}" if self.most < inf else ""
        target += "" if self.is_met else ", **missed**"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"| {self.name} | {value} {self.unit} | {target} | {self.detail} |"


def interleaved(measures, rounds):
    """Takes every measure once a round, so that a slow spell of the machine weighs on all."""
    taken = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: [each[name] for each in taken] for name in measures}


def median_ratio(above, below):
    return median(a / b for a, b in zip(above, below, strict=True))

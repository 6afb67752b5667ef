"""Brute force: every way that a verb's dice can fall, through the real verb."""

from collections import defaultdict

from tests.support.callers import Refused


def every_outcome(caller, route, body, faces_for=None, least=0.0):
    """Yields (reply, probability) for every list of faces that the call can ask for.

    `faces_for(needed)` may give {face: probability} to stand for all of a die's faces, where the
    rules treat several alike. Branches less likely than `least` are left out.
    """
    waiting = [([], 1.0)]
    while waiting:
        faces, probability = waiting.pop()
        try:
            yield caller(route, body | {"source": "faces", "faces": faces}), probability
        except Refused as refusal:
            if refusal.reason != "FACES_NEEDED":
                raise
            needed = refusal.details[0]
            fair = dict.fromkeys(range(1, needed["sides"] + 1), 1 / needed["sides"])
            waiting += [
                ([*faces, face], probability * chance)
                for face, chance in ((faces_for and faces_for(needed)) or fair).items()
                if probability * chance >= least
            ]


def tally(outcomes, measure):
    """The probability of each value that `measure(reply)` takes."""
    chances = defaultdict(float)
    for reply, probability in outcomes:
        chances[measure(reply)] += probability
    return dict(chances)


def chances_in(distributions, measure):
    """One distribution of an odds reply, as {value: probability}."""
    (found,) = (each for each in distributions if each["measure"] == f"MEASURE_{measure}")
    return {chance["value"]: chance["probability"] for chance in found["chances"]}

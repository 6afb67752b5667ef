"""Edits an exported encounter so that its history still leads to its state."""

import msgspec

from rulekeeper.encounters import patches


def go_on_to(file, state):
    """Adds a command to the history that leads to this state."""
    sequence = len(file["records"]) + 1
    patch = msgspec.to_builtins(patches.diff(file["state"], state))
    heading = {"last": sequence, "patch": patch, "undoNext": file.get("undoNext", 0)}
    event = file["records"][0]["event"] | {"sequence": sequence}
    file["records"].append({"event": event, "audience": {}, "heading": heading})
    file.update(state=state, undoNext=sequence)

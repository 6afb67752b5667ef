"""The limits that are part of the API's contract."""

MAX_DICE = 100
MAX_BATCH = 1_000
MAX_REQUEST_BYTES = 256 * 1024
MAX_COMBATANTS = 100
MAX_EVENTS = 50_000

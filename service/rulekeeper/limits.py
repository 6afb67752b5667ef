"""The limits that are part of the API's contract."""

MAX_DICE = 100
MAX_BATCH = 1_000
MAX_REQUEST_BYTES = 256 * 1024
MAX_COMBATANTS = 100
MAX_EVENTS = 50_000
MAX_SEATS = 200

# The longest history, the largest state and the server's content together fit in an import.
MAX_HISTORY_BYTES = 240 * 1024 * 1024
MAX_STATE_BYTES = 2 * 1024 * 1024
MAX_IMPORT_BYTES = 256 * 1024 * 1024

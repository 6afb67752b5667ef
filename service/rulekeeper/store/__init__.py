"""Where encounters are kept: Redis, or an embedded SQLite file."""

"""The table of operations, with their access, limits and errors: what both transports call."""

"""The operations as JSON over HTTP."""

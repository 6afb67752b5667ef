"""From commands to events and state, with undo and who may see what. It names no game."""

"""A referee for tabletop role-playing games."""

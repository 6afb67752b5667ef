"""Whole OpenD6 fights, played with the stateless rules."""

"""Whole fights in Fallout YZE."""

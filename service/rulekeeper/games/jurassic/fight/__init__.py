"""Whole fights in Jurassic YZE."""

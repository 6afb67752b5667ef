"""Seeing inside a running service: metrics, logs and traces."""

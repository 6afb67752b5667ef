"""Encounters in Redis: a single server, a Sentinel group or a Cluster."""

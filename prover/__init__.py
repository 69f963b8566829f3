"""Runs users' functions against oracles and declared contracts."""

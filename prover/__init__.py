"""Runs users' functions: the oracles, declared contracts, and one thin runner per language."""

"""Finds code whose input breaks an algorithm's silent contract."""

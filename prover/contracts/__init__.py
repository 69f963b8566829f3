"""Checks implementations against a declared contract."""

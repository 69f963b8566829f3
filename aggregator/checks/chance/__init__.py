"""Checks of shuffles, draws and hash buckets."""

"""Runs the analyzers."""

"""Migrations and schema dumps, replayed in order."""

"""Reads other tools' logs. Only these modules know a producer's quirks."""

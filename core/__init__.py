"""The vocabulary that every stage shares."""

VERSION = "0.1.0"

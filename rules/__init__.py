"""The built-in catalogue. Data only."""

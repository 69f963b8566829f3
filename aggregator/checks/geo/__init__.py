"""Distance (GE-1), axis order (GE-2) and wrap-around (GE-3)."""

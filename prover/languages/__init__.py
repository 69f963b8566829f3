"""What each language needs before its runner can start."""

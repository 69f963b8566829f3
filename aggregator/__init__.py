"""Turns matches and imported results into verdicts and coverage."""

"""Checks of what an algorithm assumes about order: sorted input, and ties that stay in place."""

"""Renders a report for people and for machines."""

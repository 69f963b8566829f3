"""Joins the stages into the commands' jobs. Private."""

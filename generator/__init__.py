"""Compiles the catalogue into Semgrep rules and reference pages."""

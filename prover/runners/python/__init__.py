"""The runner for Python. It runs in the project's interpreter, on the standard library alone."""

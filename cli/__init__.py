"""The command line. It parses options and prints; the pipeline does the work."""

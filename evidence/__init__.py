"""What the repository says, each fact with its place."""

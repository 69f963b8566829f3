"""Works out from a site how to call its function."""

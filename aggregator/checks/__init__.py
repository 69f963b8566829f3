"""One named check per kind of site: it reads both ends of the contract."""

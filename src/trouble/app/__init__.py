"""Everything that a page can ask for, written once for the server and the travel edition."""

"""The web client's pages as text, for whoever serves them: the server or the travel edition."""

"""The game server: tables, their log in a database, and the web app."""

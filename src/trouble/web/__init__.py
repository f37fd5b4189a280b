"""The web client: its templates, scripts and styles, and the Python that fills templates in."""

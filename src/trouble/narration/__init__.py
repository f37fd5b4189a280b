"""The sentences that every front end shares. Their wording may improve between releases."""

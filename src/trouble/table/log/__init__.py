"""A table's log: its entries, and reading them back."""

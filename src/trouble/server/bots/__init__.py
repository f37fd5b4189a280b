"""The bots of `trouble serve --bot`, which run in processes of their own."""

"""The steps between a user's request and a `Summary`."""

"""The cells and experiments of the studies, under each variant of the open choices."""

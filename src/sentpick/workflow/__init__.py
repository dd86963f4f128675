"""What the Snakemake rules need: their settings, their plan, and their fingerprints."""

"""Scores for summaries and extracts, and tests of their differences."""

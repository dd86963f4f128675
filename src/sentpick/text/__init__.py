"""Sentence splitting and linguistic analysis."""

"""Trainable, explainable extractive summarization."""

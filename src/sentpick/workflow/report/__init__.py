"""From per-document scores to tables, verdicts, figures and the report."""

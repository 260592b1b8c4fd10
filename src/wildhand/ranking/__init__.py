"""Strengths and best hands, one at a time or in batches."""

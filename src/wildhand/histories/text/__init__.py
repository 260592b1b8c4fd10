"""The histories that are lines of text. One parser reads them all, and each site is its tables of phrases."""

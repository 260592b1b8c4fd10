"""Reads the first visible worksheet of a workbook, as its user sees it. Each format has a library of its own."""

"""The generated tables, which ship as this package. README.md gives their format."""

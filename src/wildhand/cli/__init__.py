"""The `wildhand` command."""

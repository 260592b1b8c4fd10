"""What errors say: a kind and values, and the words for each kind in each language."""

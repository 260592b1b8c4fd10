"""Setting cards in rows, as in Chinese poker and pai gow poker."""

"""The words of each kind of message, in a file for each topic."""

"""From a request to its result and its JSON, for the command and the server alike."""

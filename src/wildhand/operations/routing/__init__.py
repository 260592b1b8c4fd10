"""The operations by the names of their routes, from JSON to JSON. Nothing here knows how the JSON travels."""

"""What the requests and the answers of all operations are made of."""

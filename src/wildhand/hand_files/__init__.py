"""Files of hands and spots, as people and spreadsheets save them."""

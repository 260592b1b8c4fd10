"""What every counter shares: its plan, the choice among plans, and the search that lists deals."""

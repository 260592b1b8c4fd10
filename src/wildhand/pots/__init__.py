"""Who wins a pot, and what each is paid."""

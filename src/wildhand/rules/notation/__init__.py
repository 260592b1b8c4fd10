"""Text that only some games read: wild ranks, and hands without suits."""

"""Counts every deal, without dealing each one."""

"""Asking workers for computers' moves and for hints."""

"""Rating strategies on duplicate deals."""

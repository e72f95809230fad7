"""What the services have in common: the rules, events and their views, the store and the bus."""

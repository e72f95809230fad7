"""The bot worker: answers the turns of computer seats from the bus."""

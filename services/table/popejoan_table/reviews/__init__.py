"""Having finished hands reviewed by workers, each hand once."""

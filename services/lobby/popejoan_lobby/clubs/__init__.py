"""Clubs: members, rounds of rooms, and standings that outlive the rooms."""

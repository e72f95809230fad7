"""The computer players: their levels, the worker that plays them, and the arena that rates them."""

from popejoan_bots.view import SeatView

__all__ = ["SeatView"]

"""`popejoan`, with tables that move in seconds where they would take minutes."""

from popejoan_cli.main import main
from popejoan_table.live import balancer

if __name__ == "__main__":
    balancer.MOVES_SPREAD_OVER, balancer.WAIT_FOR_A_PAUSE = 2000, 1000
    main()

"""`popejoan`, with tables that move in seconds where they would take minutes."""

from popejoan_cli.main import main
from popejoan_table.live import balancer

if __name__ == "__main__":
    # The moves must outlast the 3 s for which nginx passes over a process that was down.
    balancer.MOVES_SPREAD_OVER, balancer.WAIT_FOR_A_PAUSE = 6000, 1000
    main()

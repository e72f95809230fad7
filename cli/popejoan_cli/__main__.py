"""The entry point. Each child process imports it too, so it loads the commands only when run."""


def run() -> None:
    from popejoan_cli.main import main

    main()


if __name__ == "__main__":
    run()

from popejoan_cli.main import main

main()

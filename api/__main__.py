from algoscan.cli.main import main

main()

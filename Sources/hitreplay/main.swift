import HitCLI

HitCommandLine.main()

import HitCLI
import Recipes

HitCommandLine.main(classes: overrides)

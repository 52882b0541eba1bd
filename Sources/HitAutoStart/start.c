// Swift has no code that runs when a library is loaded, and so this much is C.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>

#include "HitAutoStart.h"

#ifdef __APPLE__
#include <TargetConditionals.h>
#define MAY_RECORD TARGET_OS_SIMULATOR
#else
// For the tests, which have a stand-in for UIKit.
#define MAY_RECORD 1
#endif

__attribute__((constructor)) static void start(void) {
  if (!MAY_RECORD || getenv("HITREPLAY_OUTPUT") == NULL) return;
  Dl_info library;
  hitreplay_auto_start(dladdr((const void *)start, &library) != 0 ? library.dli_fname : "");
}

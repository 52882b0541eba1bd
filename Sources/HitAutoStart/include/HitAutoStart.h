// Starts the recorder. It is written in Swift, in HitHooks, and runs by itself when the library is loaded.
void hitreplay_auto_start(const char *library_path);

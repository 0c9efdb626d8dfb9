/* Preloaded into a relay, to shift its wall clock by the days written in the file CLOCK_SHIFT. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) {
        char days[16] = {0};
        int file = open(getenv("CLOCK_SHIFT"), O_RDONLY);
        if (read(file, days, sizeof days - 1) > 0) {
            time->tv_sec += atol(days) * 86400;
        }
        close(file);
    }
    return result;
}

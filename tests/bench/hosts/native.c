/* For each line of input, the milliseconds of one step with its events and positions, in a turn of many. */
#include <graze.h>

#include <stdio.h>
#include <time.h>

int main(int argc, char** argv)
{
    static char text[1 << 16];
    static double x[20000], y[20000];
    static GrazeEvent events[20000];
    const size_t length = fread(text, 1, sizeof text, fopen(argv[argc - 1], "rb"));
    const GrazeOptions options = {.size = sizeof options, .flags = GRAZE_WITH_TIMELINE};
    const GrazeBodies bodies = {.size = sizeof bodies, .capacity = 20000, .x = x, .y = y};
    GrazeRun field = 0;
    int failed = graze_field_create(text, length, &options, &field);
    for (size_t count = 0; !failed && getchar() == '\n'; fflush(stdout)) {
        const clock_t start = clock();
        for (int step = 0; step < 600; ++step)
            failed |= graze_field_step(field, 960, 900, 0) | graze_read_events(field, events, 20000, &count) |
                      graze_read_bodies(field, &bodies, &count);
        printf("%f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC / 600);
    }
    return failed;
}

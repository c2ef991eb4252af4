/* Stands still in a pattern for ten seconds, and counts the hits: still PATTERN.json */
#include <graze.h>

#include <stdio.h>
#include <stdlib.h>

static void check(GrazeStatus status)
{
    if (status != GRAZE_OK) {
        fprintf(stderr, "%s\n", graze_last_error());
        exit(1);
    }
}

int main(int argc, char** argv)
{
    static char text[16 << 20];
    const char* path = argc > 1 ? argv[1] : "pattern.json";
    FILE* file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 1;
    }
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);

    const GrazeOptions options = {.size = sizeof options, .flags = GRAZE_WITH_TIMELINE};
    GrazeRun field = 0;
    check(graze_field_create(text, length, &options, &field));
    int hits = 0;
    for (int step = 0; step < 600; ++step) {
        GrazeEvent events[256];
        size_t count = 0;
        check(graze_field_step(field, 240, 560, 0));
        check(graze_read_events(field, events, 256, &count));
        for (size_t i = 0; i < count && i < 256; ++i)
            hits += events[i].type == GRAZE_HIT;
    }
    printf("%d hits\n", hits);
    check(graze_destroy(field));
    return 0;
}

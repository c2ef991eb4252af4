/* Graze's runtime: plays the profiles, replays and BulletML files of the editor inside your own game.
 *
 * Lengths are in pixels with y down, times in steps, and angles in degrees clockwise from up. Text is UTF-8.
 * Every function that can fail returns a status; graze_last_error() then says why. None aborts the program.
 * Different runs may be used on different threads at once.
 *
 * The API only grows: a program built with this header works with any later library. A struct that may gain members
 * starts with its `size`, which the caller sets. Zero is the default of every other member. */
#ifndef GRAZE_H
#define GRAZE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rises whenever something is added. */
enum { GRAZE_API_VERSION = 5 };

/* That of the library, which must be no lower than the header's. */
uint32_t graze_api_version(void);

typedef enum GrazeStatus {
    GRAZE_OK,
    GRAZE_BAD_TEXT,     /* Not a valid profile, replay or BulletML file. */
    GRAZE_BAD_ARGUMENT, /* Such as NaN, a null pointer or an unknown name. Nothing was changed. */
    GRAZE_BAD_HANDLE,   /* Destroyed, never made, of the wrong sort, or in use on another thread. */
    GRAZE_STOPPED,  /* The run met a limit or a formula with no value. If it is now `finished`, it can only be read. */
    GRAZE_MISMATCH, /* A replay came out differently from its recording. */
    GRAZE_NO_MEMORY
} GrazeStatus;

/* In English, of the last call on this thread that failed. It is valid until the next one does. */
const char* graze_last_error(void);

/* ---- Runs ---- */

/* A game, a field or a replay. A handle is never 0, and never used again. */
typedef uint64_t GrazeRun;

typedef struct GrazeConstant {
    double value;
    const char* name;
} GrazeConstant;

enum {
    GRAZE_USE_SEED = 1,         /* Otherwise the profile's, or 1. */
    GRAZE_USE_RANK = 2,         /* Otherwise the profile's. */
    GRAZE_USE_FIXED_RANDOM = 4, /* Every random draw gives that number. */
    GRAZE_INVINCIBLE = 8,       /* For a game: nothing touches the player. */
    GRAZE_WITH_TIMELINE = 16    /* For a field: the profile's clips run too. */
};

typedef struct GrazeOptions {
    uint32_t size;
    uint32_t flags;
    uint64_t seed;       /* Up to 2^53 - 1. */
    double rank;         /* The difficulty, from 0 to 1. */
    double fixed_random; /* From 0 to 1. */
    const GrazeConstant* constants;
    size_t constant_count;
    const char* level; /* The name of one of the profile's levels, in place of a rank; or null. */
    const char* ship;  /* The name of one of the game's ships, or null for the first. */
    uint64_t stage;    /* The stage of a campaign to start at, from 1. With 0, it is the first. */
} GrazeOptions;

/* A game runs a whole profile from keys. `text` is a file's bytes, and is not kept. `options` may be null. */
GrazeStatus graze_game_create(const void* text, size_t length, const GrazeOptions* options, GrazeRun* game);
/* A field leaves the player, the lives and the timeline to you. */
GrazeStatus graze_field_create(const void* text, size_t length, const GrazeOptions* options, GrazeRun* field);
/* A replay is a game that brings its own options and keys. */
GrazeStatus graze_replay_create(const void* text, size_t length, GrazeRun* replay);
/* An independent run in the same state, for rewinding and rollback. An emitter that a field has started is valid in the
 * copies that are made afterwards. */
GrazeStatus graze_copy(GrazeRun run, GrazeRun* copy);
GrazeStatus graze_destroy(GrazeRun run);

/* ---- Steps ---- */

enum {
    GRAZE_LEFT = 1,
    GRAZE_RIGHT = 2,
    GRAZE_UP = 4,
    GRAZE_DOWN = 8,
    GRAZE_FOCUS = 16,
    GRAZE_FIRE = 32,
    GRAZE_BOMB = 64
};

/* From names with commas, such as "left,fire". */
GrazeStatus graze_parse_keys(const char* names, uint32_t* keys);
/* One step with those keys held. Once the game is won or lost, it does nothing. */
GrazeStatus graze_game_step(GrazeRun game, uint32_t keys);
/* The same, but a game that is lost and has continues left uses one first: it has new lives, and a score of 0. */
GrazeStatus graze_game_continue(GrazeRun game, uint32_t keys);
/* One step with the recorded keys, checked against the recorded hashes. After the last, it does nothing. */
GrazeStatus graze_replay_step(GrazeRun replay);

enum {
    GRAZE_JUMPED = 1,    /* The player did not fly here from its last place, so the way between is not tested. */
    GRAZE_SHIELDED = 2,  /* Nothing hits the player. It still collects items. */
    GRAZE_NO_PLAYER = 4, /* Nothing touches it; x and y are ignored, and aimed bullets head for its last place. */
    GRAZE_FOCUSED = 8    /* Formulas read `focus` as 1. */
};

/* One step, at the end of which your player's centre is at (x, y). A body that hits it goes, unless it is one
 * that stays.
 *
 * A formula with no value ends only the emitter or the body that has it. The status is then GRAZE_STOPPED, but the step
 * was completed, its events can be read, and the field goes on. */
GrazeStatus graze_field_step(GrazeRun field, double x, double y, uint32_t flags);

/* ---- What is going on ---- */

typedef enum GrazeOutcome { GRAZE_PLAYING, GRAZE_WON, GRAZE_LOST } GrazeOutcome;

typedef struct GrazeState {
    uint32_t size;
    uint32_t outcome;
    uint32_t finished; /* 1 if further steps would change nothing. */
    int32_t lives;
    uint64_t steps;
    uint64_t fired; /* Bodies so far. */
    uint64_t live;  /* Bodies now. */
    uint64_t grazes;
    double score;
    double player_x;
    double player_y;
    double power;
    uint64_t bombs;
    uint64_t player_frame; /* Of its picture. */
    uint32_t stage;        /* From 1. */
    uint32_t continues;    /* Those that are left. */
} GrazeState;

GrazeStatus graze_get_state(GrazeRun run, GrazeState* state);
/* A digest of what can be seen, the same on every platform. graze-cli prints it as 16 hexadecimal digits. */
GrazeStatus graze_get_hash(GrazeRun run, uint64_t* hash);
/* For comparing two runs of one profile. It also covers what shows only in later steps, such as the rank, the started
 * emitters and hit points. It is the same on every platform, but not from one release to the next. */
GrazeStatus graze_get_checksum(GrazeRun run, uint64_t* checksum);
/* One of the profile's variables. */
GrazeStatus graze_get_variable(GrazeRun run, const char* name, double* value);

/* The phase of the oldest body that has phases: what a boss's health bar shows. */
typedef struct GrazePhase {
    uint32_t size;
    uint32_t running; /* 0 if there is no such body, and then all the rest is 0 too. */
    uint32_t kind;
    uint32_t index; /* Among that kind's phases, from 0. */
    uint64_t id;
    double health;       /* The share of its hit points that is left. */
    double seconds_left; /* Until its timeout; negative if it has none. */
    const char* name;    /* Or null. It is valid until the run is destroyed. */
} GrazePhase;

GrazeStatus graze_get_phase(GrazeRun run, GrazePhase* phase);

typedef enum GrazeEventType {
    GRAZE_HIT,       /* The body hit the player. */
    GRAZE_GRAZE,     /* It passed close by, for the first time. */
    GRAZE_DAMAGE,    /* An enemy lost hit points, and lives on. */
    GRAZE_KILL,      /* An enemy was shot down. */
    GRAZE_COLLECT,   /* The player collected the item. */
    GRAZE_PHASE_END, /* One of the body's phases ended. */
    /* A sound is to be played. These come last, once for each sound. `kind` is an index into GrazeInfo's `sounds`, `id`
     * is how many things in the step called for it, and x and y are the mean of their places. */
    GRAZE_SOUND,
    /* The step has won a stage of a campaign, and `id` is the number of the next. This is the step's very last event,
     * and those before it are of the stage that was won. The info, the kinds and the atlas are now the new stage's. */
    GRAZE_STAGE /* Later versions may add types: skip those that you do not know. */
} GrazeEventType;

typedef struct GrazeEvent {
    uint32_t type;
    uint32_t kind;
    uint64_t id;
    double x; /* Where the body was at the end of its move. */
    double y;
} GrazeEvent;

/* Those of the last step, in order. Writes at most `capacity`, and sets `count` to how many there are. */
GrazeStatus graze_read_events(GrazeRun run, GrazeEvent* events, size_t capacity, size_t* count);

/* Arrays of yours with room for `capacity` bodies. Those that are null are skipped. */
typedef struct GrazeBodies {
    uint32_t size;
    uint32_t capacity;
    uint64_t* id;   /* Its place in the order of births, from 0. */
    uint32_t* kind; /* For graze_get_kind. */
    double* x;
    double* y;
    double* angle;    /* How far its look and hitbox are turned. */
    uint8_t* variant; /* Which of its kind's colours it has. */
    uint8_t* armed;   /* 0 while it is warming up, and so harmless. */
    double* vx;       /* In pixels per second. */
    double* vy;
    uint8_t* mirrored; /* 1 if its look and hitbox have left and right exchanged, before they are turned. */
    uint32_t* frame;   /* Of its kind's picture, from 0. */
} GrazeBodies;

/* Oldest first. Writes at most the capacity, and sets `count` to how many there are. */
GrazeStatus graze_read_bodies(GrazeRun run, const GrazeBodies* bodies, size_t* count);

/* The core of one capsule of a tail, whose radius is that of its body's hitbox. */
typedef struct GrazeLink {
    uint64_t id;   /* Of its body. */
    double from_x; /* The older end. */
    double from_y;
    double to_x;
    double to_y;
} GrazeLink;

/* The tails of all bodies, oldest body first and each from its head back. Writes at most `capacity` links, and sets
 * `count` to how many there are. */
GrazeStatus graze_read_tails(GrazeRun run, GrazeLink* links, size_t capacity, size_t* count);

/* ---- What things look like. Pointers in these are valid until the run is destroyed. ---- */

/* The convex hull of 1 to 32 points, grown by a radius: one point makes a circle, and two a capsule. */
typedef struct GrazeShape {
    double radius;
    const double* points; /* x, y, x, y, ... */
    size_t point_count;
} GrazeShape;

typedef struct GrazeSound {
    double volume; /* From 0 to 1, for a recording. Synthesised samples have it already. */
    const char* name;
    const char* recording; /* A data: URL of a WAV or Ogg Vorbis file, or null if it is synthesised. */
} GrazeSound;

typedef struct GrazeInfo {
    uint32_t size;
    uint32_t width;
    uint32_t height;
    uint32_t step_rate;  /* Steps in a second. */
    uint32_t background; /* 0xRRGGBBAA, as are all colours. */
    uint32_t kind_count;
    const char* name;
    const char* const* emitters; /* Their names. */
    size_t emitter_count;
    const GrazeSound* sounds;
    size_t sound_count;
    int32_t music; /* The index of the sound to loop from the start, or -1. */
} GrazeInfo;

GrazeStatus graze_get_info(GrazeRun run, GrazeInfo* info);

/* The music by now, which a clip may have changed. */
typedef struct GrazeMusic {
    uint32_t size;
    int32_t sound;  /* The index of the sound to loop, or -1. */
    double seconds; /* For how long it had played when the last step began. */
} GrazeMusic;

GrazeStatus graze_get_music(GrazeRun run, GrazeMusic* music);

enum { GRAZE_SAMPLE_RATE = 44100 };

/* Synthesises the sound with that index: one channel, from -1 to 1. A recording has no samples here. Writes at most
 * `capacity`, and sets `count` to how many there are. */
GrazeStatus graze_read_samples(GrazeRun run, uint32_t sound, float* samples, size_t capacity, size_t* count);

/* Where a frame lies in a packed sheet, in its pixels. */
typedef struct GrazeFrame {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
    uint32_t left; /* Of this part within the whole frame, whose empty border was trimmed off. */
    uint32_t top;
} GrazeFrame;

/* One of the profile's bodies. Shapes are around its centre, pointing up, and it is all of them together. */
typedef struct GrazeKind {
    uint32_t size;
    uint16_t hitbox_turns; /* 0 if `angle` does not apply to it, as for a box. */
    uint16_t look_turns;
    double image_width; /* At which to draw the picture, or 0 for its own size. */
    double image_height;
    const char* name;
    const char* role;  /* "bullet", "enemy", "shot", "item", "decor" or "player". */
    const char* image; /* A data: URL of a picture to draw in place of the look, or null. */
    const GrazeShape* hitbox;
    size_t hitbox_count;
    const GrazeShape* look;
    size_t look_count;
    const uint32_t* colors; /* At least one. A body has colors[variant % color_count]. */
    size_t color_count;
    uint16_t hitbox_upright; /* A bit for each of those shapes that stays as it is while the others turn: a box. */
    uint16_t look_upright;
    const char* style; /* The name of the built-in style that the editor draws where there is no picture. */
    /* The picture is a packed sheet of these frames, each of frame_width by frame_height before it was trimmed. With
     * none, it is a grid of equal frames, counted along the rows. The size at which to draw it is that of one frame. */
    const GrazeFrame* frames;
    size_t frame_count;
    uint32_t frame_width;
    uint32_t frame_height;
    uint32_t columns;
    uint32_t rows;
    uint32_t tint;      /* 1 if the picture takes on the body's colour. */
    double image_angle; /* Added to a body's `angle`, for a picture that does not point up. */
} GrazeKind;

/* The profile's own player, in place of a kind. */
enum { GRAZE_PLAYER = -1 };

GrazeStatus graze_get_kind(GrazeRun run, int32_t index, GrazeKind* kind);

/* Which bodies with that role a shape on the canvas hits now, oldest first. A null role stands for all but "decor".
 * Bodies that are warming up are left out, except enemies, which shots hit meanwhile. Writes at most `capacity` ids,
 * and sets `count` to how many there are. */
GrazeStatus graze_overlap(GrazeRun run, const GrazeShape* shape, const char* role, uint64_t* ids, size_t capacity,
                          size_t* count);

enum {
    GRAZE_WITH_UNARMED = 1 /* Bodies that are warming up count too. */
};

typedef struct GrazeFilter {
    uint32_t size;
    uint32_t flags;
    const char* role;
} GrazeFilter;

/* The same, with more choice of which bodies count. */
GrazeStatus graze_overlap_filtered(GrazeRun run, const GrazeShape* shape, const GrazeFilter* filter, uint64_t* ids,
                                   size_t capacity, size_t* count);

/* ---- Sprites, ready to draw. None of these calls changes how a run goes on. ---- */

enum {
    GRAZE_STRAIGHT_ALPHA = 1 /* Otherwise the pages and the tints have premultiplied alpha. */
};

/* Draws every look of the profile on texture pages, which then stay as they are. `scale` is how many of your screen's
 * pixels one pixel of the canvas takes, from 0.125 to 8. The run's sprites refer to these pages from now on, and so do
 * those of the copies that are made afterwards. Until then, a run has the atlas of scale 1 with no flags. */
GrazeStatus graze_make_atlas(GrazeRun run, double scale, uint32_t flags, size_t* page_count);
/* Sets the page's width and height, which are at most 4096. If `capacity` is at least 4 * width * height, it also
 * writes the pixels, row by row from the top, with a byte each for red, green, blue and alpha. */
GrazeStatus graze_read_page(GrazeRun run, uint32_t page, uint8_t* pixels, size_t capacity, uint32_t* width,
                            uint32_t* height);

/* A rectangle of a page, stretched to a size, turned about its centre, filtered bilinearly and multiplied by a tint. */
typedef struct GrazeInstance {
    float x; /* Of its centre, on the canvas. */
    float y;
    float width; /* In the canvas's pixels. A negative width mirrors it, before it is turned. */
    float height;
    float angle;    /* Clockwise, in radians. */
    float source_x; /* The rectangle, in the page's pixels. These are whole numbers. */
    float source_y;
    float source_width;
    float source_height;
    float red; /* The tint, from 0 to 1. */
    float green;
    float blue;
    float alpha;
} GrazeInstance;

typedef enum GrazeBlendMode {
    GRAZE_NORMAL, /* It covers what is beneath, as far as it is opaque. */
    GRAZE_ADD     /* It is light, and is added to what is beneath. */
} GrazeBlendMode;

/* Instances that follow each other, and can be drawn in one call. */
typedef struct GrazeBatch {
    uint32_t page;
    uint32_t blend;
    uint32_t first;
    uint32_t count;
} GrazeBatch;

enum {
    GRAZE_WITH_BACKGROUND = 1, /* The canvas's colour and its layers. */
    GRAZE_WITH_PLAYER = 2,     /* The profile's own ship, unless a field's last step had no player. */
    GRAZE_USE_VIEW = 4         /* What is far outside the view is left out. Otherwise the view is the whole canvas. */
};

typedef struct GrazeSpriteOptions {
    uint32_t size;
    uint32_t flags;
    double view_left; /* The part of the canvas that your screen shows. */
    double view_top;
    double view_width;
    double view_height;
} GrazeSpriteOptions;

/* The bodies, their tails and the effects as the editor draws them, from the back to the front. Sprites are not cut off
 * at the edge of the view. `blend` is how far the picture is from the previous step (0) to the present one (1).
 * `options` may be null. Writes at most the two capacities, and sets the two counts to how many there are. If either
 * count is above its capacity, call it again with more room. */
GrazeStatus graze_read_sprites(GrazeRun run, double blend, const GrazeSpriteOptions* options, GrazeInstance* instances,
                               size_t capacity, size_t* count, GrazeBatch* batches, size_t batch_capacity,
                               size_t* batch_count);

/* ---- Between the steps of a field ---- */

/* An emitter that was started. Once it has finished, moving and stopping it do nothing. */
typedef uint64_t GrazeEmitter;

/* It first fires in the next step. Starts with the same `salt` draw the same random numbers, and with null each draws
 * its own. An emitter's first start before the first step makes the bodies of a clip that starts at 0. */
GrazeStatus graze_field_start(GrazeRun field, const char* name, double x, double y, const char* salt,
                              GrazeEmitter* emitter);
GrazeStatus graze_emitter_move(GrazeRun field, GrazeEmitter emitter, double x, double y);
/* Turns its origin, and the heading that `"aim": "parent"` counts from. That starts as 180, which is down. */
GrazeStatus graze_emitter_turn(GrazeRun field, GrazeEmitter emitter, double heading);
/* What it has fired flies on. */
GrazeStatus graze_emitter_stop(GrazeRun field, GrazeEmitter emitter);
/* 1 if it fires no more. */
GrazeStatus graze_emitter_finished(GrazeRun field, GrazeEmitter emitter, uint32_t* finished);

/* Around the player's centre. It starts as that of the profile's player. */
GrazeStatus graze_field_set_player_hitbox(GrazeRun field, const GrazeShape* shape);
/* These two hold for what is fired from now on. */
GrazeStatus graze_field_set_rank(GrazeRun field, double rank);
GrazeStatus graze_field_set_constant(GrazeRun field, const char* name, double value);
/* What formulas read as `power`. Items go on adding to it. */
GrazeStatus graze_field_set_power(GrazeRun field, double power);
/* Triggers see the new value at the end of the next step. */
GrazeStatus graze_field_set_variable(GrazeRun field, const char* name, double value);

/* Removes all bodies with that role, or all for null. `count` may be null. */
GrazeStatus graze_field_clear(GrazeRun field, const char* role, size_t* count);
/* Ids of bodies that have gone already are skipped. `count` may be null. */
GrazeStatus graze_field_remove(GrazeRun field, const uint64_t* ids, size_t id_count, size_t* count);
/* Takes that many hit points, as a shot would. The events are replaced by those that this causes: none if the id is not
 * of a living enemy that can be hurt. Once a phase has ended, the next can be hurt only after a step. */
GrazeStatus graze_field_deal_damage(GrazeRun field, uint64_t id, double points);
/* The same, for a whole number. */
GrazeStatus graze_field_damage(GrazeRun field, uint64_t id, uint32_t points);

#ifdef __cplusplus
}
#endif

#endif

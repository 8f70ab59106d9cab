/* What training/ does, for one core: the same self-play, loss and optimiser. It skips the inputs
 * and units that are off, and so gets through several times as many decisions. learner.py runs it. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "simulator.c"

enum { WIDE = 192, MIDDLE = 64, NARROW = 32, RESULTS = 5, FIRST_CHANCE = MADE, LANES = 8 };
enum { POSITION_WORDS = 7, MOVE_WORDS = 2, MOST_ON = 160, BATCH = 128, USES = 3, REPORTS = 20 };
#define WEIGHT_SCALE 128.0f
#define EACH_RESULT 0.09f
#define CHANCES 0.3f
#define DECAY 0.03f
#define THINNING 0.004f /* units that are off cost nothing, here or in the browser */
#define ROUNDED_FROM 0.92f
#ifndef CLOCK
#define CLOCK CLOCK_MONOTONIC
#endif

/* Each layer has a row for each input, and then its biases. */
typedef struct {
    float first[MOST_INPUTS + 1][WIDE], second[WIDE + 1][MIDDLE], third[MIDDLE + 1][NARROW], last[NARROW + 1][LANES];
} __attribute__((aligned(32))) Weights;
enum { WEIGHTS = sizeof(Weights) / sizeof(float) };

typedef struct {
    int count;
    uint64_t position[POSITION_WORDS], moves[MOST_MOVES][MOVE_WORDS];
    float worth[RESULTS], results[MOST_MOVES][RESULTS];
} Sample;

typedef struct {
    Weights used, exact, slope, mean, square;
    Sample *memory;
    int64_t seen, updates, size;
    int position_width, move_width, in_batch;
    float contrast, loss;
} __attribute__((aligned(64))) Network;

/* The units of a layer that are on, the constant one last. */
typedef struct { int count, places[WIDE + 1]; float values[WIDE + 1]; } Signal;
typedef struct { Signal input, first, second, third; float logits[LANES], results[RESULTS]; } Pass;

static Network networks[2];
static Pass passes[MOST_MOVES];
static Signal position;

#define INLINE static inline __attribute__((always_inline))

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
#define AT(numbers, lane) ((Lanes *)(numbers))[lane]
#define EACH_LANE(lane, width) _Pragma("GCC unroll 24") for (int lane = 0; lane < (width) / LANES; lane++)

INLINE void add_rows(float *sum, const float *rows, const Signal *signal, int width) {
    int span = at_most(width, MIDDLE); /* as many as stay in registers */
    for (int from = 0; from < width; from += span) {
        Lanes part[MIDDLE / LANES];
        EACH_LANE(k, span) part[k] = AT(sum + from, k);
        for (int i = 0; i < signal->count; i++)
            EACH_LANE(k, span) part[k] += signal->values[i] * AT(rows + signal->places[i] * width + from, k);
        EACH_LANE(k, span) AT(sum + from, k) = part[k];
    }
}

INLINE void rectify(const float *sum, int width, Signal *signal) {
    int count = 0;
    for (int k = 0; k < width; k++) signal->places[count] = k, signal->values[count] = sum[k], count += sum[k] > 0;
    signal->places[count] = width, signal->values[count] = 1, signal->count = count + 1;
}

static void switch_on(const uint64_t *words, int count, int offset, Signal *signal) {
    int on = 0;
    for (int k = 0; k < count; k++) EACH(bit, words[k]) signal->places[on] = offset + 64 * k + bit, signal->values[on++] = 1;
    signal->count = on;
}

/* Fills in `position` and `passes`. */
static void forward(const Network *network, const Sample *sample) {
    const Weights *weights = &network->used;
    float shared[WIDE] = {0};
    switch_on(sample->position, POSITION_WORDS, 0, &position);
    position.places[position.count] = MOST_INPUTS, position.values[position.count++] = 1;
    add_rows(shared, *weights->first, &position, WIDE);
    for (Pass *pass = passes; pass < passes + sample->count; pass++) {
        float first[WIDE], second[MIDDLE] = {0}, third[NARROW] = {0};
        memcpy(first, shared, sizeof first), memset(pass->logits, 0, sizeof pass->logits);
        switch_on(sample->moves[pass - passes], MOVE_WORDS, network->position_width, &pass->input);
        add_rows(first, *weights->first, &pass->input, WIDE), rectify(first, WIDE, &pass->first);
        add_rows(second, *weights->second, &pass->first, MIDDLE), rectify(second, MIDDLE, &pass->second);
        add_rows(third, *weights->third, &pass->second, NARROW), rectify(third, NARROW, &pass->third);
        add_rows(pass->logits, *weights->last, &pass->third, LANES);
        for (int k = 0; k < RESULTS; k++) pass->results[k] = k < FIRST_CHANCE ? pass->logits[k] : 1 / (1 + expf(-pass->logits[k]));
    }
}

/* Adds to a layer's slopes and, given its rows, passes the error back to the layer before. */
INLINE void pass_back(const float *restrict error, const Signal *signal, int width, float *restrict slopes,
                      const float *restrict rows, float *restrict before, float pull) {
    for (int i = 0; i < signal->count; i++) {
        int row = signal->places[i] * width;
        float value = signal->values[i];
        Lanes sum = {0};
        EACH_LANE(k, width) AT(slopes + row, k) += value * AT(error, k);
        if (!rows) continue;
        EACH_LANE(k, width) sum += AT(rows + row, k) * AT(error, k);
        before[signal->places[i]] = pull + sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7];
    }
}

static void backward(Network *network, int count, float errors[][LANES]) {
    Weights *slope = &network->slope, *weights = &network->used;
    float shared[WIDE] = {0};
    for (int move = 0; move < count; move++) {
        float third[NARROW + 1] = {0}, second[MIDDLE + 1] = {0}, first[WIDE + 1] = {0};
        const Pass *pass = &passes[move];
        float pull = pass->first.count > WIDE / 4 ? THINNING / count : 0;
        pass_back(errors[move], &pass->third, LANES, *slope->last, *weights->last, third, 0);
        pass_back(third, &pass->second, NARROW, *slope->third, *weights->third, second, 0);
        pass_back(second, &pass->first, MIDDLE, *slope->second, *weights->second, first, pull);
        pass_back(first, &pass->input, WIDE, *slope->first, NULL, NULL, 0);
        for (int k = 0; k < WIDE; k++) shared[k] += first[k];
    }
    pass_back(shared, &position, WIDE, *slope->first, NULL, NULL, 0);
}

static float within(float value, float limit) { return fminf(limit, fmaxf(-limit, value)); }

/* What a result misses by counts, and far more what sets one move's miss apart from the others'. */
static void fit(Network *network, const Sample *sample) {
    float errors[MOST_MOVES][LANES] = {0}, misses[MOST_MOVES][RESULTS], common[RESULTS] = {0}, loss = 0;
    forward(network, sample);
    for (int move = 0; move < sample->count; move++)
        for (int k = 0; k < RESULTS; k++) {
            misses[move][k] = within(passes[move].results[k] - sample->results[move][k], 2);
            common[k] += misses[move][k] / sample->count;
        }
    for (int move = 0; move < sample->count; move++) {
        float apart = 0;
        for (int k = 0; k < RESULTS; k++) apart += sample->worth[k] * (misses[move][k] - common[k]);
        for (int k = 0; k < RESULTS; k++) {
            float result = passes[move].results[k], miss = misses[move][k];
            float contrast = network->contrast * (apart * sample->worth[k] + EACH_RESULT * (miss - common[k]));
            errors[move][k] = (k < FIRST_CHANCE ? miss + contrast : CHANCES * miss + contrast * result * (1 - result)) / sample->count;
        }
        loss += apart * apart / sample->count;
    }
    network->loss += 2e-5f * (loss - network->loss);
    backward(network, sample->count, errors);
}

/* AdamW. */
static void update(Network *network, float rate, int is_rounded) {
    float *used = *network->used.first, *exact = *network->exact.first, *slope = *network->slope.first;
    float *mean = *network->mean.first, *square = *network->square.first;
    rate *= fminf(1, ++network->updates / 300.0f);
    for (int i = 0; i < WEIGHTS; i++) {
        mean[i] += 0.1f * (slope[i] - mean[i]), square[i] += 0.005f * (slope[i] * slope[i] - square[i]);
        exact[i] = within(exact[i] - rate * (mean[i] / sqrtf(square[i] + 1e-6f) + DECAY * exact[i]), 127 / WEIGHT_SCALE);
        used[i] = is_rounded ? rintf(exact[i] * WEIGHT_SCALE) / WEIGHT_SCALE : exact[i];
        slope[i] = 0;
    }
}

/* The best of the moves, once `heat` has blurred their values. `passes` holds what each promises. */
static int decide(const Game *game, int *moves, Sample *sample, float heat, Rng *rng) {
    Network *network = &networks[network_of(game)];
    Decision decision;
    float best = -1e9f;
    int pick = 0;
    look(game, moves, &decision);
    network->position_width = decision.position.width, network->move_width = decision.moves[0].width;
    sample->count = decision.move_count;
    memcpy(sample->position, decision.position.words, sizeof sample->position);
    memcpy(sample->worth, decision.worth, sizeof sample->worth);
    for (int move = 0; move < sample->count; move++) memcpy(sample->moves[move], decision.moves[move].words, sizeof *sample->moves);
    forward(network, sample);
    for (int move = 0; move < sample->count; move++) {
        float value = -decision.costs[move];
        for (int k = 0; k < RESULTS; k++) value += passes[move].results[k] * sample->worth[k];
        if (heat) value -= heat * exploration(game).temperature * logf(-logf(uniform(rng)));
        if (value > best) best = value, pick = move;
    }
    return pick;
}

static int has_choice(Game *game) {
    int moves[MOST_MOVES];
    while (!is_settled(game) && legal_moves(game, moves) == 1) play(game, moves[0]);
    return !is_settled(game);
}

static void try_out(const Line *start, int move, int horizon, float *results) {
    Line line = *start;
    Sample sample;
    int moves[MOST_MOVES], pick = 0;
    line.horizon = horizon, line.rng.state = ~line.rng.state;
    TRY_MOVE(line, move);
    while (has_choice(&line.game)) {
        pick = decide(&line.game, moves, &sample, CARELESS_TEMPERATURE * has(line.careless, line.game.turn), &line.rng);
        if (line.game.turn == start->game.turn && line.game.phase == PLAYING && !--horizon) break;
        play(&line.game, moves[pick]);
    }
    measure(&start->game, &line.game, passes[pick].results, results);
}

static void learn(Network *network, const Sample *fresh, float rate, int is_rounded, Rng *rng) {
    network->memory[network->seen++ % network->size] = *fresh;
    for (int use = 0; use < USES && network->seen > network->size / 64; use++) {
        fit(network, &network->memory[below(rng, network->seen < network->size ? network->seen : network->size)]);
        if (++network->in_batch % BATCH == 0) update(network, rate, is_rounded);
    }
}

static void play_a_round(Rng *rng, const int *horizons, float rate, int is_rounded) {
    Line line = {.rng = {(uint64_t)draw(rng) << 32 | draw(rng)}};
    deal_at_random(&line.game, rng);
    if (uniform(rng) < MIXED_TABLES) EACH(seat, EVERY_SEAT) line.careless |= (uniform(rng) < CARELESS_SEATS) << seat;
    while (has_choice(&line.game)) {
        Exploration how = exploration(&line.game);
        Sample sample;
        int moves[MOST_MOVES], is_careless = has(line.careless, line.game.turn);
        int pick = decide(&line.game, moves, &sample, is_careless ? CARELESS_TEMPERATURE : 1, &line.rng);
        if (!is_careless && uniform(rng) < how.kept) {
            int which = network_of(&line.game);
            for (int move = 0; move < sample.count; move++) try_out(&line, moves[move], horizons[which], sample.results[move]);
            learn(&networks[which], &sample, rate, is_rounded, rng);
        }
        play(&line.game, moves[uniform(rng) < how.blunders ? below(rng, sample.count) : pick]);
    }
}

static void scatter(float *weights, int count, float reach, Rng *rng) {
    for (int i = 0; i < count; i++) weights[i] = reach * (2 * uniform(rng) - 1);
}

static void start(Network *network, int size, float contrast, Rng *rng) {
    Weights *weights = &network->exact;
    scatter(*weights->first, MOST_INPUTS * WIDE, 0.1f, rng);
    scatter(*weights->second, WIDE * MIDDLE, 0.12f, rng);
    scatter(*weights->third, MIDDLE * NARROW, 0.2f, rng);
    scatter(*weights->last, NARROW * LANES, 0.1f, rng);
    for (int k = 0; k < WIDE; k++) weights->first[MOST_INPUTS][k] = -0.25f; /* so that most units are off */
    network->size = size, network->memory = malloc(size * sizeof(Sample)), network->contrast = contrast;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void save(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) perror(path), exit(1);
    for (int i = 0; i < 2; i++) fwrite(&networks[i].exact, sizeof(Weights), 1, file);
    fclose(file);
}

/* CHECKPOINT SEED SECONDS RATE, and each network's horizon. It goes on from the checkpoint if there is one. */
int main(int count, char **arguments) {
    Rng rng = {atoi(arguments[2]) * 0x9E3779B97F4A7C15ULL};
    double seconds = atof(arguments[3]), peak = atof(arguments[4]), started = now();
    int horizons[] = {atoi(arguments[5]), atoi(arguments[6])};
    FILE *kept = fopen(arguments[1], "rb");
    start(&networks[BID_NETWORK], 1 << 16, 4, &rng), start(&networks[PLAY_NETWORK], 1 << 18, 10, &rng);
    for (int i = 0; i < 2; i++) {
        if (kept && !fread(&networks[i].exact, sizeof(Weights), 1, kept)) return perror(arguments[1]), 1;
        networks[i].used = networks[i].exact;
    }
    for (int report = 1; report <= REPORTS; report++) {
        for (double progress; (progress = (now() - started) / seconds) * REPORTS < report;) {
            play_a_round(&rng, horizons, peak * fmin(1, (1.005 - progress) / 0.8), progress >= ROUNDED_FROM);
        }
        printf("%.0f s, %ld decisions, loss %.4f, %.4f\n", now() - started, (long)(networks[0].seen + networks[1].seen),
               networks[0].loss, networks[1].loss);
        fflush(stdout), save(arguments[1]);
    }
}

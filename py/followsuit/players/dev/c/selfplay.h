/* Self-play for any game, as steps over many lines of play at once. training/selfplay.py runs the
 * networks between the steps.
 *
 * A game's file includes base.h, defines Game and the functions declared below, and includes this
 * file last. */

#ifndef SHARES_VIEW /* whether the seat to move knows just what `seat` knows */
#define SHARES_VIEW(game, seat) ((game)->turn == (seat))
#endif
#ifndef TRY_MOVE /* how a trial begins */
#define TRY_MOVE(line, move) play(&(line).game, move)
#endif

static void deal_at_random(Game *game, Rng *rng);
static void deal_from(Game *game, const int *deck, int dealer, int house_rules);
static int is_settled(const Game *game);
static int legal_moves(const Game *game, int *moves);
static void play(Game *game, int move);
static int network_of(const Game *game);
/* Fills in the features, worth and costs of a decision, from its seat's view alone. */
static void describe(const Game *game, const int *moves, Decision *decision);
/* How the line ended, for the seat that decided at `start`. `future` is 0 once the round is over. */
static void measure(const Game *start, const Game *end, const float *future, float *results);
static Exploration exploration(const Game *game);

/* Some seats play as people do, less exactly. The others learn not to lean on private signals. */
#define MIXED_TABLES 0.3f
#define CARELESS_SEATS 0.35f
#define CARELESS_TEMPERATURE 4

enum { ENDED = -1 };

typedef struct {
    Game game;
    Rng rng;
    int8_t careless;      /* a bit for each seat */
    int8_t seat, horizon; /* a trial stops at this seat's n-th later decision; 0 is never */
} Line;

/* The arrays of one step. `which` lists the lines that it is about. */
typedef struct {
    int64_t count, seed, horizon, position_words, move_words, results;
    Line *lines, *trials;
    const int64_t *which, *first_row;
    int32_t *network, *move_count, *owner; /* the first two are by line, and say what is due */
    uint8_t *is_kept;
    uint64_t *position, *moves;
    float *worth, *costs, *predicted, *future, *measured;
    uint16_t *halves;
} Step;

#ifdef __CUDACC__
#define STEP(name)                                                                   \
    static void name##_one(const Step *step, int64_t i);                             \
    __global__ void name##_all(Step step) {                                          \
        int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;                  \
        if (i < step.count) name##_one(&step, i);                                    \
    }                                                                                \
    extern "C" int name(const Step *step, cudaStream_t stream) {                     \
        name##_all<<<(step->count + 127) / 128, 128, 0, stream>>>(*step);            \
        return cudaGetLastError();                                                   \
    }                                                                                \
    static void name##_one(const Step *step, int64_t i)
extern "C"
#else
#define STEP(name)                                                                   \
    static void name##_one(const Step *step, int64_t i);                             \
    int name(const Step *step, void *stream) {                                       \
        for (int64_t i = 0; i < step->count; i++) name##_one(step, i);               \
        return 0;                                                                    \
    }                                                                                \
    static void name##_one(const Step *step, int64_t i)
#endif
int line_size(void) { return sizeof(Line); }

static void look(const Game *game, int *moves, Decision *decision) {
    decision->move_count = legal_moves(game, moves);
    clear(&decision->position);
    for (int i = 0; i < decision->move_count; i++) clear(&decision->moves[i]), decision->costs[i] = 0;
    memset(decision->worth, 0, sizeof decision->worth);
    describe(game, moves, decision);
}

/* Plays whatever is forced, and notes the decision that is then due. */
static void advance(const Step *step, Line *line, int64_t at) {
    int moves[MOST_MOVES], count = 0;
    while (!is_settled(&line->game) && (count = legal_moves(&line->game, moves)) == 1)
        play(&line->game, moves[0]);
    step->network[at] = is_settled(&line->game) ? ENDED : network_of(&line->game);
    step->move_count[at] = count;
}

/* Each line that has ended starts a new round. */
STEP(deal_lines) {
    Line line = step->lines[i];
    if (step->seed) line.rng.state = ((uint64_t)step->seed << 32 | i) * 0x9E3779B97F4A7C15ULL;
    while (step->network[i] == ENDED) {
        deal_at_random(&line.game, &line.rng);
        line.careless = line.horizon = 0;
        if (uniform(&line.rng) < MIXED_TABLES)
            for (int seat = 0; seat < 6; seat++)
                line.careless |= (uniform(&line.rng) < CARELESS_SEATS) << seat;
        advance(step, &line, i);
    }
    int is_careless = line.careless >> line.game.turn & 1;
    step->is_kept[i] = !is_careless && uniform(&line.rng) < exploration(&line.game).kept;
    step->lines[i] = line;
}

STEP(describe_lines) {
    Game game = step->lines[step->which[i]].game;
    Decision decision;
    int moves[MOST_MOVES];
    look(&game, moves, &decision);
    for (int k = 0; k < step->position_words; k++)
        step->position[i * step->position_words + k] = decision.position.words[k];
    for (int k = 0; k < step->results; k++) step->worth[i * step->results + k] = decision.worth[k];
    for (int move = 0; move < decision.move_count; move++) {
        int64_t row = step->first_row[i] + move;
        for (int k = 0; k < step->move_words; k++)
            step->moves[row * step->move_words + k] = decision.moves[move].words[k];
        step->costs[row] = decision.costs[move];
        step->owner[row] = i;
    }
}

/* With no `future` to fill, the line wanders: the networks must know what follows a poor move. */
STEP(move_lines) {
    int64_t at = step->which[i], first = step->first_row[i], size = step->results;
    Line line = step->lines[at];
    Exploration how = exploration(&line.game);
    int moves[MOST_MOVES], count = legal_moves(&line.game, moves), pick = 0;
    float heat = line.careless >> line.game.turn & 1 ? CARELESS_TEMPERATURE : !step->future, best = -1e9f;
    for (int move = 0; move < count; move++) {
        float value = -step->costs[first + move];
        for (int k = 0; k < size; k++) value += step->predicted[(first + move) * size + k] * step->worth[i * size + k];
        if (heat) value -= heat * how.temperature * logf(-logf(uniform(&line.rng)));
        if (value > best) best = value, pick = move;
    }
    if (!step->future && uniform(&line.rng) < how.blunders) pick = below(&line.rng, count);
    int looks_ahead = SHARES_VIEW(&line.game, line.seat) && network_of(&line.game) >= PLAY_NETWORK;
    if (line.horizon && looks_ahead && !--line.horizon) {
        for (int k = 0; k < size; k++) step->future[at * MOST_RESULTS + k] = step->predicted[(first + pick) * size + k];
        step->network[at] = ENDED;
        return;
    }
    play(&line.game, moves[pick]);
    advance(step, &line, at);
    step->lines[at] = line;
}

/* A trial for each move of each decision, on the same hidden cards, so that their luck cancels. */
STEP(start_trials) {
    Line line = step->lines[step->which[step->owner[i]]];
    int moves[MOST_MOVES];
    legal_moves(&line.game, moves);
    line.seat = line.game.turn, line.horizon = step->horizon;
    line.rng.state = ~line.rng.state;
    TRY_MOVE(line, moves[i - step->first_row[step->owner[i]]]);
    advance(step, &line, i);
    step->trials[i] = line;
}

STEP(measure_trials) {
    Game start = step->lines[step->which[step->owner[i]]].game, end = step->trials[i].game;
    float results[MOST_RESULTS] = {0};
    measure(&start, &end, step->future + i * MOST_RESULTS, results);
    for (int k = 0; k < step->results; k++) step->measured[i * step->results + k] = results[k];
}

/* Four bits of `position` at a time become half-precision ones and zeros. */
STEP(unpack_bits) {
    uint64_t bits = step->position[i / 16] >> i % 16 * 4, one = 0x3C00;
    ((uint64_t *)step->halves)[i] = one * ((bits & 1) | (bits & 2) << 15 | (bits & 4) << 30 | (bits & 8) << 45);
}

#ifndef __CUDACC__
static void replay(Game *game, const int *moves, int length) {
    for (int i = 0; i < length && !is_settled(game); i++) play(game, moves[i]);
}

/* A feature's width, then its words. */
static uint64_t *copied(uint64_t *to, const Features *features) {
    *to++ = features->width;
    memcpy(to, features->words, (features->width + 63) / 64 * sizeof *to);
    return to + (features->width + 63) / 64;
}

/* What the networks are shown after the given moves. A test holds the shipped player to it. */
int decision_after(const int *deck, int dealer, int house_rules, const int *history, int length,
                   int *moves, uint64_t *shown) {
    Game game;
    Decision decision;
    deal_from(&game, deck, dealer, house_rules);
    replay(&game, history, length);
    look(&game, moves, &decision);
    shown = copied(shown, &decision.position);
    for (int i = 0; i < decision.move_count; i++) shown = copied(shown, &decision.moves[i]);
    return decision.move_count;
}

/* What that decision would be taught, had the round ended so. A test holds the rules to it. */
void results_after(const int *deck, int dealer, int house_rules, const int *history, int length,
                   const int *rest, int rest_length, float *results) {
    Game game, end;
    float future[MOST_RESULTS] = {0};
    deal_from(&game, deck, dealer, house_rules);
    replay(&game, history, length);
    end = game;
    replay(&end, rest, rest_length);
    measure(&game, &end, future, results);
}
#endif

/* Expedition's kernel. players/forecast.py has its terms and the names of its results. */

#include "describing.h"
#include "open_hands.h"

#define PLAY_NETWORK 0
#define DOUBT doubt_of
#define SOLVE solve
#define FORGET forget_hopeless
#define RULED_OUT 1000.0f
#define AN_ATTEMPT 0.5f /* what a distress call costs */

enum { FAILURE, SUCCESS };
enum { LONGEST_SOLVING = 800, A_SLICE_OF_JUDGING = 20000 }; /* in moves tried */
enum { KEPT_IN_SOLVING = 1 << 10, KEPT_IN_JUDGING = 1 << 16 }; /* hopeless positions */

typedef struct {
    int32_t card, marker;
    int32_t played_since; /* the ranks of its suit that the seat has played since */
} Signal;

typedef struct {
    int32_t seats, direction, gifts;
    Mission mission;
    Signal signals[LARGEST_CREW];
} Terms;

static bool is_true_of(Signal signal, Cards hand) {
    if (signal.card == NONE) return true;
    Cards played = (Cards)signal.played_since << RANKS * suit_of(signal.card);
    int marker = marker_for(signal.card, hand | played);
    return signal.marker ? marker == signal.marker : marker != 0;
}

/* A signal is always true, and a star is never given. */
static float doubt_of(const Table *table, const Layout *layout) {
    const Terms *terms = (const Terms *)table->terms;
    float doubt = 0;
    for (int seat = 0; seat < terms->seats; seat++) {
        if (!is_true_of(terms->signals[seat], layout->hands[seat])) doubt += RULED_OUT;
        if (layout->given[seat] & ALL_STARS) doubt += RULED_OUT;
    }
    return doubt;
}

/* The cards given after a distress call come next after the picks and that call. */
static void imagine(const Table *table, const Layout *layout, Rng *rng, Game *game,
                    History *history) {
    const Terms *terms = (const Terms *)table->terms;
    Cards hands[LARGEST_CREW];
    (void)rng;
    for (int seat = 0; seat < terms->seats; seat++) hands[seat] = whole_hand(table, layout, seat);
    for (int seat = 0; seat < terms->gifts; seat++) {
        hands[(seat + terms->direction) % terms->seats] &= ~layout->given[seat];
        hands[seat] |= layout->given[seat];
        history->moves[terms->mission.tasks + 1 + seat] += lowest(layout->given[seat]);
    }
    open_mission(game, &terms->mission, terms->seats, hands);
}

static int network_of(const Game *game) {
    (void)game;
    return 0;
}

static void describe(const Game *game, Decision *decision) {
    describe_view(game, decision);
    decision->worth[SUCCESS] = 1;
    decision->looseness = 0.01f;
    for (int i = 0; i < decision->move_count; i++)
        if (decision->moves[i] > PASS) decision->costs[i] = AN_ATTEMPT;
}

static void measure(const Game *start, const Game *end, const float *future, float *results) {
    (void)start;
    results[SUCCESS] = end->phase == WON ? 1 : future[SUCCESS];
    results[FAILURE] = 1 - results[SUCCESS];
}

static uint64_t hopeless[KEPT_IN_SOLVING];

static void forget_hopeless(void) { __builtin_memset(hopeless, 0, sizeof hopeless); }

static Solving solve(const Game *start, int move, float *results) {
    Game game = *start;
    play(&game, move);
    Attempt attempt = attempt_at(game, hopeless, KEPT_IN_SOLVING);
    Verdict verdict = verdict_of(&attempt, LONGEST_SOLVING);
    results[verdict == WINNABLE ? SUCCESS : FAILURE] = 1;
    return verdict == UNDECIDED ? TOO_LONG : SOLVED;
}

#include "kernel.h"

typedef struct {
    Table table;
    int32_t most_moves;
    int32_t picks_blind; /* the network picks the tasks, for each seat from its own view */
} Question;

/* This alone holds the true cards, and no player's search reads it. */
static struct {
    Question asked;
    Attempt attempt;
    uint64_t hopeless[KEPT_IN_JUDGING];
} judging;

/* Goes on for a few milliseconds. In the end it answers with a Verdict and the moves tried. */
EXPORT int judge_on(void) {
    int32_t *answer = (int32_t *)mailbox;
    int slice = at_most(judging.asked.most_moves - work_done, A_SLICE_OF_JUDGING);
    answer[0] = verdict_of(&judging.attempt, slice);
    answer[1] = work_done;
    if (answer[0] == UNDECIDED && work_done < judging.asked.most_moves) return 0;
    return 2 * sizeof *answer;
}

/* Takes a Question, whose layout is the true one: can the mission be won with open hands? */
EXPORT int judge(void) {
    const Table *table = &judging.asked.table;
    Game game;
    __builtin_memset(&judging, 0, sizeof judging);
    __builtin_memcpy(&judging.asked, mailbox, sizeof(Question));
    replay(table, &table->guess, &(Rng){0}, NOBODY, 0, &game);
    while (judging.asked.picks_blind && game.phase == PICKING) {
        Opinion opinion;
        if (has_choice(&game, &opinion)) form_opinion(&game, &opinion);
        play(&game, opinion.decision.moves[opinion.best]);
    }
    judging.attempt = attempt_at(game, judging.hopeless, KEPT_IN_JUDGING);
    judging.attempt.is_eager = true;
    work_done = 0;
    return judge_on();
}

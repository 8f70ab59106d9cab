/* Bridge's kernel. players/forecast.py names its results. */

#define MOST_INPUTS 704
#define SOLVER_MEGABYTES 8
#define PLAY_NETWORK 0
#define DOUBT doubt_of
#define SHARES_VIEW(game, seat)                                                                    \
    ((game)->turn == (seat) || (is_declaring(game, (game)->turn) && is_declaring(game, seat)))

#include "claims.h"
#include "describing.h"
#include "makeable.h"
#include "sure_tricks.h"
#include "tells.h"
#include "tricks.h"

enum { DECLARING, DEFENDING }; /* networks */
enum { QUARTER_LEAD, CHANCE }; /* results */
#define A_TRICK 0.5f /* in worth: it changes the lead by two */
#define THRIFT (0.12f * A_TRICK)

static void imagine(const Table *table, const Layout *layout, Rng *rng, Game *game,
                    History *history) {
    const Terms *terms = terms_of(table);
    (void)rng;
    (void)history;
    take_up_hands(game, table, layout);
    game->declarer = terms->declarer;
    game->trump = terms->trump;
    game->target = terms->target;
    game->turn = (terms->declarer + 1) & 3;
    for (int seat = 0; seat < 4; seat++) {
        game->points[seat] = terms->shown[seat].fewest_points;
        for (int suit = 0; suit < 4; suit++)
            game->lengths[seat][suit] = terms->shown[seat].shortest[suit];
    }
}

static int network_of(const Game *game) {
    return is_declaring(game, game->turn) ? DECLARING : DEFENDING;
}

/* `card` is the lowest of its run, and the standard lead may be any card of that. */
static bool is_odd_lead(const Game *game, int card) {
    if (!is_opening_lead(game)) return false;
    Cards hand = game->hands[game->turn];
    int steps_up = standard_lead(hand, suit_of(card), game->trump) - rank_of(card);
    return steps_up < 0 || steps_up >= lowest(~(hand >> card));
}

static void describe(const Game *game, Decision *decision) {
    describe_play(game, decision);
    decision->worth[QUARTER_LEAD] = 1;
    decision->worth[CHANCE] = A_TRICK / 2;
    decision->looseness = 0.07f * A_TRICK;
    for (int i = 0; i < decision->move_count; i++) {
        if (is_wasteful(game, decision->moves[i])) decision->costs[i] = THRIFT;
        if (is_odd_lead(game, decision->moves[i])) decision->costs[i] = A_TRICK;
    }
}

static int lead_of(const Game *game, int seat) {
    return side_tricks(game, seat) - side_tricks(game, seat ^ 1);
}

static void measure(const Game *start, const Game *end, const float *future, float *results) {
    int gained = lead_of(end, start->turn) - lead_of(start, start->turn);
    bool has_its_way = (made(end) >= end->target) == is_declaring(start, start->turn);
    results[QUARTER_LEAD] = gained / 4.0f + future[QUARTER_LEAD];
    results[CHANCE] = is_settled(end) ? has_its_way : future[CHANCE];
}

#include "kernel.h"

/* Plays the network's best card, and returns the QUARTER_LEAD that it expects of it. */
static float play_as_expected(Game *game) {
    Opinion opinion;
    has_choice(game, &opinion);
    form_opinion(game, &opinion);
    play(game, opinion.decision.moves[opinion.best]);
    return opinion.results[opinion.best][QUARTER_LEAD];
}

enum { TRICKS_SOLVED = 9 };

typedef struct {
    Cards hands[4];
    int32_t declarer, trump, target;
    int8_t lengths[4][4], points[4];
} PlayedDeal;

/* Takes a PlayedDeal, and answers with a guess at declarer's tricks with open hands. To solve all
 * 13 is too dear for every deal that a bidder imagines. So the networks play the first few, the
 * rest are solved, and that is blended with what declarer's network expected on seeing dummy. */
EXPORT int count_tricks(void) {
    const PlayedDeal *asked = (const PlayedDeal *)mailbox;
    Game game = {.declarer = asked->declarer, .trump = asked->trump, .target = asked->target};
    game.turn = (game.declarer + 1) & 3;
    __builtin_memcpy(game.hands, asked->hands, sizeof game.hands);
    __builtin_memcpy(game.lengths, asked->lengths, sizeof game.lengths);
    __builtin_memcpy(game.points, asked->points, sizeof game.points);
    work_done = 0;
    play_as_expected(&game);
    float expected = RANKS / 2.0f + play_as_expected(&game) / A_TRICK;
    while (tricks_left(&game) > TRICKS_SOLVED) play_as_expected(&game);
    OpenHands rest = open_hands_of(&game);
    int allowance = INT32_MAX;
    int taken = open_tricks(&rest, TRICKS_SOLVED / 2, &allowance);
    int solved = made(&game) + (is_declaring(&game, 0) ? taken : TRICKS_SOLVED - taken);
    *(float *)mailbox = (2 * solved + expected) / 3;
    return sizeof(float);
}

/* Takes a Claim, and answers with the card that begins its line, or NO_CARD. */
EXPORT int find_claim(void) {
    *(int8_t *)mailbox = first_card_of((const Claim *)mailbox);
    return 1;
}

/* It has no answer until every position is solved. */
EXPORT int solve_more(void) {
    if (!fill_makeable()) return 0;
    __builtin_memcpy(mailbox, makeable.tricks, makeable.done);
    return makeable.done;
}

/* Takes Positions, and solves. */
EXPORT int solve_positions(void) {
    start_makeable((const Positions *)mailbox);
    return solve_more();
}

/* It has no answer until the claim is settled or its budget is spent. */
EXPORT int prove_more(void) {
    *mailbox = prove_some();
    return *mailbox != OPEN_UNKNOWN || proving.budget <= 0;
}

/* Takes a SureClaim, and answers with an OpenAnswer. */
EXPORT int prove_claim(void) {
    start_proving((const SureClaim *)mailbox);
    return prove_more();
}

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

#include "weighing.h"

static Weighing weighing;

/* The book and the network that counts tricks, which come ahead of every question of bidding. */
typedef struct {
    int32_t network_bytes, book_bytes;
} Primer;

/* Reads those the first time, and returns the question. */
static const void *after_primer(void) {
    const Primer *primer = (const Primer *)mailbox;
    const char *network = (const char *)(primer + 1), *text = network + primer->network_bytes;
    if (!book.page_count) {
        read_network((const NetworkHeader *)network);
        read_book(text, primer->book_bytes);
    }
    return text + primer->book_bytes + (-(primer->network_bytes + primer->book_bytes) & 7);
}

/* It has no answer until the calls are weighed, and then a Verdict on each. */
EXPORT int weigh_more(void) {
    for (int pause = work_done + A_SLICE / 2; !weigh_a_batch(&weighing);)
        if (work_done >= pause) return 0;
    for (int i = 0; i < weighing.asked.count; i++)
        ((Verdict *)mailbox)[i] = verdict_on(&weighing, i);
    return weighing.asked.count * sizeof(Verdict);
}

/* Takes a Primer and a Doubt. `weigh_more` goes on. */
EXPORT int weigh_calls(void) {
    start_weighing(&weighing, after_primer());
    return 0;
}

typedef struct {
    Auction auction;
    Cards hands[4];
} OpenAuction;

typedef struct {
    Auction auction;
    float tricks[STRAINS][4];
} Sketch;

/* Takes a Primer and an OpenAuction, and answers with a Sketch: the auction as the book ends it,
 * and the tricks to expect of each declarer. Tests and measurements see the kernel's book by it. */
EXPORT int sketch_deal(void) {
    const OpenAuction asked = *(const OpenAuction *)after_primer();
    Sketch *sketch = (Sketch *)mailbox;
    Hand hands[4];
    *sketch = (Sketch){0};
    work_done = 0;
    for (int seat = 0; seat < 4; seat++) hands[seat] = hand_of(asked.hands[seat]);
    const Situation *at = bid_out(situation_in(&asked.auction), hands);
    for (sketch->auction.count = at->count; at->before; at = at->before)
        sketch->auction.calls[at->count - 1] = at->call;
    for (int strain = 0; strain < STRAINS; strain++)
        for (int seat = 0; seat < 4; seat++) {
            Results chances;
            expect_tricks(asked.hands, seat, strain == NO_TRUMP ? NO_SUIT : strain, chances);
            for (int n = 1; n <= RANKS; n++) sketch->tricks[strain][seat] += n * chances[n];
        }
    return sizeof(Sketch);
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

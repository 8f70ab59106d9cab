/* Mighty's kernel. players/forecast.py has its terms and the names of its results. */

#include "describing.h"
#include "doubt.h"

static void begin_trial(Game *game, int move);
#define DOUBT doubt_of
#define IS_ALLY is_ally
#define TRY_MOVE begin_trial
#include "game.h"

enum { SCORE, LOST, BACK_RUN, MADE, RUN };
enum { SECRET_BURIAL = -1 }; /* in a history */
#define A_RESULT 4.0f /* in point cards, or in points of the stake */
#define A_SCORE 8.0f /* in points, before the play */
/* These are in points too. */
#define FOR_MAKING 0.5f /* what the contract is worth beside its score */
#define TO_OUTBID 3.0f
#define TO_RAISE 1.0f
#define UNUSUAL 1.5f /* no trump, or a friend who is named by no card */

/* Nothing that is weighed depends on which of declarer's cards were the kitty, so any will do. */
static void imagine(const Table *table, const Layout *layout, Rng *rng, Game *game,
                    History *history) {
    int declarer = table->terms[DECLARER];
    *game = (Game){.rules = table->terms[HOUSE_RULES], .turn = table->terms[DEALER]};
    game->trump = game->led = NO_SUIT;
    game->declarer = game->friend = NOBODY;
    game->friend_call = NO_FRIEND;
    game->kitty = layout->stock;
    for (int seat = 0; seat < SEATS; seat++)
        game->hands[seat] = whole_hand(table, layout, seat) | layout->given[seat];
    if (declarer == NOBODY) return;
    while (count_of(game->kitty) < KITTY) game->kitty |= bit_of(any_of(rng, game->hands[declarer]));
    game->hands[declarer] ^= game->kitty;
    int place = 0;
    EACH (card, layout->given[declarer]) {
        while (history->moves[place] != SECRET_BURIAL) place++;
        history->moves[place] = ON_TRUST + card;
    }
}

static int network_of(const Game *game) { return game->phase == PLAYING ? 1 : 0; }

/* Until the first trick names the friend, a seat does not know which side it wants to win. */
static bool is_side_open(const Game *game) {
    return game->friend_call == FIRST_TRICK && !game->tricks;
}

static float cost_of_preparing(const Game *game, int move) {
    if (move >= FRIEND + FIRST_TRICK) return UNUSUAL;
    if (!is_bid(move)) return 0;
    float cost = trump_of(move) == NO_SUIT ? UNUSUAL : 0;
    if (game->phase == CHANGING) return cost + TO_RAISE;
    return game->level ? cost + TO_OUTBID : cost;
}

static bool is_unmannerly(const Game *game, const Sight *sight, int move) {
    if (move == CALL) return sight->is_declaring && game->friend_call == JOKER;
    return !game->tricks && card_in(game, move) == JOKER;
}

static void weigh_play(const Game *game, const Sight *sight, float *worth) {
    float sign = sight->is_declaring ? 1 : -1;
    worth[LOST] = worth[BACK_RUN] = -sign;
    worth[MADE] = sign * (bonus_of(game) + FOR_MAKING) / A_RESULT;
    worth[RUN] = sign * worth_of_a_run(game) / A_RESULT;
}

static void describe(const Game *game, Decision *decision) {
    if (game->phase != PLAYING) {
        describe_preparing(game, decision);
        decision->worth[SCORE] = 1;
        decision->looseness = 0.15f;
        for (int i = 0; i < decision->move_count; i++)
            decision->costs[i] = cost_of_preparing(game, decision->moves[i]) / A_SCORE;
        return;
    }
    Sight sight = sight_of(game);
    describe_play(game, &sight, decision);
    if (is_side_open(game))
        decision->worth[SCORE] = 1;
    else
        weigh_play(game, &sight, decision->worth);
    decision->looseness = 0.04f;
    for (int i = 0; i < decision->move_count; i++)
        if (is_unmannerly(game, &sight, decision->moves[i])) decision->costs[i] = NEVER;
}

static float score_unit(const Game *game) {
    if (game->phase != PLAYING) return A_SCORE;
    return A_RESULT * doubling_of(game) * (game->turn == game->declarer ? 2 : 1);
}

static int points_in_reach(const Game *game) {
    if (game->phase != PLAYING) return POINTS;
    Sight sight = sight_of(game);
    return POINTS - points_lost(game, &sight);
}

static Outcome foreseen(const Game *game, const float *future) {
    return (Outcome){
        .points = points_in_reach(game) - A_RESULT * future[LOST],
        .back_run = A_RESULT * future[BACK_RUN],
        .made = future[MADE],
        .run = future[RUN],
    };
}

/* All that a call foresees, but for its score, supposes that it wins the bidding. A trial in which
 * it does not tells nothing of that, and so leaves it as the network had it. */
static void keep_what_was_not_tested(const Game *start, const Game *end, float *results) {
    int seat = start->turn;
    if (end->declarer == seat && end->bids[seat] == start->bids[seat] + 1) return;
    Opinion opinion;
    has_choice(start, &opinion);
    form_opinion(start, &opinion);
    for (int i = 0; i < opinion.decision.move_count; i++)
        if (opinion.decision.moves[i] == end->on_trial)
            for (int k = LOST; k <= RUN; k++) results[k] = opinion.results[i][k];
}

static void measure(const Game *start, const Game *end, const float *future, float *results) {
    Outcome outcome = {0};
    float score = 0;
    if (end->declarer != NOBODY) {
        outcome = is_settled(end) ? outcome_of(end) : foreseen(end, future);
        score = is_side_open(end) ? score_unit(end) * future[SCORE]
                                  : score_of(end, outcome, start->turn);
    }
    results[SCORE] = score / score_unit(start);
    results[LOST] = (points_in_reach(start) - outcome.points) / A_RESULT;
    results[BACK_RUN] = outcome.back_run / A_RESULT;
    results[MADE] = outcome.made;
    results[RUN] = outcome.run;
    if (start->phase == BIDDING && end->on_trial) keep_what_was_not_tested(start, end, results);
}

static float payoff(const Game *end, int seat) { return score_of(end, outcome_of(end), seat); }

static bool is_ally(const Game *game, int seat, int other) {
    int side = declarers_side(game);
    return has(side, seat) == has(side, other);
}

static void begin_trial(Game *game, int move) {
    game->on_trial = move;
    play(game, move);
}

#include "kernel.h"

/* Whether a mission can be won with every hand face up. Nobody signals or calls in distress.
 *
 * One line that wins is enough, and most deals have many. So short searches in new random orders
 * find one far sooner than one long search. */
#ifndef EXPEDITION_OPEN_HANDS_H
#define EXPEDITION_OPEN_HANDS_H

#include "rules.h"

enum { SHORTEST_SEARCH = 100, LONGEST_SEARCH = 512 * SHORTEST_SEARCH }; /* in moves tried */

typedef enum { HOPELESS, WINNABLE, UNDECIDED } Verdict;

typedef struct {
    Game game;
    Rng rng;
    uint64_t *hopeless; /* the keys of positions between tricks */
    int remembered; /* how many of them there is room for, a power of two */
    bool is_eager; /* it tries a task first, since that is soon either done or failed */
    int searches, moves_left; /* the latter, in the search under way */
} Attempt;

static uint64_t mixed(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0xBF58476D1CE4E5B9ULL;
    return key ^ key >> 31;
}

static uint64_t key_of(const Game *game) {
    uint64_t key = mixed(1, game->leader | game->ones << 8 | game->without_a_trick << 16);
    for (int seat = 0; seat < game->seats; seat++)
        key = mixed(mixed(key, game->hands[seat]), game->owned[seat]);
    return key;
}

/* Whether a task in the trick can no longer go to its owner. */
static bool is_doomed(const Game *game) {
    Cards tasks = game->on_table & game->open;
    if (!tasks) return false;
    int owner = owner_of(game, lowest(tasks));
    bool has_played = places_after_leader(game, owner) < game->trick_size;
    return tasks & ~game->owned[owner] || (has_played && owner != game->best);
}

static int next_to_try(const Game *game, const int *moves, int count, Attempt *attempt) {
    int first = below(&attempt->rng, count);
    for (int step = 0; attempt->is_eager && game->phase == PLAYING && step < count; step++)
        if (has(game->open, moves[(first + step) % count])) return (first + step) % count;
    return first;
}

static bool finds_win(const Game *game, Attempt *attempt) {
    if (is_settled(game)) return game->phase == WON;
    if (is_doomed(game)) return false;
    uint64_t key = game->phase == PLAYING && !game->trick_size ? key_of(game) : 0;
    uint64_t *memory = &attempt->hopeless[key & (attempt->remembered - 1)];
    if (key && *memory == key) return false;
    int moves[MOST_MOVES] = {PASS};
    bool only_passes = game->phase == CALLING || game->phase == SIGNALLING;
    for (int count = only_passes ? 1 : legal_moves(game, moves); count; count--) {
        if (--attempt->moves_left < 0) return false;
        int index = next_to_try(game, moves, count, attempt);
        Game after = *game;
        play(&after, moves[index]);
        if (finds_win(&after, attempt)) return true;
        moves[index] = moves[count - 1];
    }
    if (key && attempt->moves_left >= 0) *memory = key;
    return false;
}

static Attempt attempt_at(Game game, uint64_t *hopeless, int remembered) {
    Rng rng = {key_of(&game)};
    for (int seat = 0; seat < game.seats; seat++) game.signal[seat] = TOP_STAR; /* as if used */
    return (Attempt){.game = game, .rng = rng, .hopeless = hopeless, .remembered = remembered};
}

/* It tries about `most_moves` more, and counts them as work. */
static Verdict verdict_of(Attempt *attempt, int most_moves) {
    while (most_moves > 0) {
        int run = ++attempt->searches;
        int allowed = attempt->moves_left = at_most(SHORTEST_SEARCH * (run & -run), LONGEST_SEARCH);
        bool wins = finds_win(&attempt->game, attempt);
        work_done += allowed - attempt->moves_left;
        most_moves -= allowed;
        if (wins) return WINNABLE;
        if (attempt->moves_left >= 0) return HOPELESS;
    }
    return UNDECIDED;
}

#endif

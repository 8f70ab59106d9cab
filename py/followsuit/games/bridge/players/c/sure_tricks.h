/* Proves that a claimer takes so many tricks, however the hidden cards lie and are played.
 *
 * A hidden seat does not settle what it holds until it plays, so each of the claimer's cards is
 * chosen on what has been seen by then, and must work against every lie that is left. */
#ifndef BRIDGE_SURE_TRICKS_H
#define BRIDGE_SURE_TRICKS_H

#include "ending.h"

enum { ANY_CARD = -1, BOUND_BITS = 19, WORK_A_SLICE = 24000, WORK_OF_A_TURN = 3 };
enum { SOLVED_FROM = 4 }; /* tricks: a shorter ending is searched as soon as it is solved */

/* players/sure_tricks.py asks this. */
typedef struct {
    Ending ending;
    int32_t wanted, first_card;
    int64_t budget; /* in the solver's nodes */
} SureClaim;

typedef struct {
    uint64_t key : 56, fewest : 4, most : 4;
} Bounds;

static SureClaim proving;
static int proving_allowance;
static Bounds bounds[1 << BOUND_BITS];

/* The leader's top cards of a suit, and the rest if those leave nobody else any. */
static int cashed(const Ending *at, int suit, int *tops) {
    Cards own = at->hands[at->turn] & suit_mask(suit);
    Cards partners = at->hands[at->turn ^ 2] & suit_mask(suit);
    Cards theirs = against(at) & suit_mask(suit);
    *tops = count_of(partners | theirs ? own & above(highest(partners | theirs)) : own);
    return *tops >= at_least(count_of(partners), count_of(theirs)) ? count_of(own) : *tops;
}

static int tricks_to_cash(const Ending *at) {
    if (!is_claimers_turn(at)) return 0;
    int tops = 0;
    int tricks = at->trump == NO_SUIT ? 0 : cashed(at, at->trump, &tops);
    if (tops < count_of(against(at) & trump_mask(at->trump))) return tricks;
    for (int suit = 0; suit < 4; suit++)
        if (suit != at->trump) tricks += cashed(at, suit, &tops);
    return tricks;
}

/* A trump can lose only to a higher one, and each of those beats just one. */
static int trump_tricks(const Ending *at, int seat) {
    Cards held = at->hands[seat] & trump_mask(at->trump);
    int most = 0;
    EACH (card, held)
        most =
            at_least(most, 1 + count_of(held & above(card)) - count_of(against(at) & above(card)));
    return most;
}

static bool is_master(const Ending *at, int card) { return !(against(at) & above(card)); }

static int promise_for_claimer(const Ending *at, int card) {
    int suit = suit_of(card), rank = rank_of(card);
    Cards partners = at->hands[at->turn ^ 2] & suit_mask(suit);
    bool are_trumps_out = against(at) & trump_mask(at->trump);
    if (!at->trick_size) {
        int promise = suit == at->trump ? (are_trumps_out ? 60 : -30) : 0;
        int shorter = count_of(partners) - count_of(at->hands[at->turn] & suit_mask(suit));
        if (is_master(at, card)) return promise + 50 + (shorter > 0 ? 10 : 0);
        if (partners && is_master(at, highest(partners))) return promise + 55 - rank;
        return promise + rank;
    }
    bool is_last = at->trick_size == 3;
    bool is_won = at->best % 2 == 0 && (is_last || is_master(at, at->best_card));
    if (!is_won && takes_over(at, card))
        return (is_last || suit != at->led || is_master(at, card) ? 100 : 50) - rank;
    return -rank - 20 * is_master(at, card) - 40 * (suit == at->trump);
}

static int promise_against(const Ending *at, int card) {
    bool is_opponent = at->turn % 2;
    return 40 * (takes_over(at, card) == is_opponent) + 20 * (suit_of(card) != at->led) -
           rank_of(card);
}

/* Whether this is the first hidden seat to play to the trick. */
static bool is_first_hidden(const Ending *at) {
    int place = hidden_place(at);
    return place >= 0 && ((at->hidden[1 - place] - at->turn) & 3) < 4 - at->trick_size;
}

/* The lowest of a run of equals stands for all. But the hidden seats may share a run, and its top
 * lets the first of them win. Where the defenders need just one trick, it is the same who wins it,
 * and one who cannot keeps its better cards. */
static bool is_worth_trying(const Ending *at, Cards offered, int card, int wanted) {
    Cards lower = live_in(at) & beneath(card), higher = live_in(at) & above(card);
    bool is_bottom = !lower || !has(offered, highest(lower));
    bool is_top = !higher || !has(offered, lowest(higher));
    if (hidden_place(at) < 0) return is_bottom;
    if (wanted == at->tricks && sees_partner(at))
        return takes_over(at, card) ? is_bottom : !(offered & lower);
    return is_bottom || (is_top && takes_over(at, card) && is_first_hidden(at));
}

/* The most promising first. */
static int cards_to_try(const Ending *at, int wanted, int *cards) {
    int promises[2 * RANKS], count = 0;
    Cards offered = cards_on_offer(at);
    EACH (card, offered) {
        if (!is_worth_trying(at, offered, card, wanted)) continue;
        int promise =
            is_claimers_turn(at) ? promise_for_claimer(at, card) : promise_against(at, card);
        int place = count++;
        for (; place && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            cards[place] = cards[place - 1];
        }
        promises[place] = promise;
        cards[place] = card;
    }
    return count;
}

static OpenAnswer is_sure_of(const Ending *at, int wanted);

static OpenAnswer is_sure_after(const Ending *next, int wanted) {
    bool has_won = !next->trick_size && next->turn % 2 == 0;
    return is_sure_of(next, wanted - has_won);
}

static OpenAnswer try_cards(const Ending *at, int wanted) {
    OpenAnswer suits_the_seat = is_claimers_turn(at) ? OPEN_YES : OPEN_NO;
    int cards[2 * RANKS];
    int count = cards_to_try(at, wanted, cards);
    for (int i = 0; i < count; i++) {
        Ending next = ending_after(at, cards[i]);
        if (!has_a_lie(&next)) continue;
        OpenAnswer answer = is_sure_after(&next, wanted);
        if (answer == suits_the_seat || answer == OPEN_UNKNOWN) return answer;
    }
    return suits_the_seat == OPEN_YES ? OPEN_NO : OPEN_YES;
}

/* No line does better than open hands would on one lie. It is -1 if the allowance runs out. */
static int most_tricks(const Ending *at, uint64_t key, int wanted) {
    if (at->trick_size || at->tricks < SOLVED_FROM) return at->tricks;
    OpenHands deal = lopsided(at, key & 1, key >> 1 & 3);
    return open_tricks(&deal, wanted, &proving_allowance);
}

/* Unknown if the allowance runs out. Asked again, it finds its way back through `bounds`. */
static OpenAnswer is_sure_of(const Ending *at, int wanted) {
    if (wanted <= 0) return OPEN_YES;
    if (wanted > at->tricks) return OPEN_NO;
    if (!at->trick_size &&
        wanted <= at_least(tricks_to_cash(at), at_least(trump_tricks(at, 0), trump_tricks(at, 2))))
        return OPEN_YES;
    uint64_t key = key_of(at);
    Bounds *kept = &bounds[key % (1 << BOUND_BITS)];
    Bounds known = *kept;
    if (known.key != key >> 8) {
        int most = proving_allowance > 0 ? most_tricks(at, key, wanted) : -1;
        if (most < 0) return OPEN_UNKNOWN;
        proving_allowance -= WORK_OF_A_TURN;
        known = (Bounds){.key = key >> 8, .most = most};
    }
    OpenAnswer answer = wanted <= known.fewest ? OPEN_YES
                        : wanted > known.most  ? OPEN_NO
                                               : try_cards(at, wanted);
    if (answer == OPEN_YES) known.fewest = at_least(known.fewest, wanted);
    if (answer == OPEN_NO) known.most = at_most(known.most, wanted - 1);
    *kept = known;
    return answer;
}

static void start_proving(const SureClaim *asked) {
    proving = *asked;
    forget_positions();
    __builtin_memset(bounds, 0, sizeof bounds);
}

/* Goes on for a few milliseconds. */
static OpenAnswer prove_some(void) {
    proving_allowance = WORK_A_SLICE;
    proving.budget -= WORK_A_SLICE;
    if (proving.first_card == ANY_CARD) return is_sure_of(&proving.ending, proving.wanted);
    Ending next = ending_after(&proving.ending, proving.first_card);
    return is_sure_after(&next, proving.wanted);
}

#endif

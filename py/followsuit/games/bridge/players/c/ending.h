/* The rest of the play as a claimer sees it, from seat 0. The two hidden hands share a pool of
 * cards, and either may play any of them that it could hold. */
#ifndef BRIDGE_ENDING_H
#define BRIDGE_ENDING_H

#include "rules.h"
#include "solver.h"

/* players/sure_tricks.py packs this. */
typedef struct {
    Cards hands[4], pool; /* a hidden hand is empty */
    Cards lacks[2]; /* of each hidden seat: the whole of any suit that it has shown out of */
    int8_t hidden[2], sizes[2];
    int8_t trump, tricks; /* those left, with this one */
    int8_t turn, trick_size, led, best, best_card;
} Ending;

/* Otherwise the claimer defends, and its partner's cards are as little its choice as any. */
static bool sees_partner(const Ending *at) { return at->hidden[0] != 2 && at->hidden[1] != 2; }
static bool is_claimers_turn(const Ending *at) {
    return !at->turn || (at->turn == 2 && sees_partner(at));
}
static int hidden_place(const Ending *at) {
    return at->turn == at->hidden[0] ? 0 : at->turn == at->hidden[1] ? 1 : -1;
}

/* All that the claimer does not play itself. */
static Cards against(const Ending *at) { return at->pool | at->hands[1] | at->hands[3]; }

static Cards live_in(const Ending *at) {
    Cards on_top = at->trick_size ? bit_of(at->best_card) : 0;
    return at->hands[0] | at->hands[2] | against(at) | on_top;
}

static bool takes_over(const Ending *at, int card) {
    if (!at->trick_size) return true;
    if (suit_of(card) == suit_of(at->best_card)) return card > at->best_card;
    return suit_of(card) == at->trump;
}

static Ending ending_after(const Ending *at, int card) {
    Ending next = *at;
    int place = hidden_place(at);
    next.hands[at->turn] &= ~bit_of(card);
    next.pool &= ~bit_of(card);
    if (!at->trick_size) next.led = suit_of(card);
    if (place >= 0) next.sizes[place]--;
    if (place >= 0 && suit_of(card) != next.led) next.lacks[place] |= suit_mask(next.led);
    if (takes_over(at, card)) {
        next.best = at->turn;
        next.best_card = card;
    }
    next.turn = seat_after(at->turn, 1);
    if (++next.trick_size < 4) return next;
    next.turn = next.best;
    next.trick_size = 0;
    next.tricks--;
    return next;
}

/* Whether the pool can still be shared out. */
static bool has_a_lie(const Ending *at) {
    Cards seconds = at->pool & at->lacks[0], firsts = at->pool & at->lacks[1];
    return !(firsts & seconds) && count_of(firsts) <= at->sizes[0] &&
           count_of(seconds) <= at->sizes[1];
}

/* Some of a hidden seat's may turn out to leave no lie. */
static Cards cards_on_offer(const Ending *at) {
    int place = hidden_place(at);
    if (place >= 0) return at->pool & ~at->lacks[place];
    Cards following = at->trick_size ? at->hands[at->turn] & suit_mask(at->led) : 0;
    return following ? following : at->hands[at->turn];
}

/* One lie, at the start of a trick: a hidden seat takes whole suits, from `suit` on. */
static OpenHands lopsided(const Ending *at, int place, int suit) {
    OpenHands deal = {.trump = at->trump, .leader = at->turn};
    Cards hand = at->pool & at->lacks[1 - place];
    for (int step = 0; step < 4; step++)
        EACH (card, at->pool & ~at->lacks[place] & suit_mask((suit + step) & 3))
            if (count_of(hand) < at->sizes[place]) hand |= bit_of(card);
    for (int seat = 0; seat < 4; seat++) deal.hands[seat] = at->hands[seat];
    deal.hands[at->hidden[place]] = hand;
    deal.hands[at->hidden[1 - place]] = at->pool ^ hand;
    return deal;
}

/* Endings that differ only in which small cards have gone get the same key. */
static uint64_t key_of(const Ending *at) {
    uint64_t key = at->turn + 4 * at->trick_size;
    if (at->trick_size) key += 16 * at->led + 64 * at->best;
    Cards live = live_in(at), seen = at->hands[1] | at->hands[3];
    for (int suit = 0; suit < 4; suit++) {
        Cards mask = suit_mask(suit);
        uint64_t holders =
            4 + !(at->pool & mask & at->lacks[0]) + 2 * !(at->pool & mask & at->lacks[1]);
        EACH (card, live & mask)
            holders = 8 * holders + has(at->hands[0], card) + 2 * has(at->hands[2], card) +
                      3 * has(seen, card) + 4 * has(at->pool, card);
        key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9ULL + holders * 0x9E3779B97F4A7C15ULL;
    }
    key = (key ^ key >> 31) * 0x94D049BB133111EBULL;
    return key ^ key >> 32;
}

#endif

/* How ill a layout fits what the calls, the opening lead and the small cards have told.
 * No tell is absolute, so a false card misleads Expert but never leaves it without a deal. */
#ifndef BRIDGE_TELLS_H
#define BRIDGE_TELLS_H

#include "rules.h"

/* players/tells.py fills these in, field for field. A set of ranks has a bit for each. */
typedef struct {
    int32_t shortest[4], longest[4], fewest_points, most_points, counts_shape;
    int32_t denied[4]; /* the ranks that it would have played in place of higher ones */
} Shown;

/* A defender's first card of a suit. It is high from any of these honours, or of these lengths. */
typedef struct {
    int32_t rank, ceiling, honours, lengths;
} Signal;

typedef struct {
    int32_t declarer, trump, target;
    Shown shown[4];
    Signal signals[2][4]; /* by half the seat, and the suit. With no ceiling there was none */
    int8_t preferring, preferred, passed_over; /* a seat and two suits, which are alike if none */
} Terms;

/* Each 1 makes a layout e times as rare. */
#define A_CARD_OFF 3.5f
#define A_POINT_OFF 1.8f
#define ODD_LEAD 3.3f
#define FALSE_HIGH 2.5f
#define FALSE_LOW 2.3f
#define A_CARD_DENIED 1.4f
#define EVERY_DEUCE 0x8004002001ULL

static const Terms *terms_of(const Table *table) { return (const Terms *)table->terms; }
static int ranks_in(Cards hand, int suit) { return (hand & suit_mask(suit)) >> RANKS * suit; }
static int beyond(int value, int least, int most) {
    return at_least(0, at_least(least - value, value - most));
}

static int honour_points(Cards hand) {
    int points = 0;
    for (int rank = JACK; rank <= ACE; rank++)
        points += points_of(rank) * count_of(hand & EVERY_DEUCE << rank);
    return points;
}

/* The rank that players/leads.py leads from a suit. */
static int standard_lead(Cards hand, int suit, int trump) {
    int ranks[RANKS];
    int length = listed(ranks_in(hand, suit), 0, ranks);
    int top = ranks[length - 1];
    if (length < 3) return top;
    int second = ranks[length - 2];
    int third = ranks[length - 3];
    bool has_body = trump != NO_SUIT || length == 3 || third >= top - 3;
    if (second == top - 1 && top >= TEN && has_body) return top;
    if (top == ACE && trump != NO_SUIT && suit != trump) return top;
    if (third == second - 1 && second >= TEN) return second;
    if (length > 3) return ranks[length - 4];
    return top < TEN && trump == NO_SUIT ? top : third;
}

static float doubt_of_signal(const Signal *signal, int held) {
    bool calls_for_high = held & signal->honours || has(signal->lengths, count_of(held));
    if (lowest(held) != signal->rank) return calls_for_high ? 0 : FALSE_HIGH;
    bool has_higher_spot = count_of(held & (bit_of(signal->ceiling) - 1)) > 1;
    return calls_for_high && has_higher_spot ? FALSE_LOW : 0;
}

/* To a defender, from partner: players/signals.py. */
static int worth_of_a_lead(Cards hand, int suit, int trump) {
    int held = ranks_in(hand, suit);
    if (!held) return hand & trump_mask(trump) ? 2 : 0;
    return at_least(0, highest(held) - QUEEN);
}

static float doubt_of_preference(const Terms *terms, Cards unplayed) {
    int lead = worth_of_a_lead(unplayed, terms->preferred, terms->trump) -
               worth_of_a_lead(unplayed, terms->passed_over, terms->trump);
    return lead > 0 ? 0 : lead < 0 ? FALSE_HIGH : FALSE_LOW / 2;
}

/* Bidders count shape in more ways than one, so points that allow for it are held more loosely. */
static float doubt_of_calls(const Shown *shown, Cards hand) {
    int honours = honour_points(hand), long_cards = 0, cards_off = 0;
    for (int suit = 0; suit < 4; suit++) {
        int length = count_of(hand & suit_mask(suit));
        cards_off += beyond(length, shown->shortest[suit], shown->longest[suit]);
        long_cards += at_least(length - 4, 0);
    }
    int fewest = shown->fewest_points, most = shown->most_points;
    float points_off = beyond(honours, shown->counts_shape ? fewest - 3 : fewest, most);
    if (shown->counts_shape)
        points_off += beyond(honours + long_cards, fewest - 1, most + 1) / 2.0f;
    return A_CARD_OFF * cards_off + A_POINT_OFF * points_off;
}

static float doubt_of_seat(const Table *table, int seat, Cards hand) {
    const Terms *terms = terms_of(table);
    float doubt = doubt_of_calls(&terms->shown[seat], hand);
    if (!table->played[seat]) return doubt;
    for (int suit = 0; suit < 4; suit++) {
        const Signal *signal = &terms->signals[seat / 2][suit];
        int held = ranks_in(hand, suit);
        doubt += A_CARD_DENIED * count_of(held & terms->shown[seat].denied[suit]);
        if (seat % 2 != terms->declarer % 2 && signal->ceiling)
            doubt += doubt_of_signal(signal, held);
    }
    if (seat == terms->preferring && terms->preferred != terms->passed_over)
        doubt += doubt_of_preference(terms, hand & ~table->played[seat]);
    int lead = table->history.moves[0];
    if (has(hand, lead) && standard_lead(hand, suit_of(lead), terms->trump) != rank_of(lead))
        doubt += ODD_LEAD;
    return doubt;
}

static float doubt_of(const Table *table, const Layout *layout) {
    float doubt = 0;
    for (int seat = 0; seat < 4; seat++)
        if (table->may_hold[seat])
            doubt += doubt_of_seat(table, seat, whole_hand(table, layout, seat));
    work_done += 2;
    return doubt;
}

#endif

/* Euchre on bitmasks. `describe` must agree with players/features.py. */

#define MOST_MOVES 9
#define BID_NETWORKS 2
#include "base.h"

enum { JOKER = 24, CARDS = 25, PASS = 25, FIRST_CALL = 26, DEFEND_ALONE = 36, JACK = 2 };
enum { ACES = 0x820820, JACKS = 0x104104 };
enum { BIDDING, DISCARDING, DEFENDING, PLAYING, GIVING, THROWN_IN };
enum { FREE_DEALER = 1, WITH_JOKER = 2, LONE_DEFENCE = 4, CANADIAN = 8, LONER_LEAD = 16,
       MUST_HOLD = 32, HOUSE_RULES = 6 };
enum { PARTNERS_BEST = 1, WITH_NO_TRUMP = 2, SUPER_EUCHRE = 4, FAMILY_RULES = 3 };
enum { FAMILY_BID_NETWORK = BID_NETWORK + 1, FAMILY_PLAY_NETWORK = PLAY_NETWORK + 1, NO_TRUMP_NETWORK };
enum { NO_TRUMP = 4 }; /* a fifth suit, whose only card is the joker */

typedef struct {
    uint32_t hands[4], played[4], given[4];
    int8_t family, has_best;
    int8_t rules, dealer, turn, phase, upcard, upsuit, passes, trump, maker, alone, lone_defender;
    int8_t out, picked_up, tricks[2], trick[4], trick_size, led, best, lacks[4], has_led[4];
} Game;

/* Suits are C D H S, so the other suit of a colour is 3 - suit. */
static uint32_t printed(int suit) { return 63u << 6 * suit; }
static int left_bower(int trump) { return 6 * (3 - trump) + JACK; }

static int suit_of(int card, int trump) {
    return card == JOKER || card == left_bower(trump) ? trump : card / 6;
}

static uint32_t suit_mask(int suit, int trump) {
    uint32_t extra = 1u << JOKER | (trump == NO_TRUMP ? 0 : 1u << left_bower(trump));
    return suit == trump ? printed(suit) | extra : printed(suit) & ~extra;
}

static int rank_of(int card, int trump) {
    if (card == JOKER) return 8;
    return card == 6 * trump + JACK ? 7 : card == left_bower(trump) ? 6 : card % 6;
}

static int beats(int card, int best, int trump) {
    if (suit_of(card, trump) == suit_of(best, trump))
        return rank_of(card, trump) > rank_of(best, trump);
    return suit_of(card, trump) == trump;
}

static int left_of(const Game *game, int seat) {
    do seat = (seat + 1) & 3; while (game->out >> seat & 1);
    return seat;
}

static void deal_from(Game *game, const int *deck, int dealer, int house_rules) {
    memset(game, 0, sizeof *game);
    game->rules = house_rules & ((1 << HOUSE_RULES) - 1);
    game->family = house_rules >> HOUSE_RULES;
    game->dealer = dealer;
    game->turn = (dealer + 1) & 3;
    game->upcard = deck[20];
    game->upsuit = deck[20] / 6 & 3;
    memset(game->trick, -1, sizeof game->trick);
    for (int i = 0; i < 20; i++) game->hands[i / 5] |= 1u << deck[i];
}

static void deal_under(Game *game, Rng *rng, int rules) {
    int deck[CARDS] = {0};
    shuffle(rng, deck, rules & WITH_JOKER ? 25 : 24);
    deal_from(game, deck, 0, rules);
    if (game->upcard == JOKER) game->upsuit = below(rng, 4);
}

/* In thirds of a trick, about as players/bidding.py counts them. */
static int no_trump_strength(uint32_t hand) {
    int total = 4 * (hand >> JOKER);
    for (int suit = 0; suit < 4; suit++) {
        int cards = hand >> 6 * suit & 63, has_ace = cards >> 5, has_king = cards >> 4 & 1;
        if (has_ace && has_king) total += 3 * COUNT(cards);
        else if (has_ace || has_king) total += 3 * has_ace + COUNT(cards) - 1;
    }
    return total;
}

static int would_have_called(const Game *game, int passes) {
    uint32_t hand = game->hands[(game->dealer + 1 + passes) & 3] | (passes == 3) << game->upcard;
    for (int suit = 0; suit < 4; suit++) {
        uint32_t trumps = hand & suit_mask(suit, suit), high = ACES | JACKS | 1u << JOKER;
        int strength = COUNT(trumps) + COUNT(trumps & high) + COUNT(hand & ~trumps & ACES);
        if ((passes < 4) == (suit == game->upsuit) && COUNT(trumps) >= 2 && strength >= 5) return 1;
    }
    return 0;
}

static void bid(Game *game, int move);

/* No trump is called too seldom to be learnt from that alone, so some rounds start with the call. */
static void deal_no_trump(Game *game, Rng *rng, int rules) {
    int passes = below(rng, 3) ? 4 + below(rng, 4) : 4, strength, is_likely;
    int enough = below(rng, 8) ? 7 + below(rng, 3) + (passes == 5 || passes == 6) : 0;
    do {
        deal_under(game, rng, rules);
        strength = no_trump_strength(game->hands[(game->dealer + 1 + passes) & 3]);
        is_likely = strength >= enough;
        for (int earlier = 0; earlier < passes && is_likely; earlier++)
            is_likely = !would_have_called(game, earlier);
    } while (!is_likely);
    while (game->passes < passes) bid(game, PASS);
    int may_march = passes == 4 && strength >= (game->family & PARTNERS_BEST ? 9 : 12);
    bid(game, FIRST_CALL + 2 * NO_TRUMP + (uniform(rng) < (may_march ? 0.6f : 0.15f)));
}

static void deal_at_random(Game *game, Rng *rng) {
    int rules = 0;
    if (uniform(rng) < 0.25f)
        for (int i = 0; i < HOUSE_RULES; i++) rules |= (uniform(rng) < 0.4f) << i;
    if (uniform(rng) < 0.75f) {
        int family = PARTNERS_BEST * (uniform(rng) < 0.4f);
        family |= WITH_NO_TRUMP * (uniform(rng) < 0.7f);
        family |= SUPER_EUCHRE * (uniform(rng) < 0.3f);
        rules |= family << HOUSE_RULES;
        if (family & WITH_NO_TRUMP && uniform(rng) < 0.3f) return deal_no_trump(game, rng, rules);
    }
    deal_under(game, rng, rules);
}

static int may_be_super(const Game *game) {
    return game->family & SUPER_EUCHRE && !game->lone_defender && !game->tricks[game->maker & 1];
}

static int trades_best(const Game *game) { return game->family & PARTNERS_BEST && game->alone; }

static int is_settled(const Game *game) {
    int made = game->tricks[game->maker & 1], lost = game->tricks[~game->maker & 1];
    return game->phase == THROWN_IN || lost >= (may_be_super(game) ? 5 : 3) || made == 5 || (made >= 3 && lost);
}

static int network_of(const Game *game) {
    if (game->phase == BIDDING) return game->family ? FAMILY_BID_NETWORK : BID_NETWORK;
    if (game->trump == NO_TRUMP) return NO_TRUMP_NETWORK;
    return may_be_super(game) || trades_best(game) ? FAMILY_PLAY_NETWORK : PLAY_NETWORK;
}

static int legal_moves(const Game *game, int *moves) {
    int count = 0;
    uint32_t hand = game->hands[game->turn];
    if (game->phase == DEFENDING) {
        moves[count++] = PASS;
        moves[count++] = DEFEND_ALONE;
    } else if (game->phase == BIDDING) {
        int stuck = game->passes == 7 && !(game->rules & FREE_DEALER);
        if (!stuck) moves[count++] = PASS;
        for (int suit = 0; suit < 4; suit++) {
            if ((game->passes < 4) != (suit == game->upsuit)) continue;
            if (game->rules & MUST_HOLD && !stuck && !(hand & printed(suit))) continue;
            if (!(game->rules & CANADIAN && game->passes == 1)) moves[count++] = FIRST_CALL + 2 * suit;
            moves[count++] = FIRST_CALL + 2 * suit + 1;
        }
        if (game->family & WITH_NO_TRUMP && game->passes >= 4)
            for (int alone = 0; alone < 2; alone++) moves[count++] = FIRST_CALL + 2 * NO_TRUMP + alone;
    } else {
        uint32_t following = game->trick_size ? hand & suit_mask(game->led, game->trump) : 0;
        EACH(card, following ? following : hand) moves[count++] = card;
    }
    return count;
}

static void begin_play(Game *game) {
    game->phase = PLAYING;
    game->turn = left_of(game, game->rules & LONER_LEAD && game->alone ? game->maker : game->dealer);
}

static void offer_defence(Game *game) {
    if (!(game->rules & LONE_DEFENCE && game->alone)) return begin_play(game);
    game->phase = DEFENDING;
    game->turn = left_of(game, game->maker);
}

static void after_pick_up(Game *game) {
    if (!trades_best(game) || game->has_best) return offer_defence(game);
    game->phase = GIVING;
    game->turn = game->maker ^ 2;
}

static void bid(Game *game, int move) {
    int seat = game->turn;
    if (move == PASS) {
        game->turn = (seat + 1) & 3;
        if (++game->passes == 8) game->phase = THROWN_IN;
        return;
    }
    game->trump = (move - FIRST_CALL) / 2;
    game->alone = (move - FIRST_CALL) & 1;
    game->maker = seat;
    game->out = game->alone << (seat ^ 2);
    game->picked_up = game->passes < 4 && !(game->out >> game->dealer & 1);
    if (!game->picked_up) return after_pick_up(game);
    game->hands[game->dealer] |= 1u << game->upcard;
    game->phase = DISCARDING;
    game->turn = game->dealer;
}

static void play_card(Game *game, int card) {
    int seat = game->turn, suit = suit_of(card, game->trump);
    game->hands[seat] ^= 1u << card;
    game->trick[seat] = card;
    if (!game->trick_size++) {
        game->led = suit;
        game->best = seat;
        game->has_led[seat] |= 1 << suit;
    } else if (beats(card, game->trick[game->best], game->trump)) {
        game->best = seat;
    }
    if (suit != game->led) game->lacks[seat] |= 1 << game->led;
    game->turn = left_of(game, seat);
    if (game->trick_size < 4 - COUNT(game->out)) return;
    for (seat = 0; seat < 4; seat++) {
        if (game->trick[seat] >= 0) game->played[seat] |= 1u << game->trick[seat];
        game->trick[seat] = -1;
    }
    game->trick_size = 0;
    game->tricks[game->best & 1]++;
    game->turn = game->best;
}

static void play(Game *game, int move) {
    if (game->phase == PLAYING) return play_card(game, move);
    if (game->phase == BIDDING) return bid(game, move);
    if (game->phase == DISCARDING || game->phase == GIVING) {
        game->hands[game->turn] ^= 1u << move;
        game->given[game->turn] |= 1u << move;
        if (game->phase == DISCARDING) return after_pick_up(game);
        game->hands[game->maker] |= 1u << move;
        game->has_best = 1;
        game->phase = DISCARDING;
        game->turn = game->maker;
        return;
    }
    if (move == DEFEND_ALONE) {
        game->lone_defender = 1;
        game->out |= 1 << (game->turn ^ 2);
    } else if (left_of(game, game->turn) != game->maker) {
        game->turn = left_of(game, game->turn);
        return;
    }
    begin_play(game);
}

/* Suits as the networks see them: trump, next, then the stronger and weaker of the other colour. */
typedef struct { int suits[4], places[4]; } Frame;

static int weight_of(int suit, uint32_t hand, uint32_t seen) {
    return (hand >> 6 * suit & 63) << 6 | (seen >> 6 * suit & 63);
}

/* At no trump they go from the strongest down. */
static Frame frame_by_weight(uint32_t hand, uint32_t seen) {
    Frame frame;
    for (int suit = 0; suit < 4; suit++) {
        int place = 0;
        for (int other = 0; other < 4; other++)
            place += weight_of(other, hand, seen) + (other < suit) > weight_of(suit, hand, seen);
        frame.suits[place] = suit;
        frame.places[suit] = place;
    }
    return frame;
}

static Frame frame_for(int trump, uint32_t hand, uint32_t seen) {
    if (trump == NO_TRUMP) return frame_by_weight(hand, seen);
    int first = trump == 0 || trump == 3 ? 1 : 0, second = 3 - first;
    if (weight_of(second, hand, seen) > weight_of(first, hand, seen)) first = second, second = 3 - first;
    Frame frame = {.suits = {trump, 3 - trump, first, second}};
    for (int place = 0; place < 4; place++) frame.places[frame.suits[place]] = place;
    return frame;
}

static uint32_t framed(const Frame *frame, uint32_t cards) {
    uint32_t result = cards & 1u << JOKER;
    for (int place = 0; place < 4; place++)
        result |= (cards >> 6 * frame->suits[place] & 63) << 6 * place;
    return result;
}

static int framed_suits(const Frame *frame, int suits) {
    int result = 0;
    EACH(suit, suits & 15) result |= 1 << frame->places[suit];
    return result;
}

/* What a partner frowns on, in points. It shapes self-play as players/manners.py shapes the table. */
static float cost_of(const Game *game, int card, uint32_t unseen) {
    int me = game->turn, trump = game->trump, is_trump = suit_of(card, trump) == trump, lower = -1;
    uint32_t hand = game->hands[me], trumps = suit_mask(trump, trump);
    if (game->phase == GIVING) return 0;
    if (game->phase == DISCARDING) return 0.15f * (card % 6 == 5 && hand & ~trumps & ~ACES);
    if (!game->trick_size) {
        int are_out = (game->lacks[me ^ 1] >> trump | game->out >> (me ^ 1)) & (game->lacks[me ^ 3] >> trump | game->out >> (me ^ 3)) & 1;
        int draws_partner = !(game->out >> (me ^ 2) & 1) && !(game->lacks[me ^ 2] >> trump & 1) && unseen & trumps;
        return 0.25f * (is_trump && are_out && draws_partner && hand & ~trumps);
    }
    int best = game->trick[game->best], wins = beats(card, best, trump), is_top = 1;
    int is_last = game->trick_size == 3 - COUNT(game->out);
    EACH(other, unseen & suit_mask(game->led, trump)) is_top &= !beats(other, best, trump);
    if (game->best == (me ^ 2) && suit_of(best, trump) != trump && is_trump && hand & ~trumps && (is_top || is_last))
        return best % 6 == 5 ? NEVER : 0.25f;
    EACH(other, hand & suit_mask(suit_of(card, trump), trump))
        if (rank_of(other, trump) < rank_of(card, trump) && beats(other, best, trump) == wins) lower = other;
    return 0.25f * (lower >= 0 && (is_last || !wins));
}

static void describe_bid(const Game *game, const int *moves, Decision *decision) {
    const float worth[] = {-4, -2, -1, 0, 1, 2, 4};
    uint32_t hand = game->hands[game->turn];
    Frame frame = frame_for(game->upsuit, hand, 0);
    Features *position = &decision->position;
    memcpy(decision->worth, worth, sizeof worth);
    add_set(position, framed(&frame, hand), CARDS);
    add_set(position, framed(&frame, 1u << game->upcard), CARDS);
    add_one(position, game->passes, 8);
    add_set(position, game->rules, HOUSE_RULES);
    for (int place = 0; place < 4; place++) {
        int suit = frame.suits[place];
        add_one(position, COUNT(hand & suit_mask(suit, suit)), 6);
    }
    for (int i = 0; i < decision->move_count; i++) {
        int call = moves[i] - FIRST_CALL;
        Frame called = frame_for(call < 0 ? 0 : call / 2, hand, 0);
        Features *move = &decision->moves[i];
        int no_trump = call / 2 == NO_TRUMP, alone = call >= 0 && call & 1;
        int gets_best = alone && game->family & PARTNERS_BEST;
        uint32_t if_called = call < 0 ? 0 : framed(&called, hand);
        add_one(move, call < 0 ? 0 : no_trump ? -1 : 1 + 2 * frame.places[call / 2] + alone, 9);
        add_set(move, no_trump ? 0 : if_called, CARDS);
        if (!game->family) continue;
        add_set(move, game->family, FAMILY_RULES);
        add_one(move, game->family & WITH_NO_TRUMP ? 4 * no_trump + COUNT(hand & ACES) - ((hand & ACES) == ACES) : -1, 8);
        add_one(move, no_trump ? 4 * alone + game->passes - 4 : -1, 8);
        add_set(move, no_trump ? if_called : 0, CARDS);
        add_one(move, gets_best ? game->passes : -1, 8);
        add_set(move, gets_best && !no_trump ? if_called : 0, CARDS);
    }
}

static void describe_play(const Game *game, const int *moves, Decision *decision) {
    int me = game->turn, trump = game->trump, making = ((me ^ game->maker) & 1) == 0;
    uint32_t hand = game->hands[me], upcard = 1u << game->upcard, gone = 0, table[4];
    uint32_t discard = game->given[me];
    for (int seat = 0; seat < 4; seat++) {
        table[seat] = game->trick[seat] < 0 ? 0 : 1u << game->trick[seat];
        gone |= game->played[seat] | table[seat];
    }
    uint32_t deck = (1u << (game->rules & WITH_JOKER ? 25 : 24)) - 1;
    uint32_t unseen = deck & ~(hand | gone | discard | (game->picked_up ? 0 : upcard));
    uint32_t masters = 0, winners = 0;
    EACH(card, hand) {
        int topped = 0;
        EACH(other, unseen & suit_mask(suit_of(card, trump), trump))
            topped |= rank_of(other, trump) > rank_of(card, trump);
        masters |= !topped << card;
        if (game->trick_size) winners |= beats(card, game->trick[game->best], trump) << card;
    }
    Frame frame = frame_for(trump, hand, gone | discard | upcard);
    Features *position = &decision->position;
    float sign = making ? 1 : -1;
    decision->worth[0] = sign * (game->lone_defender ? -4 : -2);
    decision->worth[1] = sign;
    decision->worth[2] = sign * (game->alone ? 4 : 2);

    add_set(position, framed(&frame, hand), CARDS);
    add_set(position, framed(&frame, unseen), CARDS);
    add_set(position, framed(&frame, masters), CARDS);
    add_set(position, framed(&frame, winners), CARDS);
    add_set(position, framed(&frame, upcard), CARDS);
    add_set(position, framed(&frame, game->picked_up ? upcard & unseen : 0), CARDS);
    for (int step = 0; step < 4; step++) {
        int seat = (me + step) & 3;
        add_set(position, framed(&frame, game->played[seat]), CARDS);
        add_set(position, framed_suits(&frame, game->has_led[seat]), 4);
        if (!step) continue;
        add_set(position, framed(&frame, table[seat]), CARDS);
        add_set(position, framed_suits(&frame, game->lacks[seat]), 4);
        add_set(position, game->out >> seat & 1, 1);
    }
    for (int place = 0; place < 4; place++)
        add_one(position, COUNT(hand & suit_mask(frame.suits[place], trump)), 7);
    add_one(position, COUNT(unseen & suit_mask(trump, trump)), 9);
    add_one(position, 4 * game->passes + ((game->maker - me) & 3), 32);
    add_one(position, 4 * game->alone + ((game->maker - me) & 3), 8);
    add_one(position, frame.places[game->upsuit], 4);
    add_one(position, 25 * making + 5 * game->tricks[me & 1] + game->tricks[~me & 1], 50);
    add_one(position, game->trick_size && game->led != NO_TRUMP ? frame.places[game->led] : -1, 4);
    add_one(position, game->trick_size ? 4 * game->trick_size + ((game->best - me) & 3) : 0, 16);
    add_one(position, game->phase == GIVING ? 0 : game->phase - DISCARDING, 3);
    add_set(position, game->rules, HOUSE_RULES);
    for (int i = 0; i < decision->move_count; i++) {
        Features *move = &decision->moves[i];
        uint32_t card = moves[i] < CARDS ? 1u << moves[i] : 0;
        uint32_t suit = card ? suit_mask(suit_of(moves[i], trump), trump) : 0;
        add_set(move, card ? framed(&frame, card) : 1u << (CARDS + (moves[i] == DEFEND_ALONE)), CARDS + 2);
        add_one(move, 4 * !!(card & suit_mask(trump, trump)) + 2 * !!(card & masters) + !!(card & winners), 8);
        add_one(move, COUNT(hand & suit), 4);
        add_one(move, COUNT(unseen & suit), 6);
        decision->costs[i] = card ? cost_of(game, moves[i], unseen) : 0;
        if (network_of(game) == PLAY_NETWORK) continue;
        add_one(move, !trades_best(game) ? -1 : game->phase == GIVING ? 0 : !game->has_best ? 1 : 2 + making, 4);
        add_set(move, game->phase == GIVING ? framed(&frame, card) : 0, CARDS);
        add_one(move, may_be_super(game) ? 5 * making + game->tricks[~game->maker & 1] : -1, 10);
        add_set(move, may_be_super(game) ? framed(&frame, card) : 0, CARDS);
    }
    decision->worth[3] = game->phase == DEFENDING || may_be_super(game) ? sign * -4 : decision->worth[0];
}

static void describe(const Game *game, const int *moves, Decision *decision) {
    if (game->phase == BIDDING) describe_bid(game, moves, decision);
    else describe_play(game, moves, decision);
}

/* Bids predict the points that their side gains: -4 -2 -1 0 1 2 4. Cards predict how the makers
 * fare: euchred, made, march, or euchred for four points. */
static void measure(const Game *start, const Game *end, const float *future, float *results) {
    int made = end->tricks[end->maker & 1], outcome = made == 5 ? 2 : made >= 3;
    if (end->phase == THROWN_IN) {
        results[3] = 1;
        return;
    }
    if (!outcome && (end->lone_defender || may_be_super(end))) outcome = 3;
    const int steps[] = {-2, 1, 2 + end->alone, -3}, sign = (start->turn ^ end->maker) & 1 ? -1 : 1;
    for (int each = 0; each < 4; each++) {
        float chance = is_settled(end) ? each == outcome : future[each];
        results[start->phase == BIDDING ? 3 + sign * steps[each] : each] = chance;
    }
}

static Exploration exploration(const Game *game) {
    /* Most of a round is as it would be without a family rule, so time goes to the rest. */
    float kept = 1;
    if (network_of(game) == FAMILY_BID_NETWORK) kept = game->passes < 4 ? 0.2f : 0.6f;
    if (network_of(game) == FAMILY_PLAY_NETWORK) kept = game->phase == GIVING ? 1 : 0.35f;
    return game->phase == BIDDING ? (Exploration){0.012f, 0.06f, kept} : (Exploration){0.03f, 0.02f, kept};
}

#include "selfplay.h"

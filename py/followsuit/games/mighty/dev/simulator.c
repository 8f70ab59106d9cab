/* Mighty. `describe` must agree with players/features.py. */

#include "rules.h"
#include "rote.h"

enum { SCORE, LOST, BACK_RUN, MADE, RUN }; /* the results */
enum { TO_BID = 3, TO_CHANGE = 5, HIGHEST_RAISE = 3, LEVELS = 9, BY_ROTE = -1 };
enum { PASSING_STAGE, BIDDING_STAGE, CHANGING_STAGE, BURYING_STAGE, NAMING_STAGE = BURYING_STAGE + KITTY };
enum { CALLS_MIGHTY, CALLS_JOKER, CALLS_TRUMP, CALLS_SIDE = 4, CALLS_FIRST = 6, CALLS_NONE, CALLS_OWN, CALLS };
#define A_RESULT 4.0f       /* point cards, or points of the stake */
#define BEFORE_THE_PLAY 8.0f /* points of the score */
#define SQUEEZE 4           /* of losses past that, or hopeless contracts would get all the attention */
#define PRIDE 0.5f          /* what making the contract is worth beside its score */
#define RELUCTANCE 2.0f     /* what outbidding another must gain over a pass */
#define TO_RAISE 0.5f

static int is_settled(const Game *game) { return game->phase == OVER; }
static int network_of(const Game *game) { return game->phase == PLAYING; }
static int is_side_open(const Game *game) { return game->friend_call == FIRST_TRICK && !game->tricks; }
static int length_of(uint64_t hand, int suit) { return COUNT(hand & plain(suit, suit)); }
static int cards_above(int card, int trump) { return COUNT(above(card) & ~specials(trump)); }

static int longest_suit(uint64_t hand) {
    int best = CLUBS;
    for (int suit = DIAMONDS; suit <= SPADES; suit++)
        if (length_of(hand, suit) > length_of(hand, best)) best = suit;
    return best;
}

/* A network that cannot yet make a contract would always pass, and so never learn to. */
static void play(Game *game, int move) {
    int would_throw_in = move == PASS && !game->level && COUNT(game->passed) == SEATS - 1;
    if (would_throw_in && game->is_never_thrown_in) move = bid_of(13, longest_suit(game->hands[game->turn]));
    play_by_the_rules(game, move);
    if (game->rote_for != NOBODY && game->phase == PLAYING) finish_by_rote(game);
}

/* A bid is tried as if it wins the bidding. */
static void try_move(Game *game, int move, int horizon, Rng rng) {
    game->is_never_thrown_in = 0;
    if (horizon == BY_ROTE) game->rote_for = game->turn, game->rng = rng;
    if (game->phase == BIDDING && move != PASS) note_bid(game, move), declare(game, game->turn);
    else play(game, move);
}
#define TRY_MOVE(line, move) try_move(&(line).game, move, (line).horizon, (line).rng)

/* Some rounds have the contracts and friends that only a person would choose. */
static void deal_at_random(Game *game, Rng *rng) {
    int deck[DECK] = {0};
    shuffle(rng, deck, DECK);
    deal_from(game, deck, 0, uniform(rng) < 0.75f ? MIGHTY_ANSWERS : below(rng, 32));
    game->is_never_thrown_in = 1;
    if (uniform(rng) < 0.08f) game->whim = below(rng, 2) ? FIRST_TRICK + !below(rng, 4) : below(rng, DECK);
    if (uniform(rng) > 0.12f) return;
    int trump = longest_suit(game->hands[0]);
    note_bid(game, bid_of(13 + below(rng, 2 + below(rng, 7)), below(rng, 4) ? trump : below(rng, STRAINS) - 1));
    if (!below(rng, 5)) game->trump = NO_SUIT;
    declare(game, 0);
}

static int bids_to_try(const Game *game, int *moves) {
    int count = 0, is_bidding = game->phase == BIDDING;
    moves[count++] = is_bidding ? PASS : KEEP;
    for (int trump = NO_SUIT; trump <= SPADES; trump++) {
        int is_suit = trump != NO_SUIT, is_same = !is_bidding && trump == game->trump;
        int level = game->level + (is_bidding ? is_suit || game->trump == NO_SUIT : 1 + (is_suit && !is_same));
        int least = 13 + !!(game->rules & FROM_14) - (!is_suit && game->rules & LOW_NO_TRUMP);
        if (is_bidding && level < least) level = least;
        if (is_suit && !is_same && length_of(game->hands[game->turn], trump) < (is_bidding ? TO_BID : TO_CHANGE)) continue;
        for (int by = 0; by < (is_same ? HIGHEST_RAISE : 1) && level + by <= POINTS; by++)
            moves[count++] = bid_of(level + by, trump);
    }
    return count;
}

static int friends_to_try(const Game *game, int *moves) {
    uint64_t missing = ~(game->hands[game->turn] | game->buried);
    int count = 0;
    if (game->whim != NOBODY) return moves[0] = FRIEND + game->whim, 1;
    EACH(card, missing & specials(game->trump)) moves[count++] = FRIEND + card;
    for (int suit = 0; suit < 4; suit++)
        if (missing & plain(suit, game->trump)) moves[count++] = FRIEND + highest(missing & plain(suit, game->trump));
    moves[count++] = FRIEND + lowest(game->buried);
    moves[count++] = FRIEND + FIRST_TRICK;
    moves[count++] = FRIEND + NO_FRIEND;
    return count;
}

static uint64_t live_call_card(const Game *game, const Sight *sight) {
    return (uint64_t)has(sight->hand | sight->unseen, JOKER) << call_card(game, game->trump);
}

static int cards_to_try(const Game *game, int *moves) {
    Sight sight = sight_of(game);
    uint64_t cards = playable(game), gone = ~(sight.hand | sight.unseen | game->on_table);
    uint64_t apart = specials(game->trump) | friend_card(game) | live_call_card(game, &sight);
    int count = distinct(gone, cards & ~POINT_CARDS & ~bit_of(JOKER), apart, moves);
    count += distinct(gone, cards & POINT_CARDS, apart, moves + count);
    if (has(cards, JOKER) && game->trick_size) moves[count++] = JOKER;
    else if (has(cards, JOKER)) for (int suit = 0; suit < 4; suit++) moves[count++] = JOKER_LEAD + suit;
    if (may_call(game) && has(cards, call_card(game, game->trump)) && has(sight.unseen, JOKER)) moves[count++] = CALL;
    return count;
}

static int legal_moves(const Game *game, int *moves) {
    if (game->phase == PLAYING) return cards_to_try(game, moves);
    if (game->phase == NAMING) return friends_to_try(game, moves);
    if (game->phase != BURYING) return bids_to_try(game, moves);
    uint64_t hand = game->hands[game->turn], side = side_cards(hand, game->trump);
    int count = 0;
    EACH(card, side ? side : bit_of(lowest(hand & cards_of(game->trump)))) moves[count++] = card;
    return count;
}

static void add_flag(Features *features, uint64_t is_on) { add_set(features, !!is_on, 1); }
static void add_count(Features *features, int count, int width) { add_one(features, count - 1, width); }
static int strength(int length, int places) { return (length << RANKS) - places; }

static int kind_of_call(int call, int trump, uint64_t own) {
    if (call >= DECK) return CALLS_FIRST + call - FIRST_TRICK;
    if (has(own, call)) return CALLS_OWN;
    if (has(specials(trump), call)) return call == JOKER ? CALLS_JOKER : CALLS_MIGHTY;
    return (suit_of(call) == trump ? CALLS_TRUMP : CALLS_SIDE) + !!cards_above(call, trump);
}

static void describe_prospect(const Game *game, int move, int rival_strains, Features *features) {
    int is_bid = move >= FIRST_BID && move < FRIEND, keys[4], suits[4], places[4], tops[4];
    int level = is_bid ? level_of(move) : game->level, trump = is_bid ? trump_of(move) : game->trump;
    uint64_t burying = game->phase == BURYING ? bit_of(move) : 0;
    uint64_t hand = game->hands[game->turn] ^ burying, buried = game->buried | burying;
    int call = move >= FRIEND ? kind_of_call(move - FRIEND, trump, hand | buried) : -1;
    for (int suit = 0; suit < 4; suit++) {
        tops[suit] = from_top(hand & plain(suit, trump), plain(suit, trump));
        keys[suit] = strength(COUNT(tops[suit]), tops[suit]);
    }
    order_suits(trump, NO_SUIT, keys, suits, places);
    for (int place = 0; place < 4; place++) {
        int suit = suits[place];
        add_set(features, tops[suit] & 63, 6);
        add_one(features, COUNT(tops[suit]), 9);
        add_flag(features, suit == suit_of(mighty_for(trump)));
        add_flag(features, has(rival_strains, suit + 1));
        add_flag(features, call >= 0 && call < CALLS_FIRST && suit_of(move - FRIEND) == suit);
        add_flag(features, has(hand & suit_mask(suit), call_card(game, trump)));
    }
    add_set(features, has(hand, mighty_for(trump)) | has(hand, JOKER) << 1 | (trump == NO_SUIT) << 2, 3);
    add_one(features, level - LOWEST_BID, LEVELS);
    int stages[] = {is_bid, CHANGING_STAGE, BURYING_STAGE + COUNT(game->buried), NAMING_STAGE};
    add_one(features, stages[game->phase], NAMING_STAGE + 1);
    add_count(features, points_in(buried), KITTY);
    add_one(features, call, CALLS);
}

static void add_house_rules(const Game *game, Features *features) {
    add_flag(features, game->rules & LAST_TRICK_JOKER);
    add_flag(features, game->rules & MIGHTY_ANSWERS);
}

static void describe_preparing(const Game *game, const int *moves, Decision *decision) {
    int is_bidding = game->phase == BIDDING, bids = 0, strains = 0;
    EACH(seat, EVERY_SEAT & ~(1 << game->turn)) bids += game->bids[seat], strains |= game->strains_bid[seat];
    add_one(&decision->position, is_bidding ? COUNT(game->passed) : -1, SEATS);
    add_one(&decision->position, is_bidding ? game->level - LOWEST_BID : -1, LEVELS);
    add_one(&decision->position, bids, 4);
    add_house_rules(game, &decision->position);
    decision->worth[SCORE] = 1;
    for (int i = 0; i < decision->move_count; i++) {
        describe_prospect(game, moves[i], strains, &decision->moves[i]);
        if (i && game->phase <= CHANGING) decision->costs[i] = (!is_bidding ? TO_RAISE : game->level ? RELUCTANCE : 0) / BEFORE_THE_PLAY;
    }
}

static int is_out(const Game *game, const Sight *sight, int seat, int suit) {
    return !(possible(game, sight, seat) & cards_of(suit));
}

static int describe_suit(const Game *game, const Sight *sight, int suit, Features *features) {
    uint64_t cards = plain(suit, game->trump), hand = sight->hand & cards, unseen = sight->unseen & cards;
    uint64_t mighty = suit_mask(suit) & ~cards;
    int places = from_top(hand, hand | unseen | (game->on_table & cards)), out = 0;
    EACH(seat, EVERY_SEAT & ~(1 << game->turn)) out |= is_out(game, sight, seat, suit) << seat;
    add_set(features, places & 127, 7);
    add_one(features, COUNT(hand), 7);
    add_count(features, points_in(hand), 3);
    add_one(features, COUNT(unseen), 11);
    add_one(features, points_in(unseen), 5);
    add_flag(features, suit == game->trump);
    add_flag(features, suit == game->led);
    add_flag(features, sight->unseen & mighty);
    add_flag(features, sight->hand & mighty);
    add_flag(features, unseen & friend_card(game));
    add_flag(features, hand & live_call_card(game, sight));
    add_flag(features, has(game->declarer_has_led, suit));
    add_flag(features, has(out, game->declarer));
    add_flag(features, out & sight->allies);
    add_flag(features, out & sight->opponents);
    for (int step = 1; step < SEATS; step++) add_flag(features, has(out, seat_at(game, step)));
    return ((suit == game->led) << 20) + strength(COUNT(hand), places);
}

static int role_of(const Game *game, const Sight *sight, int seat) {
    return has(sight->declaring, seat) ? seat != game->declarer : has(sight->defending, seat) ? 2 : 3;
}

static void describe_seat(const Game *game, const Sight *sight, int seat, Features *features) {
    int is_suspect = has(sight->suspects, seat), has_trumps = !is_out(game, sight, seat, game->trump);
    int strains = seat == game->declarer ? 0 : game->strains_bid[seat];
    add_one(features, role_of(game, sight, seat), 4);
    add_one(features, is_suspect ? 6 * chance_of(game, sight, seat) / CERTAIN : -1, 5);
    add_set(features, is_suspect ? game->signs[seat] : 0, SIGNS);
    add_one(features, game->points[seat], 6);
    add_flag(features, has(sight->to_come, seat));
    add_flag(features, game->trick_size && game->best == seat);
    add_flag(features, strains);
    add_flag(features, has(strains, game->trump + 1));
    add_flag(features, has(possible(game, sight, seat), JOKER));
    add_flag(features, has(possible(game, sight, seat), mighty_for(game->trump)));
    add_flag(features, has_trumps);
    add_flag(features, has_trumps && game->trick_size && is_out(game, sight, seat, game->led));
}

static void describe_contract(const Game *game, const Sight *sight, Features *features) {
    int lost = points_outside(game, sight->declaring);
    uint64_t notable[] = {bit_of(mighty_for(game->trump)), bit_of(JOKER), live_call_card(game, sight)};
    add_one(features, role_of(game, sight, game->turn), 4);
    add_one(features, kind_of_call(game->friend_call, game->trump, 0), CALLS - 1);
    add_flag(features, game->friend != NOBODY);
    add_flag(features, !sight->suspects && COUNT(sight->declaring) == 1);
    add_flag(features, game->trump == NO_SUIT);
    add_house_rules(game, features);
    add_one(features, game->level - LOWEST_BID, LEVELS);
    add_one(features, clamped(POINTS + 1 - game->level - lost), 10);
    add_one(features, lost, 12);
    add_one(features, points_in(sight->unseen), 19);
    add_one(features, points_in(sight->hand), 7);
    add_count(features, game->turn == game->declarer ? points_in(game->buried) : 0, KITTY);
    for (int i = 0; i < 3; i++) {
        add_flag(features, notable[i] & sight->hand);
        add_flag(features, notable[i] & sight->unseen);
        add_flag(features, notable[i] & game->on_table);
    }
}

/* Among the unseen cards of its suit. The mighty and the joker have no place. */
static int unseen_above(const Game *game, const Sight *sight, int card) {
    return has(specials(game->trump), card) ? -1 : COUNT(sight->unseen & above(card) & ~specials(game->trump));
}

static void describe_trick(const Game *game, const Sight *sight, Features *features) {
    add_one(features, game->tricks, TRICKS);
    add_one(features, game->trick_size, SEATS);
    add_one(features, points_in(game->on_table), SEATS);
    add_one(features, game->trick_size ? role_of(game, sight, game->best) : -1, 4);
    add_one(features, game->trick_size ? unseen_above(game, sight, game->best_card) : -1, 6);
    add_flag(features, game->is_called);
    add_flag(features, game->tricks == jokers_last_trick(game));
    add_flag(features, game->trick_size && suit_of(game->best_card) == game->trump);
    add_flag(features, has(sight->to_come, game->declarer));
    add_one(features, COUNT(sight->to_come & sight->allies), 4);
    add_one(features, COUNT(sight->to_come & sight->opponents), 4);
}

static void describe_card(const Game *game, const Sight *sight, int move, Features *features) {
    int card = card_in(game, move), is_plain = !has(specials(game->trump), card);
    add_flag(features, card == mighty_for(game->trump));
    add_flag(features, card == JOKER);
    add_flag(features, move == CALL);
    add_flag(features, suit_of(card) == game->trump);
    add_flag(features, has(POINT_CARDS, card));
    add_flag(features, card == game->friend_call);
    add_flag(features, has(live_call_card(game, sight), card));
    add_flag(features, game->trick_size && suit_of(card) != game->led);
    add_one(features, unseen_above(game, sight, card), 9);
    add_one(features, is_plain ? COUNT(sight->unseen & beneath(card)) : -1, 7);
    add_one(features, is_plain ? COUNT(sight->hand & beneath(card)) : -1, 3);
}

static int ways_to_beat(const Game *game, const Sight *sight, int seats, uint64_t higher, int led) {
    uint64_t free = specials(game->trump);
    int ways = 0;
    EACH(seat, seats) {
        uint64_t cards = higher & possible(game, sight, seat);
        ways |= !!(cards & ~free & suit_mask(led)) | (cards & ~free && is_out(game, sight, seat, led)) << 1;
        ways |= !!(cards & free) << 2 | !!cards << 3;
    }
    return ways;
}

static void describe_effect(const Game *game, const Sight *sight, int move, Features *features) {
    int card = card_in(game, move), is_point = has(POINT_CARDS, card);
    int wins = !game->trick_size || has(beaters(game, game->best_card, game->led), card);
    int led = game->trick_size ? game->led : suit_asked(game, move);
    int whose = wins ? 0 : has(sight->allies, game->best) ? 1 : has(sight->opponents, game->best) ? 2 : 3;
    uint64_t higher = beaters(game, wins ? card : game->best_card, led);
    int by_rivals = ways_to_beat(game, sight, sight->to_come & ~sight->allies, higher, led);
    add_one(features, 2 * game->trick_size + wins, 2 * SEATS);
    add_one(features, 2 * whose + is_point, 8);
    add_one(features, 4 * at_most(points_in(game->on_table) + is_point, 3) + whose, 16);
    add_set(features, ways_to_beat(game, sight, sight->to_come & sight->allies, higher, led), 4);
    add_set(features, by_rivals, 4);
    add_one(features, by_rivals & 3 ? -1 : 2 * whose + is_point, 8);
}

static void weigh(const Game *game, const Sight *sight, float *worth) {
    float sign = sight->is_declaring ? 1 : -1;
    if (is_side_open(game)) worth[SCORE] = 1;
    else {
        worth[LOST] = worth[BACK_RUN] = -sign;
        worth[MADE] = sign * (bonus_of(game) + PRIDE) / A_RESULT;
        worth[RUN] = sign * (POINTS - game->level + bonus_of(game)) / A_RESULT;
    }
}

static int is_unmannerly(const Game *game, const Sight *sight, int move) {
    if (move == CALL && sight->is_declaring && game->friend_call == JOKER) return 1;
    return !game->tricks && card_in(game, move) == JOKER;
}

static void describe_play(const Game *game, const int *moves, Decision *decision) {
    Sight sight = sight_of(game);
    Features groups[5] = {{0}};
    int keys[4], suits[4], places[5] = {0, 0, 0, 0, -1};
    for (int suit = 0; suit < 4; suit++) keys[suit] = describe_suit(game, &sight, suit, &groups[suit]);
    groups[suit_of(JOKER)].width = groups[CLUBS].width;
    order_suits(game->trump, NO_SUIT, keys, suits, places);
    for (int place = 0; place < 4; place++) add_group(&decision->position, &groups[suits[place]]);
    for (int step = 1; step < SEATS; step++) describe_seat(game, &sight, seat_at(game, step), &decision->position);
    describe_contract(game, &sight, &decision->position);
    describe_trick(game, &sight, &decision->position);
    weigh(game, &sight, decision->worth);
    for (int i = 0; i < decision->move_count; i++) {
        int suit = suit_asked(game, moves[i]);
        add_group(&decision->moves[i], &groups[suit]);
        add_one(&decision->moves[i], places[suit], 4);
        describe_card(game, &sight, moves[i], &decision->moves[i]);
        describe_effect(game, &sight, moves[i], &decision->moves[i]);
        decision->costs[i] = NEVER * is_unmannerly(game, &sight, moves[i]);
    }
}

static void describe(const Game *game, const int *moves, Decision *decision) {
    if (game->phase == PLAYING) describe_play(game, moves, decision);
    else describe_preparing(game, moves, decision);
}

static float score_unit(const Game *game) {
    return game->phase != PLAYING ? BEFORE_THE_PLAY : A_RESULT * doubling_of(game) * (1 + (game->turn == game->declarer));
}

static int points_in_reach(const Game *game) {
    return POINTS - (game->phase == PLAYING ? points_outside(game, sight_of(game).declaring) : 0);
}

static Outcome predicted(const Game *game, const float *results) {
    Outcome outcome = {points_in_reach(game) - A_RESULT * results[LOST], A_RESULT * results[BACK_RUN],
                       results[MADE], results[RUN], score_unit(game) * results[SCORE]};
    if (!is_side_open(game)) {
        Sight sight = sight_of(game);
        outcome.score = score_of(game, &outcome, sight.declaring | (sight.is_declaring ? sight.suspects : 0), game->turn);
    }
    return outcome;
}

static void measure(const Game *start, const Game *end, const float *future, float *results) {
    int was_foreseen = end->level && end->tricks < TRICKS;
    Outcome outcome = !is_settled(end) ? predicted(end, future) : was_foreseen ? end->foreseen : outcome_of(end, start->turn);
    results[SCORE] = outcome.score / score_unit(start);
    if (start->phase != PLAYING && results[SCORE] < -1) results[SCORE] = (results[SCORE] + 1) / SQUEEZE - 1;
    results[LOST] = (points_in_reach(start) - outcome.points) / A_RESULT;
    results[BACK_RUN] = outcome.back_run / A_RESULT;
    results[MADE] = outcome.made;
    results[RUN] = outcome.run;
}

static Exploration exploration(const Game *game) {
    Exploration how = {0.02f, 0.012f, 1};
    if (game->phase != PLAYING) how.temperature = 0.03f, how.kept = game->whim != NOBODY ? 0 : game->phase == BIDDING ? 0.3f : 0.5f;
    return how;
}

#include "selfplay.h"

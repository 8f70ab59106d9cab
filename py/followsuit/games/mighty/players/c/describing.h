/* What Mighty's two networks are shown. */
#ifndef MIGHTY_DESCRIBING_H
#define MIGHTY_DESCRIBING_H

#include "decision.h"
#include "sight.h"

enum { PASSING_STAGE, BIDDING_STAGE, CHANGING_STAGE, BURYING_STAGE, NAMING_STAGE = 6, STAGES };
enum { CALLS_MIGHTY, CALLS_JOKER, CALLS_TOP_TRUMP, CALLS_TRUMP, CALLS_TOP_CARD, CALLS_SIDE_CARD };
enum { CALLS_FIRST = CALLS_SIDE_CARD + 1, CALLS_NONE, CALLS_OWN, CALLS };
enum { IS_DECLARER, IS_FRIEND, IS_DEFENDER, IS_SUSPECT, ROLES };
enum { OWN_TRICK, ALLYS_TRICK, OPPONENTS_TRICK, SUSPECTS_TRICK, HOLDERS };
enum { IN_SUIT = 1, BY_RUFF = 2, BY_SPECIAL = 4, BY_ANY = 8 }; /* ways to beat a card */
enum { NONE = -1, LED_SUITS_KEY = 1 << 20 };

static void add_count(Features *features, int count, int width) {
    add_one(features, count - 1, width);
}
static int suit_key(int places) { return (count_of(places) << RANKS) - places; }
static int with_flag(int index, bool is_on) { return is_on ? 2 * index + 1 : 2 * index; }

static void add_house_rules(const Game *game, Features *features) {
    add_flag(features, jokers_last_trick(game) > NINTH_TRICK);
    add_flag(features, game->rules & MIGHTY_ANSWERS);
}

static int points_banked(const Game *game, Cards buried) {
    return game->rules & KITTY_TO_DEFENDERS ? 0 : points_in(buried);
}

static int kind_of_call(int call, int trump, Cards own) {
    if (call >= DECK) return call == FIRST_TRICK ? CALLS_FIRST : CALLS_NONE;
    if (has(own, call)) return CALLS_OWN;
    if (has(specials(trump), call)) return call == JOKER ? CALLS_JOKER : CALLS_MIGHTY;
    bool is_top = !(above(call) & ~specials(trump));
    if (suit_of(call) == trump) return is_top ? CALLS_TOP_TRUMP : CALLS_TRUMP;
    return is_top ? CALLS_TOP_CARD : CALLS_SIDE_CARD;
}

static int stage_of(const Game *game, int move) {
    if (game->phase == BIDDING) return move == PASS ? PASSING_STAGE : BIDDING_STAGE;
    if (game->phase == CHANGING) return CHANGING_STAGE;
    return game->phase == BURYING ? BURYING_STAGE + count_of(game->buried) : NAMING_STAGE;
}

/* Where a move before the play leaves the seat. */
static void describe_prospect(const Game *game, int move, int rival_strains, Features *features) {
    int level = is_bid(move) ? level_of(move) : game->level;
    int trump = is_bid(move) ? trump_of(move) : game->trump;
    Cards burying = game->phase == BURYING ? bit_of(move) : 0;
    Cards hand = game->hands[game->turn] ^ burying;
    int call = move >= FRIEND ? kind_of_call(move - FRIEND, trump, own_cards(game)) : NONE;
    int keys[4], suits[4], places[4], tops[4];
    for (int suit = 0; suit < 4; suit++) {
        tops[suit] = from_top(hand & plain(suit, trump), plain(suit, trump));
        keys[suit] = suit_key(tops[suit]);
    }
    order_suits(trump, NO_SUIT, keys, suits, places);
    for (int place = 0; place < 4; place++) {
        int suit = suits[place];
        add_set(features, tops[suit] & 63, 6);
        add_one(features, count_of(tops[suit]), 9);
        add_flag(features, suit == suit_of(mighty_for(trump)));
        add_flag(features, has(rival_strains, strain_of(suit)));
        add_flag(features, call != NONE && call < CALLS_FIRST && suit_of(move - FRIEND) == suit);
        add_flag(features, has(hand & suit_mask(suit), call_card(game, trump)));
    }
    add_flag(features, has(hand, mighty_for(trump)));
    add_flag(features, has(hand, JOKER));
    add_flag(features, trump == NO_SUIT);
    add_one(features, level - LOWEST_BID, LEVELS);
    add_one(features, stage_of(game, move), STAGES);
    add_count(features, points_banked(game, game->buried | burying), KITTY);
    add_one(features, call, CALLS);
}

static void describe_preparing(const Game *game, Decision *decision) {
    bool is_bidding = game->phase == BIDDING;
    int bids = 0, strains = 0;
    EACH (seat, EVERY_SEAT & ~(1 << game->turn)) {
        bids += game->bids[seat];
        strains |= game->strains_bid[seat];
    }
    add_one(&decision->position, is_bidding ? count_of(game->passed) : NONE, SEATS);
    add_one(&decision->position, is_bidding ? game->level - LOWEST_BID : NONE, LEVELS);
    add_one(&decision->position, bids, 4);
    add_house_rules(game, &decision->position);
    for (int i = 0; i < decision->move_count; i++)
        describe_prospect(game, decision->moves[i], strains, &decision->of_move[i]);
}

/* Returns the key by which the suits are put in order. */
static int describe_suit(const Game *game, const Sight *sight, int suit, Features *features) {
    Cards cards = plain(suit, game->trump);
    Cards mighty = suit_mask(suit) & ~cards;
    Cards hand = sight->hand & cards;
    Cards unseen = sight->unseen & cards;
    int places = from_top(hand, hand | unseen | (game->on_table & cards));
    int out = 0;
    EACH (seat, EVERY_SEAT & ~(1 << game->turn))
        if (is_out(game, sight, seat, suit)) out |= 1 << seat;
    add_set(features, places & 127, 7);
    add_one(features, count_of(hand), 7);
    add_count(features, points_in(hand), 3);
    add_one(features, count_of(unseen), 11);
    add_one(features, points_in(unseen), 5);
    add_flag(features, suit == game->trump);
    add_flag(features, suit == game->led);
    add_flag(features, sight->unseen & mighty);
    add_flag(features, sight->hand & mighty);
    add_flag(features, unseen & friend_card(game));
    add_flag(features, hand & live_call_card(game));
    add_flag(features, has(game->declarer_has_led, suit));
    add_flag(features, has(out, game->declarer));
    add_flag(features, out & sight->allies);
    add_flag(features, out & sight->opponents);
    for (int step = 1; step < SEATS; step++) add_flag(features, has(out, seat_at(game, step)));
    return suit_key(places) + (suit == game->led ? LED_SUITS_KEY : 0);
}

static int role_of(const Game *game, const Sight *sight, int seat) {
    if (has(sight->declaring, seat)) return seat == game->declarer ? IS_DECLARER : IS_FRIEND;
    return has(sight->defending, seat) ? IS_DEFENDER : IS_SUSPECT;
}

static void describe_seat(const Game *game, const Sight *sight, const Suspicion *suspicion,
                          int seat, Features *features) {
    bool is_suspect = has(sight->suspects, seat);
    bool has_trumps = !is_out(game, sight, seat, game->trump);
    int strains = seat == game->declarer ? 0 : game->strains_bid[seat];
    add_one(features, role_of(game, sight, seat), ROLES);
    add_one(features, is_suspect ? 6 * suspicion->chances[seat] / CERTAIN : NONE, 5);
    add_set(features, suspicion->signs[seat], SIGNS);
    add_one(features, game->points[seat], 6);
    add_flag(features, has(sight->to_come, seat));
    add_flag(features, game->trick_size && game->best == seat);
    add_flag(features, strains);
    add_flag(features, has(strains, strain_of(game->trump)));
    add_flag(features, has(possible(game, sight, seat), JOKER));
    add_flag(features, has(possible(game, sight, seat), mighty_for(game->trump)));
    add_flag(features, has_trumps);
    add_flag(features, has_trumps && game->trick_size && is_out(game, sight, seat, game->led));
}

static void describe_contract(const Game *game, const Sight *sight, Features *features) {
    int lost = points_lost(game, sight);
    Cards notable[] = {bit_of(mighty_for(game->trump)), bit_of(JOKER), live_call_card(game)};
    add_one(features, role_of(game, sight, game->turn), ROLES);
    add_one(features, kind_of_call(game->friend_call, game->trump, 0), CALLS - 1);
    add_flag(features, game->friend != NOBODY);
    add_flag(features, !sight->suspects && count_of(sight->declaring) == 1);
    add_flag(features, game->trump == NO_SUIT);
    add_house_rules(game, features);
    add_one(features, game->level - LOWEST_BID, LEVELS);
    add_one(features, at_least(POINTS + 1 - game->level - lost, 0), 10);
    add_one(features, lost, 12);
    add_one(features, points_in(sight->unseen), 19);
    add_one(features, points_in(sight->hand), 7);
    add_count(features, game->turn == game->declarer ? points_banked(game, game->buried) : 0,
              KITTY);
    for (int i = 0; i < 3; i++) {
        add_flag(features, notable[i] & sight->hand);
        add_flag(features, notable[i] & sight->unseen);
        add_flag(features, notable[i] & game->on_table);
    }
}

/* In its suit. The mighty and the joker have no place. */
static int unseen_above(const Game *game, const Sight *sight, int card) {
    Cards free = specials(game->trump);
    return has(free, card) ? NONE : count_of(sight->unseen & above(card) & ~free);
}

static void describe_trick(const Game *game, const Sight *sight, Features *features) {
    add_one(features, game->tricks, TRICKS);
    add_one(features, game->trick_size, SEATS);
    add_one(features, points_in(game->on_table), SEATS);
    add_one(features, game->trick_size ? role_of(game, sight, game->best) : NONE, ROLES);
    add_one(features, game->trick_size ? unseen_above(game, sight, game->best_card) : NONE, 6);
    add_flag(features, game->is_called);
    add_flag(features, game->tricks == jokers_last_trick(game));
    add_flag(features, game->trick_size && suit_of(game->best_card) == game->trump);
    add_flag(features, has(sight->to_come, game->declarer));
    add_one(features, count_of(sight->to_come & sight->allies), 4);
    add_one(features, count_of(sight->to_come & sight->opponents), 4);
}

static void describe_card(const Game *game, const Sight *sight, int move, Features *features) {
    int card = card_in(game, move);
    bool is_plain = !has(specials(game->trump), card);
    add_flag(features, card == mighty_for(game->trump));
    add_flag(features, card == JOKER);
    add_flag(features, move == CALL);
    add_flag(features, suit_of(card) == game->trump);
    add_flag(features, has(POINT_CARDS, card));
    add_flag(features, card == game->friend_call);
    add_flag(features, has(live_call_card(game), card));
    add_flag(features, game->trick_size && suit_of(card) != game->led);
    add_one(features, unseen_above(game, sight, card), 9);
    add_one(features, is_plain ? count_of(sight->unseen & beneath(card)) : NONE, 7);
    add_one(features, is_plain ? count_of(sight->hand & beneath(card)) : NONE, 3);
}

static int ways_to_beat(const Game *game, const Sight *sight, int seats, Cards higher, int led) {
    Cards free = specials(game->trump);
    int ways = 0;
    EACH (seat, seats) {
        Cards cards = higher & possible(game, sight, seat);
        if (cards & ~free & suit_mask(led)) ways |= IN_SUIT;
        if (cards & ~free && is_out(game, sight, seat, led)) ways |= BY_RUFF;
        if (cards & free) ways |= BY_SPECIAL;
        if (cards) ways |= BY_ANY;
    }
    return ways;
}

static int holder_of_trick(const Game *game, const Sight *sight) {
    if (has(sight->allies, game->best)) return ALLYS_TRICK;
    return has(sight->opponents, game->best) ? OPPONENTS_TRICK : SUSPECTS_TRICK;
}

/* Who then holds the trick, and who may still take it. */
static void describe_effect(const Game *game, const Sight *sight, int move, Features *features) {
    int card = card_in(game, move);
    bool wins = !game->trick_size || has(beaters(game, game->best_card, game->led), card);
    int led = game->trick_size ? game->led : suit_asked(game, move);
    int whose = wins ? OWN_TRICK : holder_of_trick(game, sight);
    int gift = with_flag(whose, has(POINT_CARDS, card));
    Cards higher = beaters(game, wins ? card : game->best_card, led);
    int by_rivals = ways_to_beat(game, sight, sight->to_come & ~sight->allies, higher, led);
    add_one(features, with_flag(game->trick_size, wins), 2 * SEATS);
    add_one(features, gift, 2 * HOLDERS);
    add_one(features, HOLDERS * at_most(points_in(game->on_table | bit_of(card)), 3) + whose, 16);
    add_set(features, ways_to_beat(game, sight, sight->to_come & sight->allies, higher, led), 4);
    add_set(features, by_rivals, 4);
    add_one(features, by_rivals & (IN_SUIT | BY_RUFF) ? NONE : gift, 2 * HOLDERS);
}

static void describe_play(const Game *game, const Sight *sight, Decision *decision) {
    Features groups[5] = {0}; /* the last is for a joker that names no suit */
    int keys[4], suits[4], places[5] = {[4] = NONE};
    for (int suit = 0; suit < 4; suit++)
        keys[suit] = describe_suit(game, sight, suit, &groups[suit]);
    groups[suit_of(JOKER)].width = groups[CLUBS].width;
    order_suits(game->trump, NO_SUIT, keys, suits, places);
    for (int place = 0; place < 4; place++) add_group(&decision->position, &groups[suits[place]]);
    Suspicion suspicion = suspicion_of(game, sight);
    for (int step = 1; step < SEATS; step++)
        describe_seat(game, sight, &suspicion, seat_at(game, step), &decision->position);
    describe_contract(game, sight, &decision->position);
    describe_trick(game, sight, &decision->position);
    for (int i = 0; i < decision->move_count; i++) {
        int suit = suit_asked(game, decision->moves[i]);
        add_group(&decision->of_move[i], &groups[suit]);
        add_one(&decision->of_move[i], places[suit], 4);
        describe_card(game, sight, decision->moves[i], &decision->of_move[i]);
        describe_effect(game, sight, decision->moves[i], &decision->of_move[i]);
    }
}

#endif

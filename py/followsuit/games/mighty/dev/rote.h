/* Card play by a few rules, much as Normal's. A trial played out so costs a fraction of one by
 * self-play, and teaches the networks to get on with a partner who is not one of them. */

enum { ROTE_DEALS = 6, SWAPS = 20, PROBABLE = CERTAIN * 6 / 10, FEW_LEFT = 3, RICH_TRICK = 2 };

static int lowest_rank(uint64_t cards) {
    int best = lowest(cards);
    EACH(card, cards) if (card % RANKS < best % RANKS) best = card;
    return best;
}

static uint64_t rather(uint64_t cards, uint64_t preferred) { return cards & preferred ? cards & preferred : cards; }

static int seems_ally(const Game *game, const Sight *sight, int seat) {
    if (!has(sight->suspects, seat)) return has(sight->allies, seat);
    int chance = chance_of(game, sight, seat);
    return (sight->is_declaring ? chance : CERTAIN - chance) >= PROBABLE;
}

/* Whether only the mighty, the joker or an unexpected ruff by the rivals could beat the card. */
static int looks_good(const Game *game, const Sight *sight, int rivals, int card) {
    int led = game->trick_size ? game->led : suit_of(card);
    uint64_t higher = beaters(game, card, led) & ~specials(game->trump), suit = cards_of(led);
    if (sight->is_declaring) higher &= ~friend_card(game);
    if (!(higher & sight->unseen)) return 1;
    int is_short = COUNT(sight->unseen & suit) <= FEW_LEFT;
    EACH(seat, rivals) {
        uint64_t cards = possible(game, sight, seat);
        if (cards & higher & (is_short || !(cards & suit) ? ~0ULL : suit)) return 0;
    }
    return 1;
}

static uint64_t good_among(const Game *game, const Sight *sight, int rivals, uint64_t cards) {
    uint64_t good = 0;
    EACH(card, cards) good |= (uint64_t)looks_good(game, sight, rivals, card) << card;
    return good;
}

static uint64_t masters(const Game *game, const Sight *sight) {
    uint64_t cards = 0;
    for (int suit = 0; suit < 4; suit++) {
        uint64_t unseen = sight->unseen & plain(suit, game->trump);
        cards |= unseen ? above(highest(unseen)) : suit_mask(suit);
    }
    return cards;
}

static int spare_card(const Game *game, const Sight *sight, uint64_t cards) {
    if (!(cards & ~specials(game->trump))) return highest(cards);
    cards = rather(rather(cards & ~specials(game->trump), ~cards_of(game->trump)), ~POINT_CARDS);
    return lowest_rank(rather(cards, ~masters(game, sight)));
}

static int rote_follow(const Game *game, const Sight *sight, int rivals, uint64_t cards) {
    uint64_t free = specials(game->trump), trumps = cards_of(game->trump);
    uint64_t winners = cards & beaters(game, game->best_card, game->led);
    int is_ally = seems_ally(game, sight, game->best), at_stake = points_in(game->on_table);
    if (has(cards, JOKER) && game->tricks == jokers_last_trick(game)) return JOKER;
    if (is_ally && looks_good(game, sight, rivals, game->best_card)) {
        uint64_t best = masters(game, sight), kept = trumps & (game->led == game->trump ? best : trumps);
        uint64_t gifts = cards & POINT_CARDS & ~free & ~kept;
        return gifts ? lowest_rank(rather(gifts, ~best)) : spare_card(game, sight, cards);
    }
    uint64_t good = good_among(game, sight, rivals, winners & ~free);
    if (good) return lowest(sight->to_come ? good : rather(good, POINT_CARDS & ~trumps));
    int is_late = TRICKS - game->tricks <= 2 + COUNT(sight->hand & free);
    int is_at_risk = has(winners, JOKER) && has(sight->unseen, call_card(game, game->trump));
    int was_asked = sight->is_declaring && seat_at(game, SEATS - game->trick_size) == game->declarer;
    if (winners & free && (was_asked || at_stake >= RICH_TRICK - (is_late || is_at_risk)))
        return highest(winners & free);
    uint64_t cheap = winners & ~free & ~POINT_CARDS;
    int is_worth_a_try = sight->hand & cards_of(game->led) ? !is_ally : at_stake;
    return cheap && is_worth_a_try ? highest(cheap) : spare_card(game, sight, cards);
}

static int joker_lead(const Game *game, const Sight *sight, int draws) {
    int best = CLUBS;
    for (int suit = DIAMONDS; suit <= SPADES; suit++)
        if (points_in(sight->unseen & plain(suit, game->trump)) > points_in(sight->unseen & suit_mask(best)))
            best = suit;
    return JOKER_LEAD + (draws ? game->trump : best);
}

static int rote_lead(const Game *game, const Sight *sight, int rivals, uint64_t cards) {
    uint64_t trumps = cards & cards_of(game->trump), side = side_cards(cards, game->trump), out = 0;
    int call = call_card(game, game->trump), is_declarer = game->turn == game->declarer;
    EACH(seat, EVERY_SEAT & ~sight->allies) out |= possible(game, sight, seat) & cards_of(game->trump);
    int draws = sight->is_declaring && out, has_top = !!(trumps & masters(game, sight));
    int is_urgent = game->tricks == jokers_last_trick(game) || has(sight->unseen, call);
    if (has(cards, JOKER) && joker_has_power(game) && (is_urgent || (draws && !has_top)))
        return joker_lead(game, sight, draws);
    int hunts = !sight->is_declaring || (is_declarer && game->friend_call != JOKER);
    if (hunts && has(cards, call) && may_call(game) && has(sight->unseen, JOKER)) return CALL;
    if (draws && trumps && (has_top || !is_declarer)) return highest(trumps);
    if (draws && COUNT(trumps) > 1 && 2 * COUNT(trumps) >= COUNT(out)) return highest(rather(trumps, ~POINT_CARDS));
    uint64_t good = good_among(game, sight, rivals, side);
    if (good) return highest(good);
    if (side && sight->is_declaring) return lowest_rank(rather(side, game->barred[game->declarer]));
    if (side) return lowest_rank(rather(rather(side, ~POINT_CARDS), game->barred[game->declarer]));
    if (trumps) return sight->is_declaring ? highest(trumps) : lowest(trumps);
    return lowest(cards) == JOKER ? joker_lead(game, sight, 0) : lowest(cards);
}

static int rote_move(const Game *game) {
    uint64_t cards = playable(game);
    if (game->trick_size && !(cards & (cards - 1))) return lowest(cards);
    Sight sight = sight_of(game);
    int rivals = 0;
    EACH(seat, sight.to_come) rivals |= !seems_ally(game, &sight, seat) << seat;
    return game->trick_size ? rote_follow(game, &sight, rivals, cards) : rote_lead(game, &sight, rivals, cards);
}

static uint64_t any_of(Rng *rng, uint64_t cards) {
    for (int skipped = below(rng, COUNT(cards)); skipped > 0; skipped--) cards &= cards - 1;
    return cards & -cards;
}

/* Swaps hidden cards, but not those that the bidding or the play says most about. */
static void stir(Game *game) {
    int seats = EVERY_SEAT & ~(1 << game->rote_for | 1 << game->declarer);
    uint64_t fixed = game->rote_for == game->declarer && !game->tricks ? 0 : friend_card(game);
    for (int i = 0; i < SWAPS; i++) {
        int one = lowest(any_of(&game->rng, seats)), other = lowest(any_of(&game->rng, seats & ~(1 << one)));
        uint64_t given = any_of(&game->rng, game->hands[one]), taken = any_of(&game->rng, game->hands[other]);
        if (given && taken && !(given & (fixed | game->barred[other])) && !(taken & (fixed | game->barred[one])))
            game->hands[one] ^= given | taken, game->hands[other] ^= given | taken;
    }
}

static void finish_by_rote(Game *game) {
    Outcome *mean = &game->foreseen;
    for (int i = 0; i < ROTE_DEALS; i++, stir(game)) {
        Game copy = *game;
        while (copy.phase == PLAYING) play_card(&copy, rote_move(&copy));
        Outcome each = outcome_of(&copy, game->rote_for);
        mean->points += each.points / ROTE_DEALS, mean->back_run += each.back_run / ROTE_DEALS;
        mean->made += each.made / ROTE_DEALS, mean->run += each.run / ROTE_DEALS;
        mean->score += each.score / ROTE_DEALS;
    }
    game->phase = OVER;
}

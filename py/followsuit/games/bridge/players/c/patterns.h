/* Matches the book's auctions, and names its calls: bidding/patterns.py. */
#ifndef BRIDGE_PATTERNS_H
#define BRIDGE_PATTERNS_H

#include "book.h"

#define PLAIN_CALLS "PXR"

typedef struct {
    int8_t call, jump;
    bool is_ours;
} Said;

typedef struct {
    int length;
    Said calls[LONGEST_AUCTION];
} Sayings;

/* From the opening bid on and without the other side's passes; without their doubles too; and
 * without any call of theirs. */
typedef struct {
    Sayings all, bids, ours;
} Heard;

static void hear(const Situation *at, const Situation *then, Heard *heard) {
    if (!then->contract.level) {
        heard->all.length = heard->bids.length = heard->ours.length = 0;
        return;
    }
    hear(at, then->before, heard);
    Said said = {then->call, 0, (at->count - then->count) & 1};
    if (is_free(then)) said.jump = (then->call - then->before->last_bid - 1) / STRAINS;
    if (said.is_ours || said.call != PASS) heard->all.calls[heard->all.length++] = said;
    if (said.is_ours || is_free(then)) heard->bids.calls[heard->bids.length++] = said;
    if (said.is_ours) heard->ours.calls[heard->ours.length++] = said;
}

static bool is_free_variable(const Binding *binding, int letter) {
    return letter >= MAJOR && letter < OTHER_MAJOR && binding->strains[letter] == NO_TRUMP;
}

static int free_suits(const Binding *binding, int letter) {
    int suits = letter == MAJOR ? 3 << HEARTS : letter == MINOR ? 3 : 15;
    for (int each = MAJOR; each < OTHER_MAJOR; each++) suits &= ~(1 << binding->strains[each]);
    return suits;
}

static void bind(Binding *binding, int letter, int suit) {
    binding->strains[letter] = suit;
    if (letter == MAJOR) binding->strains[OTHER_MAJOR] = suit ^ 1;
    if (letter == MINOR) binding->strains[OTHER_MINOR] = suit ^ 1;
}

static bool fits(const char *word, Said said, Binding *binding) {
    if ((*word == '(') == said.is_ours) return false;
    word += !said.is_ours;
    if (said.call < FIRST_BID) return *word == PLAIN_CALLS[said.call];
    if (place_in(PLAIN_CALLS, *word) < FIRST_BID) return false;
    for (; word[1] && word[1] != ')'; word++)
        if (*word != '*' && *word != '0' + level_of(said.call) && *word != (said.jump ? '+' : '-'))
            return false;
    if (*word == '*') return true;
    int letter = place_in(LETTERS, *word), strain = strain_of(said.call);
    if (!is_free_variable(binding, letter)) return binding->strains[letter] == strain;
    if (!has(free_suits(binding, letter), strain)) return false;
    bind(binding, letter, strain);
    return true;
}

static bool matches(const Pattern *pattern, const Situation *at, const Heard *heard,
                    Binding *binding) {
    char first = pattern->length ? pattern->words[0][0] : 0;
    int skipped = first == '~' || first == '.', length = pattern->length - skipped;
    const Sayings *said = first == '~' ? &heard->ours : &heard->all;
    *binding = (Binding){{CLUBS, DIAMONDS, HEARTS, SPADES}};
    __builtin_memset(binding->strains + NO_TRUMP, NO_TRUMP, sizeof *binding - NO_TRUMP);
    binding->strains[OUR_TRUMP] = at->trump;
    if (first == '@') return starts_with(at->asked.name, pattern->words[0] + 1);
    if (first == '~' && !(heard->all.length && heard->all.calls[0].is_ours)) return false;
    if (!skipped && length < said->length) said = &heard->bids;
    if (first == '.' ? length > said->length : length != said->length) return false;
    for (int i = 0; i < length; i++)
        if (!fits(pattern->words[skipped + i], said->calls[said->length - length + i], binding))
            return false;
    return true;
}

/* The letter for the strain of a rule's call. */
static int letter_of(const char *word) { return place_in(LETTERS, word[place_in(word, 0) - 1]); }

/* The strains that a rule's call may be in. One that names none has just no trump. */
static int strains_for(const char *word, const Situation *at, const Binding *binding) {
    int letter = letter_of(word);
    if (letter == THEIRS) return at->their_suits;
    if (!is_free_variable(binding, letter)) return 1 << binding->strains[letter];
    return free_suits(binding, letter) & ~at->their_suits;
}

/* It may be illegal. */
static int call_for(const char *word, const Situation *at, int strain) {
    if (!word[1]) return place_in(PLAIN_CALLS, *word);
    if (letter_of(word) == UNNAMED) return at->last_bid + *word - '0'; /* 1st, 2nd */
    int level = 0;
    for (; word[1]; word++) {
        int jump = place_in("-+^", *word);
        int named = is_digit(*word) ? *word - '0' : cheapest_level(at, strain) + jump;
        if (level && level != named) return CALLS;
        level = named;
    }
    return bid_of(level, strain);
}

#endif

/* What a rule of the book asks of a hand, and so what its call shows: bidding/terms.py. */
#ifndef BRIDGE_TERMS_H
#define BRIDGE_TERMS_H

#include "words.h"

/* The letters that name a strain. With none, it is the call's. */
#define LETTERS "CDHSNMmxyzuWwoa"
enum { MAJOR = STRAINS, MINOR, OTHER_MAJOR = MINOR + 5, OTHER_MINOR, THEIRS, OUR_TRUMP, UNNAMED };
enum { MOST_IMPLIED_POINTS = 19, MOST_IMPLIED_CARDS = 6, OPENING_POINTS = 12, STRONG = 22 };
enum { UNBOUNDED = 99 };

/* The strain that each letter stands for. A variable that is still free stands for no trump. */
typedef struct {
    int8_t strains[UNNAMED + 1];
} Binding;

typedef struct {
    int8_t word, letter, other_letter, low, high, needs;
    bool is_denied, is_alternative, has_alternative; /* to the term before, and in the next */
} Term;

static int place_in(const char *letters, char letter) {
    int place = 0;
    while (letters[place] && letters[place] != letter) place++;
    return place;
}

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static int read_number(const char **text) {
    int number = 0;
    while (is_digit(**text)) number = 10 * number + *(*text)++ - '0';
    return number;
}

/* The longest that the text starts with, or -1. */
static int read_word(const char **text) {
    int found = -1, longest = 0;
    for (int word = 0; word < WORD_COUNT; word++) {
        int length = place_in(VOCABULARY[word].text, 0);
        if (length <= longest || !starts_with(*text, VOCABULARY[word].text)) continue;
        found = word;
        longest = length;
    }
    *text += longest;
    return found;
}

static void read_range(const char **text, Term *term) {
    term->low = term->high = read_number(text);
    if (**text != '+' && **text != '-') return;
    if (*(*text)++ == '+')
        term->high = UNBOUNDED;
    else if (is_digit(**text))
        term->high = read_number(text);
    else
        term->low = 0;
}

static int read_letter(const char **text) { return place_in(LETTERS, *(*text)++); }

/* Up to the next bar. */
static Term read_term(const char **text) {
    Term term = {.letter = UNNAMED, .low = 1, .high = UNBOUNDED, .is_denied = **text == '!'};
    *text += term.is_denied;
    term.word = is_digit(**text) ? WORD_high : read_word(text);
    if (term.word < 0) {
        term.word = WORD_cards;
        term.letter = read_letter(text);
    }
    if (is_digit(**text)) {
        read_range(text, &term);
    } else if (**text == ':') {
        ++*text;
        term.letter = read_letter(text);
    } else if (term.word == WORD_cards) {
        term.word = *(*text)++ == '/' ? WORD_lower : WORD_longer;
        term.low = **text != '=';
        *text += !term.low;
        term.other_letter = read_letter(text);
    }
    require(!**text || **text == '|'); /* else the book has a word that words.h lacks */
    term.needs = VOCABULARY[term.word].needs;
    term.has_alternative = **text == '|';
    return term;
}

/* How far the term's count lies within its range, which is below 0 if it is outside. */
static int margin_of(const Term *term, const Bidder *me, int call, const Binding *binding) {
    int suit = binding->strains[term->letter], other = binding->strains[term->other_letter];
    int value = value_of_word(term->word, me, call, suit, other);
    int margin = at_most(value - term->low, term->high - value);
    return term->is_denied ? -1 - margin : margin;
}

static bool counts_points(const Term *term) {
    return term->word >= WORD_high && term->word <= WORD_ts;
}

static void show_length(Picture *picture, int suit, int low, int high) {
    picture->lengths[suit] = narrowed(picture->lengths[suit], (Span){low, at_most(RANKS, high)});
}

static void show_points(Picture *picture, int low, int high, bool counts_shape) {
    Span span = {at_least(0, low), at_least(0, at_most(MOST_POINTS, high))};
    picture->points = narrowed(picture->points, span);
    picture->counts_shape |= counts_shape;
}

static void show_count(const Term *term, const Situation *at, Picture *picture) {
    bool is_joint = term->word >= WORD_t;
    int held = is_joint ? points_shown(at, PARTNER) : 0;
    int least = is_joint && !held ? at_most(term->low, MOST_IMPLIED_POINTS) : term->low - held;
    show_points(picture, least, term->high - held, term->word != WORD_high && term->word != WORD_t);
}

/* Adds what the term shows to the picture. */
static void show_term(const Term *term, const Situation *at, int suit, Picture *picture) {
    if (term->is_denied || term->is_alternative || term->has_alternative) return;
    if (counts_points(term)) show_count(term, at, picture);
    int held = shown_in(at, PARTNER, suit);
    int fewest = at_least(0, at_most(term->low - held, MOST_IMPLIED_CARDS));
    switch (term->word) {
    case WORD_cards: show_length(picture, suit, term->low, term->high); break;
    case WORD_fit: show_length(picture, suit, fewest, term->high - held); break;
    case WORD_more:
        show_length(picture, suit, at_least(5, shown_in(at, MINE, suit) + 1), RANKS);
        break;
    case WORD_bal:
        EACH (each, 15) show_length(picture, each, 2, 5);
        break;
    case WORD_semi:
        EACH (each, 15) show_length(picture, each, 2, 7);
        break;
    case WORD_takeout:
        EACH (each, 15 & ~at->their_suits) show_length(picture, each, 3, RANKS);
        break;
    case WORD_opens: show_points(picture, OPENING_POINTS, MOST_POINTS, true); break;
    case WORD_huge: show_points(picture, STRONG, MOST_POINTS, true); break;
    case WORD_top: show_points(picture, points_shown(at, MINE) + 1, MOST_POINTS, true); break;
    }
}

#endif

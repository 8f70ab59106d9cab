/* Reads the bidding book, which judgement/asking.py sends as text. The book is written once, in
 * bidding/book/, and a test holds the calls that the kernel finds in it to those of Python. */
#ifndef BRIDGE_BOOK_H
#define BRIDGE_BOOK_H

#include "terms.h"

enum { BOOK_BYTES = 1 << 16, MOST_RULES = 1280, MOST_PAGES = 192, MOST_BOOK_TERMS = 6144 };
enum { MOST_PATTERNS = 512, LONGEST_PATTERN = 9 };

typedef struct {
    const Term *first, *end;
} Conditions;

typedef struct {
    const char *call, *name;
    Conditions asks[OF_THE_HAND + 1]; /* by what they need */
    int8_t force;
    bool is_code, is_reply, is_judged, is_only_read;
} Rule;

typedef struct {
    int length;
    const char *words[LONGEST_PATTERN];
} Pattern;

typedef struct {
    const Pattern *patterns, *patterns_end;
    const Rule *rules, *rules_end;
    Conditions when;
} Page;

typedef struct {
    char text[BOOK_BYTES];
    Term terms[MOST_BOOK_TERMS];
    Rule rules[MOST_RULES];
    Pattern patterns[MOST_PATTERNS];
    Page pages[MOST_PAGES];
    int term_count, rule_count, pattern_count, page_count;
} Book;

static Book book;

/* Adds the terms of those words that need just so much. */
static Conditions read_conditions(const char **words, int count, int needs) {
    const Term *first = book.terms + book.term_count;
    for (int i = 0; i < count; i++) {
        int start = book.term_count, most = OF_THE_AUCTION;
        const char *text = words[i];
        do {
            require(book.term_count < MOST_BOOK_TERMS);
            Term *term = &book.terms[book.term_count];
            *term = read_term(&text);
            term->is_alternative = book.term_count++ > start;
            most = at_least(most, term->needs);
        } while (*text++);
        if (most != needs) book.term_count = start;
    }
    return (Conditions){first, book.terms + book.term_count};
}

/* Its call, its name after `=` or after `#` if that is code, a digit for its force, and terms. */
static Rule read_rule(const char **words, int count) {
    Rule rule = {.call = words[0], .name = words[1] + 1, .force = words[2][0] - '0'};
    rule.is_code = words[1][0] == '#';
    rule.is_reply = is_word(rule.name, "reply");
    for (int needs = OF_THE_AUCTION; needs <= OF_THE_HAND; needs++)
        rule.asks[needs] = read_conditions(words + 3, count - 3, needs);
    for (int i = 3; i < count; i++) {
        rule.is_judged |= is_word(words[i], "judged");
        rule.is_only_read |= is_word(words[i], "never");
    }
    return rule;
}

static void read_line(const char **words, int count) {
    if (is_word(words[0], "page")) {
        require(book.page_count < MOST_PAGES);
        Page *page = &book.pages[book.page_count++];
        page->patterns = book.patterns + book.pattern_count;
        page->rules = book.rules + book.rule_count;
        page->when = read_conditions(words + 1, count - 1, OF_THE_AUCTION);
    } else if (is_word(words[0], "after")) {
        require(book.pattern_count < MOST_PATTERNS && count <= LONGEST_PATTERN);
        Pattern *pattern = &book.patterns[book.pattern_count++];
        pattern->length = count - 1;
        for (int i = 1; i < count; i++) pattern->words[i - 1] = words[i];
    } else {
        require(book.rule_count < MOST_RULES);
        book.rules[book.rule_count++] = read_rule(words, count);
    }
    book.pages[book.page_count - 1].patterns_end = book.patterns + book.pattern_count;
    book.pages[book.page_count - 1].rules_end = book.rules + book.rule_count;
}

static void read_book(const char *text, int length) {
    const char *words[32], *word = book.text;
    int count = 0;
    require(length <= BOOK_BYTES);
    for (int i = 0; i < length; i++) {
        book.text[i] = text[i] > ' ' ? text[i] : 0;
        if (book.text[i]) continue;
        require(count < 32);
        words[count++] = word;
        word = book.text + i + 1;
        if (text[i] != '\n') continue;
        read_line(words, count);
        count = 0;
    }
}

#endif

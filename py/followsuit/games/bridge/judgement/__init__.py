"""Where the book runs out: Expert imagines deals, and bids each natural call out on them."""

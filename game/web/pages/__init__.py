"""All that a phone shows, worded and decided here, so that the page needs no rules of its own."""

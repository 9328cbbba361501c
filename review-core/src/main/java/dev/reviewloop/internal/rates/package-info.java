/** Rates and their intervals, from weighted verdicts. Start at {@link Strata}. */
@NullMarked
package dev.reviewloop.internal.rates;

import org.jspecify.annotations.NullMarked;

/** Failure modes, traffic and reviewers' work. Start at {@link StoredInsights}. */
@NullMarked
package dev.reviewloop.internal.insights;

import org.jspecify.annotations.NullMarked;

/** How a feature gets an optional part of the store, and the part that only the JDBC store has. */
@NullMarked
package dev.reviewloop.internal.capability;

import org.jspecify.annotations.NullMarked;

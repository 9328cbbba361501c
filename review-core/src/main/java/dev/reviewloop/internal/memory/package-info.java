/** The store that {@code Store.inMemory()} gives. {@link MemoryTenant} lists all that it holds. */
@NullMarked
package dev.reviewloop.internal.memory;

import org.jspecify.annotations.NullMarked;

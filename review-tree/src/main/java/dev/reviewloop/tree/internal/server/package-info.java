/**
 * A call to an LLM, and what every client does about a server's refusals: start at {@link
 * Attempts}.
 */
@NullMarked
package dev.reviewloop.tree.internal.server;

import org.jspecify.annotations.NullMarked;

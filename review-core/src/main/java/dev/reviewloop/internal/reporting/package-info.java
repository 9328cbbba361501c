/** Makes a report from draws and seats. Start at {@link StoredReports}. */
@NullMarked
package dev.reviewloop.internal.reporting;

import org.jspecify.annotations.NullMarked;
